"""What the commands do besides matching: check, evaluate, convert, explain, and group the misses."""
