"""Divides an utterance into its requests, as its tags suggest."""

from __future__ import annotations

from collections.abc import Sequence, Set
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sse_matcher.arrays import Array
from sse_matcher.slots.sentence import Sentence
from sse_matcher.structure.runs import runs_above, runs_of, words_at
from sse_matcher.structure.tagger import Role, Tags
from sse_matcher.text import lexicon
from sse_matcher.text.mood import has_condition, is_remark, is_wish, negations
from sse_matcher.text.normalise import tidy
from sse_matcher.text.pauses import is_pause
from sse_matcher.text.traced import Traced

_SURE_ASIDE, _HINT = 0.6, 20


class Clause(NamedTuple):
    places: tuple[int, ...]
    items: tuple[range, ...]
    """None, or two or more that share the rest of it."""
    chance: float
    """That it begins where it does."""

    def spread(self, sentence: Sentence) -> list[Traced]:
        """Said once for each item."""
        before = [place for place in self.places if place < self.items[0].start]
        after = [place for place in self.places if place >= self.items[-1].stop]
        return [tidy(words_at(sentence, before, item, after)) for item in self.items]


class Division(NamedTuple):
    clauses: tuple[Clause, ...]
    """In the order to carry out."""
    asides: tuple[range, ...]

    def changes_nothing(self, sentence: Sentence) -> bool:
        return not self.clauses or (len(self.clauses[0].places) == len(sentence.tokens) and not self.clauses[0].items)


def divide(sentence: Sentence, tags: Tags, least: float, drops_remark: bool = False) -> Division:
    """A request or an item begins wherever the chance of that is above `least`."""
    asides = [run for run in runs_above(tags.roles[:, Role.ASIDE], 0.5) if _may_drop(sentence, tags, run)]
    asides = _opening(sentence, drops_remark) + asides
    dropped = {place for run in asides for place in run}
    peaks = [max(run, key=tags.starts.__getitem__) for run in runs_above(tags.starts, least)]
    peaks += [place for place in (tags.starts > 0.9).nonzero()[0].tolist() if place not in peaks]
    first, last = lexicon.core_span(sentence.text)
    inner = {
        place
        for place in peaks
        if first < sentence.tokens[place].start < last and not _splits_a_name(sentence, tags, place)
    }
    edges, is_swapped = _edges(sentence, tags, sorted(inner), dropped)
    clauses = []
    for start, stop in pairwise(edges):
        places = [place for place in range(start, stop) if place not in dropped]
        while (
            places
            and stop < len(sentence.tokens)
            and (_joins(sentence, tags, places[-1]) or sentence.tokens[places[-1]].text in lexicon.words("sequencers"))
        ):
            places.pop()
        while places and _joins(sentence, tags, places[0]):
            places.pop(0)
        if any(sentence.tokens[place].text not in lexicon.words("courtesy") for place in places):
            clauses.append(
                Clause(
                    tuple(places), _items(sentence, tags, places, least), float(tags.starts[start]) if start else 1.0
                )
            )
    if is_swapped and len(clauses) < 2:
        return Division((), ())
    return Division((*clauses[1::-1], *clauses[2:]) if is_swapped else tuple(clauses), tuple(asides))


def after_units(sentence: Sentence, starts: Array, units: Set[str]) -> Array:
    """The chances, with none between an amount and a unit that only the bank knows."""
    moved = starts.copy()
    for place in range(1, len(moved) - 1):
        if sentence.tokens[place - 1].amount and sentence.tokens[place].text in units:
            moved[place], moved[place + 1] = 0, max(moved[place : place + 2])
    return moved


def with_hints(sentence: Sentence, starts: Array, openers: Set[str]) -> Array:
    """The chances, raised after a joining word and at a word with which the bank's commands begin."""
    hinted, tokens = starts.copy(), sentence.tokens
    for place in range(1, len(tokens)):
        if (tokens[place].text in openers and not tokens[place].is_value) or tokens[place - 1].text in lexicon.words(
            "sequencers"
        ):
            hinted[place] = min(1.0, _HINT * starts[place])
    # The tagger knows no names of things, so it may cut a token early or late.
    for place in (hinted > np.maximum(starts, 0.2)).nonzero()[0].tolist():
        near = [p for p in (place - 1, place + 1) if 0 < p < len(tokens) and tokens[p].text not in openers]
        hinted[near] = 0
    return hinted


def _splits_a_name(sentence: Sentence, tags: Tags, place: int) -> bool:
    """Two values of one list side by side are more often one thing's name than two requests."""
    before, token = sentence.tokens[place - 1 : place + 1]
    return bool(before.listed.keys() & token.listed.keys()) and tags.starts[place] < 0.9


def _joins(sentence: Sentence, tags: Tags, place: int) -> bool:
    least = 0.05 if sentence.tokens[place].text in lexicon.words("sequencers") else 0.4
    return bool(tags.roles[place, Role.JOIN] + tags.roles[place, Role.LINK] > least)


def _opening(sentence: Sentence, with_remark: bool) -> list[range]:
    """What a pause sets off: "no, open the door", which without it could be a ban, or "the loft is dark, lamp on"."""
    tokens = sentence.tokens
    stop = next((place for place in range(1, len(tokens)) if is_pause(sentence.traced, tokens[place].start)), 0)
    text = words_at(sentence, range(stop)).text
    is_no = text in lexicon.words("interjections") or (len(text) == 1 and text in lexicon.words("refusals"))
    is_reason = with_remark and is_remark(text) and not (is_wish(text) or has_condition(text) or negations(text))
    return [range(stop)] if is_no or is_reason else []


def _edges(sentence: Sentence, tags: Tags, starts: list[int], dropped: set[int]) -> tuple[list[int], bool]:
    """With "before you", whose words are added to the dropped ones. It may put the first request second."""
    tokens, count = sentence.tokens, len(sentence.tokens)
    found = lexicon.expression("before").search(sentence.text)
    own = [place for place, token in enumerate(tokens) if found and found.start() <= token.start < found.end()]
    if not own or own[-1] + 2 >= count or tags.texts[own[0]] > 0.5 or (own[0] and tokens[own[0] - 1].amount):
        return [0, *starts, count], False
    dropped.update(own)
    if own[0] == 0:
        fallback = own[-1] + 2 + int(tags.starts[own[-1] + 2 :].argmax())
        return [0, *([start for start in starts if start > own[-1] + 1] or [fallback]), count], True
    return [
        0,
        *sorted({own[-1] + 1, *(s for s in starts if not own[0] <= s <= own[-1] + 2)}),
        count,
    ], sentence.language == "zh"


def _may_drop(sentence: Sentence, tags: Tags, run: range) -> bool:
    """Never a condition, nor a negator that may govern the request itself."""
    text = words_at(sentence, run).text
    if tags.roles[run, Role.ASIDE].mean() < _SURE_ASIDE or has_condition(text):
        return False
    return all(negations(text))


def _items(sentence: Sentence, tags: Tags, places: Sequence[int], least: float) -> tuple[range, ...]:
    inside = [place for place in places if tags.roles[place, Role.ITEM] > least and not _joins(sentence, tags, place)]
    items: list[range] = []
    for run in runs_of(inside):
        edges = [run.start, *(place for place in run[1:] if tags.item_starts[place] > 0.5), run.stop]
        items += [range(start, stop) for start, stop in pairwise(edges)]
    # Words between two items belong to one of them, unless they only link the two.
    for number, (first, second) in enumerate(pairwise(list(items))):
        links = [place for place in range(first.stop, second.start) if _joins(sentence, tags, place)] or [first.stop]
        is_linked = _joins(sentence, tags, links[0])
        items[number] = range(items[number].start, links[0])
        items[number + 1] = range(links[-1] + is_linked, second.stop)
    return tuple(items) if len(items) > 1 and all(items) else ()
