"""Reads tables as people save them: `read` gives their sheets, and `entries` makes a bank's tree of those."""

from sse_matcher.bank.tables.entries import table_tree
from sse_matcher.bank.tables.options import TableOptions
from sse_matcher.bank.tables.read import read_sheets
from sse_matcher.bank.tables.sheet import Row, Sheet

__all__ = ["Row", "Sheet", "TableOptions", "read_sheets", "table_tree"]
