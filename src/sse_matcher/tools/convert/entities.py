"""What Rasa and Snips share: entities that are known from annotated sentences."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache

from sse_matcher.text.amounts import Amount, find_amounts
from sse_matcher.text.clean import Cleaner
from sse_matcher.text.traced import Span
from sse_matcher.tools.convert.draft import number_text

CLOSED = (
    "has only the values that the files name, whereas the old model also guessed new ones. Risk: with a new value, "
    'an optional slot may stay empty. Add values, or give the slot "type: text".'
)


@cache
def _cleaner() -> Cleaner:
    return Cleaner()


def amounts_in(said: str) -> list[tuple[Amount, Span]]:
    """Each with its place in the words as they were written."""
    heard = _cleaner().utterance(said)
    return [(each, (heard.origins[each.start][0], heard.origins[each.end - 1][1])) for each in find_amounts(heard.text)]


def bare_number(said: str) -> str:
    """The number that the words are; empty if they are anything more, or a name such as 007."""
    found = [] if re.match("0[0-9]", said) else amounts_in(said)
    whole = [amount.number for amount, span in found if amount.bare and span == (0, len(said))]
    return number_text(whole[0]) if whole and whole[0] is not None else ""


def counts(pairs: Sequence[tuple[str, str]]) -> bool:
    """Whether an entity's values, each with its words, show that it takes any number."""
    distinct = dict.fromkeys(pairs)
    numbers = all(bare_number(said) and bare_number(said) == bare_number(value) for value, said in distinct)
    return numbers and (len(distinct) > 1 or any(said[0].isdigit() for _, said in distinct))
