"""What the robot did not understand: the log of it, and its groups."""
