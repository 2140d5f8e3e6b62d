"""What is specific to a language, as one data file for each."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

LANGUAGES = ("en", "zh")

# The C loader is ten times as quick, but not every build of PyYAML has it.
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def language_data(code: str) -> dict[str, Any]:
    """The data file of a language. All callers share the result, so none may change it."""
    if code not in LANGUAGES:
        raise ValueError(f'There is no data for the language "{code}". Use one of: {", ".join(LANGUAGES)}.')
    return _data(code)


def fillings(code: str) -> dict[str, list[str]]:
    """Things, names, orders and statements that people put into text slots."""
    return _data("fillings")[code]


@cache
def _data(name: str) -> dict[str, Any]:
    return yaml.load(files(__name__).joinpath(f"{name}.yaml").read_text(encoding="utf-8"), Loader=_LOADER)
