"""Seln Alora's combat: Cultivators, four elements, and a battlefield of zones."""
