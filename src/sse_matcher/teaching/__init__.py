"""A bank that changes while it is in use."""
