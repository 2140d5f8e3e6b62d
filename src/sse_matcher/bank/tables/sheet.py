"""A table once it is read, whatever it was saved as."""

from __future__ import annotations

from dataclasses import dataclass

MAX_CELLS = 5_000_000


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    """The line that the row starts on, or its number in a workbook; the first is 1."""
    cells: tuple[str, ...]
    """Without the spaces around them. A JSON list or object is its JSON text, and null is empty."""
    is_banner: bool = False
    """Its only text is in a cell that is merged across columns, as a title or a section's heading is."""

    def cell(self, column: int) -> str:
        """Empty where the row ends early."""
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    name: str
    """Empty where the file is one table."""
    rows: tuple[Row, ...]
    """Titles and the header too, but no empty rows. The keys of JSON objects are the first row."""
    source: str
    """What messages call it: the file, as `faq.xlsx[Sales]` where the file has several sheets."""
    hidden: bool = False

    def place(self, row: Row) -> str:
        return f"{self.source}:{row.number}"
