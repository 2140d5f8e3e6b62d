"""The word lists of the language files. Both languages always apply, since people mix them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any

from sse_matcher.text.dictionary import part_of_speech
from sse_matcher.text.languages import LANGUAGES, language_data
from sse_matcher.text.normalise import HAN_RUN

_IN_WORD = "['0-9A-Z_a-z\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u052f]"
"""Latin, Greek and Cyrillic. "Any letter but a Chinese one" would take milliseconds to compile, in every pattern."""


def any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    """Finds the phrases, longest first, and never as part of a word in a script with spaces."""
    edges: dict[tuple[str, str], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for phrase in sorted(set(phrases) - {""}, key=lambda phrase: (-len(phrase), phrase)):
        before = "(?=[^ -~])" if HAN_RUN.match(phrase[0]) else f"(?<!{_IN_WORD})"
        after = "" if HAN_RUN.match(phrase[-1]) else f"(?!{_IN_WORD})"
        edges[before, after][phrase[0]].append(re.escape(phrase[1:]))
    # Phrases that mix the scripts come first: each is longer than its beginning in one.
    groups = sorted(edges.items(), key=lambda group: (_IN_WORD in group[0][0]) == bool(group[0][1]))
    return re.compile("|".join(f"{before}(?:{_by_first(each)}){after}" for (before, after), each in groups) or "(?!)")


def _by_first(rests: Mapping[str, list[str]]) -> str:
    return "|".join(f"{re.escape(first)}(?:{'|'.join(each)})" for first, each in rests.items())


@cache
def words(kind: str) -> frozenset[str]:
    own = [word for language in LANGUAGES for word in language_data(language)["words"][kind]]
    # Without its apostrophe, "we're" is another word.
    return frozenset([*own, *({word.replace("'", "") for word in own} - {"were", "well", "ill", "wed"})])


@cache
def pattern(kind: str) -> re.Pattern[str]:
    return any_of(words(kind))


@cache
def listed(key: str) -> list[Any]:
    """A top-level list of all languages."""
    return [item for language in LANGUAGES for item in language_data(language)[key]]


@cache
def expression(kind: str) -> re.Pattern[str]:
    choices = [each for language in LANGUAGES for each in language_data(language)["patterns"][kind]]
    return re.compile("|".join(f"(?:{each})" for each in choices) or "(?!)")


@cache
def roles() -> dict[str, str]:
    """The role (source, target or place) that each preposition gives."""
    tables = [language_data(language)["words"]["roles"] for language in LANGUAGES]
    return {word: role for table in tables for role, members in table.items() for word in members}


@cache
def function_words() -> frozenset[str]:
    """Words that are never a value by themselves."""
    return frozenset(roles()).union(*map(words, ("light", "determiners", "courtesy", "verbs")))


@cache
def idle_words() -> frozenset[str]:
    """Function words that do not even name an action."""
    return function_words() - words("verbs")


def is_verb(word: str) -> bool:
    listed = word in words("actions") or word in words("verbs")
    return listed or (not word.isascii() and word not in idle_words() and part_of_speech(word) == "v")


@cache
def _courtesy_at_ends() -> tuple[re.Pattern[str], re.Pattern[str]]:
    phrase = pattern("courtesy").pattern
    return re.compile(f"(?:(?:{phrase}) ?)*"), re.compile(f" ?(?:{phrase})$")


@lru_cache(maxsize=1024)
def core_span(text: str) -> tuple[int, int]:
    """Where a text starts and ends without its courtesies; all of it if there is nothing else."""
    leading, trailing = _courtesy_at_ends()
    opening = leading.match(text)
    start, end = opening.end() if opening else 0, len(text)
    reach = 1 + max(map(len, words("courtesy")))
    while closing := trailing.search(text, max(start, end - reach), end):
        end = closing.start()
    return (start, end) if start < end else (0, len(text))


def core(text: str) -> str:
    start, end = core_span(text)
    return text[start:end]


def blank(text: str, *patterns: re.Pattern[str]) -> str:
    """The text with spaces over every match, so that places stay as they are."""
    for each in patterns:
        text = each.sub(lambda found: " " * len(found[0]), text)
    return text
