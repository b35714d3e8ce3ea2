"""Finds the puzzles of the trails."""
