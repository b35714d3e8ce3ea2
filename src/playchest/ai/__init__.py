"""Bots, hints and reviews. Importing it loads no Numba: `registry` does that when it must."""
