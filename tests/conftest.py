import textwrap
from pathlib import Path

import pytest

from sse_matcher import Matcher


@pytest.fixture(scope="session")
def examples():
    return Path(__file__).resolve().parents[1] / "examples"


@pytest.fixture(scope="session")
def bank_file(tmp_path_factory):
    def write(bank):
        path = tmp_path_factory.mktemp("bank") / "bank.yaml"
        path.write_text(textwrap.dedent(bank), "utf-8")
        return path

    return write


@pytest.fixture(scope="session")
def matcher_for(bank_file):
    """It has no encoder unless the test asks for one, and so loads quickly."""
    made = {}

    def make(bank, **options):
        key = (bank, *options.items())
        if key not in made:
            made[key] = Matcher.from_bank(bank_file(bank), **{"encoder": "none", **options})
        return made[key]

    return make
