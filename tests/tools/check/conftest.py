import pytest

from sse_matcher.tools.check.review import ModelOptions, review


@pytest.fixture(scope="session")
def check(bank_file):
    """A bank's findings of one kind. With no trials, no model is loaded."""

    def check(bank, kind, trials=0):
        found = review(bank_file(bank), ModelOptions("none", "none", "cpu"), trials)
        return [each for each in found.findings if each.kind == kind]

    return check
