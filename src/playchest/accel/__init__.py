"""What makes the bots fast: compiled kernels, their cache, random numbers and a small network."""
