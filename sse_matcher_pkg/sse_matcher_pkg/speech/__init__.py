"""Recognisers, voices and ROS4HRI: the node's neighbours."""
