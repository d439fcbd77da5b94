"""Wuxia De, by Jennifer Diane Reitz (2004), after Dan Bayn's Wushu."""
