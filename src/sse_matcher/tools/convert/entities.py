"""What Rasa and Snips share: entities that are known from annotated sentences."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import cache
from typing import Protocol

from sse_matcher.bank.tree import Node
from sse_matcher.text.amounts import Amount, find_amounts
from sse_matcher.text.clean import Cleaner
from sse_matcher.text.traced import Span
from sse_matcher.tools.convert.draft import Notes, number_text

CLOSED = (
    "has only the values that the files name, whereas the old model also guessed new ones. Risk: with a new value, "
    'an optional slot may stay empty. Add values, or give the slot "type: text".'
)
_FEWEST_OPEN_VALUES = 10
_MOST_LOST = 0.1


class Mentioned(Protocol):
    @property
    def entity(self) -> str: ...

    @property
    def said(self) -> str: ...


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


def open_entities(
    sentences: Sequence[tuple[Node, Sequence[str | Mentioned]]],
    candidates: Collection[str],
    texts: Collection[str],
    notes: Notes,
) -> list[str]:
    """The candidates that suit a text slot better than a list. `texts` are the entities that have one already."""
    said: dict[str, Counter[str]] = defaultdict(Counter)
    first: dict[str, Node] = {}
    for line, pieces in sentences:
        for mention in (p for p in pieces if not isinstance(p, str) and p.entity in candidates and p.said):
            said[mention.entity][mention.said.casefold()] += 1
            first.setdefault(mention.entity, line)
    # The share of values that occur once is the chance that the next one is new (Good-Turing).
    once = {name: sum(times == 1 for times in own.values()) for name, own in said.items()}
    varied = [name for name in said if once[name] >= _FEWEST_OPEN_VALUES and 2 * once[name] > said[name].total()]
    lost = Counter(name for _, pieces in sentences for name in _without_edges(pieces, {*varied, *texts}))
    found = [name for name in varied if lost[name] <= _MOST_LOST * said[name].total()]
    for name in found:
        notes.add(
            first[name],
            f"risk: most values of entity {name} occur only once, so its slots take any words, and keep the annotated "
            'ones under "samples". Give them a list if only some values are right.',
        )
    return found


def _without_edges(pieces: Sequence[str | Mentioned], texts: Collection[str]) -> set[str]:
    """The texts that stand alone or beside another, which no example can hold."""
    heard = [piece for piece in pieces if not isinstance(piece, str) or any(map(str.isalnum, piece))]
    names = [piece.entity if not isinstance(piece, str) and piece.entity in texts else "" for piece in heard]
    pairs = [names] if len(names) == 1 else [names[at : at + 2] for at in range(len(names) - 1)]
    return {name for pair in pairs if all(pair) for name in pair}
