"""Reads the reply to "Which one?", about values that are said alike."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from sse_matcher.bank.model import ListValue
from sse_matcher.dialogue.kinds import REPLIES, kinds
from sse_matcher.slots.lists import ways_to_say
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text import lexicon
from sse_matcher.text.mood import negations
from sse_matcher.text.normalise import normalise


def chosen(sentence: Sentence, values: Sequence[ListValue]) -> ListValue | None:
    """The one value whose names or data have the reply's words, or that it names by its place in the question."""
    if negations(sentence.text):
        return None
    described = [normalise(" | ".join([*ways_to_say(each), *_texts(each.data)])) for each in values]
    fitting, ranks = set(range(len(values))), []
    for token in sentence.tokens:
        having = {place for place, text in enumerate(described) if lexicon.any_of([token.text]).search(text)}
        if token.text in lexicon.words("lasts") or _is_ordinal(sentence, token.start, token.text):
            ranks.append(int(token.amount.number or 0) if token.amount else len(values))
        elif token.text in lexicon.function_words() | lexicon.words("vague") | lexicon.words("belonging"):
            continue
        elif having:
            fitting &= having
        elif not kinds(REPLIES).knows("value", token.text) and token.text not in lexicon.words("singulars"):
            return None
    if len(fitting) > 1 and len(ranks) == 1:
        fitting &= {ranks[0] - 1}
    elif len(fitting) > 1:
        # "Office" again means the value that has no other name.
        fitting = {place for place in fitting if normalise(values[place].value) == lexicon.core(sentence.text)}
    return values[fitting.pop()] if len(fitting) == 1 else None


def _is_ordinal(sentence: Sentence, start: int, word: str) -> bool:
    amount = next(token.amount for token in sentence.tokens if token.start == start)
    is_marked = word.endswith(("st", "nd", "rd", "th")) or sentence.text.endswith("第", 0, start)
    return amount is not None and is_marked


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, Mapping):
        for key, each in data.items():
            yield from (key, *_texts(each))
    elif isinstance(data, str | int):
        yield str(data)
