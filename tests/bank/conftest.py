import textwrap

import pytest

from sse_matcher.bank import load_bank
from sse_matcher.errors import BankError


@pytest.fixture
def bank_of(tmp_path, monkeypatch):
    """Loads text or bytes as bank.yaml. The text's first line with anything on it is line 1."""
    monkeypatch.chdir(tmp_path)

    def load(content):
        raw = content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode()
        (tmp_path / "bank.yaml").write_bytes(raw)
        return load_bank("bank.yaml")

    return load


@pytest.fixture
def error_of(bank_of):
    def load(content):
        with pytest.raises(BankError) as caught:
            bank_of(content)
        return str(caught.value)

    return load
