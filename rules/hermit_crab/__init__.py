"""Hermit Crab's School: d10 pools, a tug of war called Push, and sorcery."""
