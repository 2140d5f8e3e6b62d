"""Dependency trees over the engine's words, and the parsers that make them."""
