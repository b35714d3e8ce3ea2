"""The expert's kernels. Importing any of them loads Numba, so nothing does until it must."""
