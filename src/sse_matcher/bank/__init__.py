"""Reads and checks banks: `folder` picks files, `sources` makes trees that know their lines, `load` a `Bank`."""

from sse_matcher.bank.load import load_bank, load_lists
from sse_matcher.bank.model import Bank

__all__ = ["Bank", "load_bank", "load_lists"]
