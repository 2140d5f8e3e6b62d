"""Treebanks, ready-made parses and the training of a parser."""
