"""Importing any of the kernels loads Numba, so nothing does until it must."""
