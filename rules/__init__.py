"""Decides. Pure: no I/O, no clock, no global random. Private: import from `narrator`."""
