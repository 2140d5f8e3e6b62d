"""Starts the node and talks to it from a terminal or a pipe: the second half of scripts/run."""
