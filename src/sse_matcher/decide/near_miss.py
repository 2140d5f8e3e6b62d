"""A sentence that is almost an example, yet means something else. The search cannot see that; the pair model can."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from sse_matcher.text import lexicon
from sse_matcher.text.amounts import find_amounts
from sse_matcher.text.words import split_words, units_of

# Both were tuned on the dev triples, the dev cases and the intent sets' dev splits.
_DIFFERS_BELOW = 0.2
_ALMOST = 0.5


def is_near_miss(text: str, examples: Iterable[str], pair_score: float | None, has_new_word: bool) -> bool:
    """A free paraphrase may get a low score too, so the score counts only where a word or the order was changed."""
    if pair_score is None or pair_score >= _DIFFERS_BELOW:
        return False
    said = _units(text)
    return any(
        bool(said)
        and (said == known or (has_new_word and known - said and len(said & known) >= _ALMOST * len(said | known)))
        for known in map(_units, examples)
    )


def has_other_number(text: str, examples: Iterable[str]) -> bool:
    """Whether all examples share a number and the text has another instead, like error 4712 for error 4711."""
    if not (said := _numbers(text)):
        return False
    known = [_numbers(example) for example in examples]
    return bool(set.intersection(*known) - said) and bool(said.difference(*known))


def _numbers(text: str) -> set[float]:
    """A bare number may name a thing. One with a unit only measures."""
    return {each.number for each in find_amounts(text) if each.bare and each.number is not None and not each.weak}


@lru_cache(maxsize=4096)
def _units(text: str) -> frozenset[str]:
    return frozenset(units_of(set(split_words(text)) - lexicon.idle_words()))
