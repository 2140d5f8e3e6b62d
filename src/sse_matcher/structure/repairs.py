"""Corrections and take-backs: the sentence as the speaker meant it."""

from __future__ import annotations

from collections.abc import Collection

from sse_matcher.slots.phrases import are_alike, role_of
from sse_matcher.slots.sentence import Sentence, Token
from sse_matcher.structure.pronouns import with_antecedent
from sse_matcher.structure.runs import best_run, runs_above, words_at
from sse_matcher.structure.tagger import Role, Tags
from sse_matcher.text import lexicon
from sse_matcher.text.amounts import find_amounts
from sse_matcher.text.normalise import tidy
from sse_matcher.text.traced import Traced, joined

_SURE, _LONGEST_NAME = 0.9, 3


def repaired(sentence: Sentence, tags: Tags, settled: Collection[int], thing: range | None) -> Traced | None:
    """With its first repair made; None if it has none. Among the `settled` tokens a mark must be sure.

    `thing` is where a text slot has the name of one.
    """
    marks = tags.roles[:, Role.MARK]
    runs = (run for run in runs_above(marks, 0.4) if marks[run].max() > (_SURE if run.start in settled else 0.6))
    if (mark := next((run for run in runs if run.start), None)) is None:
        return None
    count, tokens = len(sentence.tokens), sentence.tokens
    stop = mark.stop
    while (
        stop < count and (stop == mark.stop or tags.roles[stop, Role.NEW] > 0.4) and tags.roles[stop, Role.MARK] < 0.4
    ):
        stop += 1
    new, old = range(mark.stop, stop), best_run(tags.roles[:, Role.OLD], range(mark.start), 0.4)
    if mended := _with_value(sentence, mark, new):
        return tidy(mended)
    is_name = 0 < len(new) <= _LONGEST_NAME and not any(
        tokens[p].is_value or lexicon.is_verb(tokens[p].text) for p in new
    )
    if thing and thing.stop <= mark.start and is_name and any(tokens[place].is_value for place in old):
        old, new = thing, new[len(new) > 1 and tokens[new[0]].text in lexicon.words("articles") :]
    start = max((place for place in range(1, mark.start) if tags.starts[place] > 0.5), default=0)
    if not old and len(new) > 1 and marks[mark].max() > _SURE:
        old = range(start, mark.start)
    if old and new and tags.roles[new, Role.NEW].mean() > 0.3:
        clause = with_antecedent(sentence, new, range(mark.start))
        rest = words_at(sentence, range(old.stop, mark.start), range(new.stop, count))
        return tidy(joined(words_at(sentence, range(old.start)), clause, rest))
    # A take-back withdraws the last request whole, and with nothing after it but a remark, all of them.
    later = [
        place for place in range(mark.stop, count) if tags.roles[place, Role.PLAIN] + tags.roles[place, Role.NEW] > 0.5
    ]
    if not any(tokens[place].text not in lexicon.idle_words() for place in later):
        return None if mark.start in settled and tags.texts[mark].mean() > 0.3 else sentence.traced.part(0, 0)
    if not old:
        return None
    return tidy(
        joined(words_at(sentence, range(start)), with_antecedent(sentence, range(mark.stop, count), range(mark.start)))
    )


def _with_value(sentence: Sentence, mark: range, new: range) -> Traced | None:
    """Where the correction is one value, the bank's lists and the units show best which one it replaces."""
    tokens, before = sentence.tokens, sentence.text[: sentence.tokens[mark.start].start]
    after = range(mark.stop, len(tokens))
    values = [place for place in after if tokens[place].listed or tokens[place].amount]
    rest = (tokens[place].text for place in after if place not in values[:1])
    if not values or values[0] not in new or not all(w in lexicon.function_words() or w in before for w in rest):
        return None
    value, role = tokens[values[0]], role_of(tokens, values[0])
    olds = [
        place for place in range(mark.start) if are_alike(tokens[place], value) and tokens[place].text != value.text
    ]
    if not (olds := [place for place in olds if role_of(tokens, place) == role] or olds):
        return None
    old = tokens[olds[-1]]
    said = sentence.traced.part(0, tokens[mark.start - 1].end)
    return said.splice(
        old.start, old.start + _replaced_length(old, value), sentence.traced.part(value.start, value.end)
    )


def _replaced_length(old: Token, new: Token) -> int:
    """In "three metres, no, two", the unit stays."""
    if old.amount and new.amount and new.amount.bare and not old.amount.bare and old.amount.number is not None:
        numbers = (stop for stop in range(len(old.text) - 1, 0, -1) if _is_number(old.text[:stop], old.amount.number))
        return next(numbers, len(old.text))
    return len(old.text)


def _is_number(text: str, number: float) -> bool:
    found = find_amounts(text)
    return len(found) == 1 and found[0].bare and found[0].number == number and found[0].end == len(text)
