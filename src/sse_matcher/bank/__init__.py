"""Reads and checks banks: `files` to text, `yaml_tree` to a tree that knows its lines, `load` to a `Bank`."""

from sse_matcher.bank.load import load_bank
from sse_matcher.bank.model import Bank

__all__ = ["Bank", "load_bank"]
