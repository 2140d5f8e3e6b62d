from pathlib import Path

import openpyxl
import pytest

from sse_matcher.bank.load import build_bank
from sse_matcher.bank.tables import TableOptions, table_tree
from sse_matcher.errors import BankError


class Table:
    """What the text, bytes or openpyxl workbook gives as the file `t`, whose name says nothing of its format."""

    def __init__(self, content, **options):
        if isinstance(content, openpyxl.Workbook):
            content.save("t")
        else:
            Path("t").write_bytes(content if isinstance(content, bytes) else content.encode())
        tree, self.left_out = table_tree("t", TableOptions(**options))
        self.bank = build_bank([tree])
        self.names = [entry.name for entry in self.bank.entries]
        self.questions = {
            "/".join(form[0] for form in entry.answer.values()): [example.text for example in entry.examples]
            for entry in self.bank.entries
        }


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Table


@pytest.fixture
def refusal(table):
    def read(content, **options):
        with pytest.raises(BankError) as caught:
            table(content, **options)
        return str(caught.value)

    return read
