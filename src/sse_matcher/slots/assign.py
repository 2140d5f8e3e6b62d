"""Decides which words of a sentence fill which slot of an entry."""

from __future__ import annotations

from collections.abc import Callable
from itertools import groupby

import numpy as np

from sse_matcher.arrays import Array
from sse_matcher.bank.model import Slot
from sse_matcher.effort import spend
from sse_matcher.slots.assignment import Assignment
from sse_matcher.slots.entry import PreparedEntry, is_required
from sse_matcher.slots.fillings import FEW_TEXTS
from sse_matcher.slots.head import Heads
from sse_matcher.slots.sentence import Sentence, Token
from sse_matcher.slots.templates import Repeat, Taken
from sse_matcher.text import lexicon

# Tuned like the head.
_PRIOR = 0.55
"""The tagger's say in what is free text. It has none among many text slots, which take times and pronouns too."""
_CHANGE, _SPLIT = 0.05, 0.5
"""The cost of a change of label, and of one between two text slots that no example has side by side."""
_VALUE, _REPEAT = 0.6, 0.3
_BEAM = 6
_COST_OF_A_SCORE = 0.005


class Assigner:
    def __init__(self, heads: Heads, chances_of_text: Callable[[Sentence], Array]) -> None:
        """`chances_of_text` says which tokens look like free text, whatever the entry."""
        self._heads, self._chances_of_text = heads, chances_of_text

    def assign(
        self,
        sentence: Sentence,
        entry: PreparedEntry,
        repeat: Repeat | None = None,
        unknown: tuple[str, range] | None = None,
    ) -> Assignment:
        found = Assignment(sentence, entry, repeat, unknown)
        is_open = not found.repeat or (found.has_text and len(entry.texts) > 1)
        if not (is_open and entry.slots and sentence.tokens):
            return found
        scores = self._heads.scores(sentence, entry)
        texts = self._texts(found, scores) if scores is not None and entry.texts else ()
        if found.repeat and set(texts) == {each for each in found.taken if each[0] in entry.texts}:
            return found
        found.repeat, found.taken = None, texts
        take_values(found, scores)
        return found

    def _texts(self, found: Assignment, scores: Array) -> Taken:
        sentence, slots = found.sentence, list(found.entry.slots.values())
        spend(_COST_OF_A_SCORE * scores.size)
        scores, (start, end) = scores.copy(), lexicon.core_span(sentence.text)
        outside = [not start <= token.start < end for token in sentence.tokens]
        texts = [label for label, slot in enumerate(slots, start=1) if slot.type == "text"]
        trust = _PRIOR * (len(texts) <= FEW_TEXTS)
        shift = trust * (self._chances_of_text(sentence) - scores[:, texts].sum(1))
        shift = shift if found.entry.messages else np.maximum(shift, 0)  # Any noun may be a thing's name.
        scores[:, texts] += shift[:, None]
        scores[:, 0] -= shift
        bonus = _VALUE / 2 if found.entry.dictated else _VALUE
        for label, slot in enumerate(slots, start=1):
            if slot.type == "text":
                scores[outside, label] = -np.inf
            else:
                scores[:, label] += [bonus * t.is_value if t.suits(slot) else -np.inf for t in sentence.tokens]
            # Where two slots stand side by side, an example does not show the edge.
            for places in () if any(slot.name in pair for pair in found.entry.neighbours) else found.places_of(slot):
                scores[places, label] += _REPEAT
        pairs = ((a, b) for a in texts for b in texts if a != b)
        apart = {(a, b) for a, b in pairs if (slots[a - 1].name, slots[b - 1].name) not in found.entry.neighbours}
        labels = _best_labels(scores, [True, *(slot.many for slot in slots)], apart)
        runs = [(label, [place for place, _ in run]) for label, run in groupby(enumerate(labels), lambda each: each[1])]
        named = ((slots[label - 1], range(run[0], run[-1] + 1)) for label, run in runs if label)
        runs_of_text = ((slot.name, _without_grammar(found, slot, run)) for slot, run in named if slot.type == "text")
        return tuple(
            (name, found.trimmed(name, run)) for name, run in runs_of_text if not found.names_nothing(name, run)
        )


def _without_grammar(found: Assignment, slot: Slot, run: range) -> range:
    """Nothing but its samples shows that a name may begin or end with a preposition."""
    tokens, edges = found.sentence.tokens, lexicon.roles().keys() | lexicon.words("links")
    while len(run) > 1 and not slot.samples and slot.name not in found.entry.dictated:
        if tokens[run[0]].text in edges:
            run = run[1:]
        elif tokens[run[-1]].text in (edges if slot.name in found.entry.messages else lexicon.idle_words()):
            run = run[:-1]
        else:
            break
    return run


def _best_labels(scores: Array, may_recur: list[bool], apart: set[tuple[int, int]]) -> tuple[int, ...]:
    """A beam search, in which a change of label has a cost and most slots get one run at most."""
    beam: list[tuple[float, tuple[int, ...]]] = [(0.0, (0,))]
    for row in scores.tolist():
        best: dict[tuple[int, frozenset[int]], tuple[float, tuple[int, ...]]] = {}
        likely = {0, *sorted(range(len(row)), key=row.__getitem__)[-3:]}
        for total, labels in beam:
            used = frozenset(labels)
            for label in likely | {labels[-1]}:
                if label == labels[-1] or may_recur[label] or label not in used:
                    cost = _SPLIT if (labels[-1], label) in apart else _CHANGE * (label != labels[-1])
                    state, longer = (label, used | {label}), total + row[label] - cost
                    best[state] = max(best.get(state, (-np.inf, (*labels, 0))), (longer, (*labels, label)))
        beam = sorted(best.values(), reverse=True)[:_BEAM]
    return max((total - _CHANGE * bool(labels[-1]), labels) for total, labels in beam)[1][1:]


def take_values(found: Assignment, scores: Array | None = None) -> None:
    """List values and amounts. The words around a value give its role, and where they leave it open the head does."""
    entry, tokens, offers = found.entry, found.sentence.tokens, []
    for order, slot in enumerate(entry.slots.values()):
        for place, token in enumerate(tokens):
            if token.suits(slot) or _counts_in_own_unit(token, slot, entry):
                cue = found.cue_score(range(place, place + 1), slot)
                named_unit = bool(token.amount and not token.amount.bare)
                fit = 0.0 if scores is None else float(scores[place, 1 + order])
                if cue >= (0 if token.is_value else 1):
                    rank = (
                        not token.is_value,
                        -cue - 2 * named_unit,
                        _is_second_choice(slot, found),
                        -fit,
                        place,
                        order,
                    )
                    offers.append((rank, place, slot))
    for _, place, slot in sorted(offers, key=lambda offer: offer[0]):
        same = all(tokens[other[0]].text == tokens[place].text for other in found.places_of(slot))
        if place in found.free_places() and (slot.many or same):
            found.taken += ((slot.name, range(place, place + 1)),)


def _is_second_choice(slot: Slot, found: Assignment) -> bool:
    """A lone value goes to a slot that needs one."""
    several = sum(token.suits(slot) and token.is_value for token in found.sentence.tokens) > 1
    return not is_required(slot) and not (several and slot.type == "list")


def _counts_in_own_unit(token: Token, slot: Slot, entry: PreparedEntry) -> bool:
    """ "22 degrees" fills a plain number where an example reads "{celsius} degrees"."""
    if slot.type not in ("number", "integer") or token.amount is None or token.amount.number is None:
        return False
    return any(token.text.endswith(unit) or f" {unit}s" in token.text for unit in entry.units[slot.name])
