"""The `amounts` sections of all languages, merged, since speakers mix them ("走 two metres", "50cm")."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from sse_matcher.text.languages import LANGUAGES, language_data
from sse_matcher.text.quantities.tokens import Phrases


@dataclass(frozen=True)
class Unit:
    """One name of a unit. en.yaml explains the fields."""

    sizes: Mapping[str, float]
    zero: float = 0
    rest: float = 0
    decimals: bool = False
    weak: bool = False
    verb: bool = False
    short: bool = False
    attached: bool = False

    def convert(self, number: float) -> dict[str, float]:
        return {slot_type: (number - self.zero) * size for slot_type, size in self.sizes.items()}


def _sections(name: str) -> list[Any]:
    sections = [language_data(code)["amounts"] for code in LANGUAGES]
    return [section[name] for section in sections if name in section]


@cache
def phrases(name: str) -> Phrases:
    """The table or list under `amounts.<name>`."""
    merged: dict[str, Any] = {}
    for section in _sections(name):
        merged.update(section if isinstance(section, dict) else dict.fromkeys(section, True))
    return Phrases(merged)


@cache
def units() -> Phrases:
    named = {}
    for section in _sections("units"):
        for entry in section:
            traits = {key: entry[key] for key in ("zero", "rest", "decimals", "weak", "verb") if key in entry}
            for kind in ("say", "short", "attached"):
                unit = Unit(entry["is"], short=kind != "say", attached=kind == "attached", **traits)
                named.update(dict.fromkeys(entry.get(kind, ()), unit))
    return Phrases(named)


@cache
def _not_amounts() -> re.Pattern[str]:
    patterns = "|".join(pattern for section in _sections("not_amounts") for pattern in section)
    numerals = "".join(sorted(phrases("numerals").first_words | phrases("places").first_words))
    return re.compile(f"(?<![0-9{numerals}])(?:{patterns})")


@cache
def _not_dates() -> re.Pattern[str]:
    return re.compile("|".join(pattern for section in _sections("not_dates") for pattern in section))


def hide_false_dates(text: str) -> str:
    return _not_dates().sub(lambda match: "_" * len(match.group()), text)


def hide_idioms(text: str) -> str:
    """Blank the words that only look like amounts, keeping every offset."""
    return _not_amounts().sub(lambda match: "_" * len(match.group()), text)
