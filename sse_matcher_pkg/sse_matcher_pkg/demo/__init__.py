"""A simulated robot that a py_trees tree drives through the node: the second half of scripts/demo."""
