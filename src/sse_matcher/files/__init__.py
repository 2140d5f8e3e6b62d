"""The cache, atomic writes and the shipped weights."""
