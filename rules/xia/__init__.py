"""Xia, by Asklepios: three kinds of conflict, fought with eight trigrams."""
