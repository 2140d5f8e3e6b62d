"""Decides which words of a sentence fill which slot of an entry."""

from __future__ import annotations

from collections.abc import Callable, Sequence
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
_PRIOR, _PRIOR_IN_DICTATION = 0.35, 0.6
"""The tagger's say in what is free text. It has none among many text slots, which take times and pronouns too."""
_CHANGE, _SPLIT = 0.05, 0.5
"""The cost of a change of label, and of one between two text slots that no example has side by side."""
_VALUE, _VALUE_IN_DICTATION, _REPEAT = 1.0, 0.3, 0.3
"""What speaks for a slot: a value of its kind, and its place in an example that fits."""
_NO_TEXT = 0.2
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
        if found.repeat and self._is_no_title(found):
            take_values(found := Assignment(sentence, entry))
            return found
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
        entry, slots = found.entry, [None, *found.entry.slots.values()]
        spend(_COST_OF_A_SCORE * scores.size)
        scores = self._weighed(found, scores.copy())
        names = {label: slot.name for label, slot in enumerate(slots) if slot and slot.type == "text"}
        apart = {(a, b) for a in names for b in names if a != b and (names[a], names[b]) not in entry.neighbours}
        labels = _best_labels(scores, [slot is None or slot.many for slot in slots], apart)
        taken = []
        for label, own in groupby(range(len(labels)), labels.__getitem__):
            if label in names:
                slot, places = entry.slots[names[label]], list(own)
                run = _without_grammar(found, slot, _whole_words(found, range(places[0], places[-1] + 1), labels))
                if slot.name in entry.dictated and not any(labels[run.stop :]):
                    run = _to_the_end(found, run)
                taken += [(slot.name, found.trimmed(slot.name, run))] * (not found.names_nothing(slot.name, run))
        return tuple(taken)

    def _is_no_title(self, found: Assignment) -> bool:
        """Whether a lone word in a title's place only says what kind of thing is wanted: "play music"."""
        titles = (run for name, run in found.taken if name in found.entry.messages - found.entry.dictated)
        return any(len(run) == 1 and self._chances_of_text(found.sentence)[run[0]] < _NO_TEXT for run in titles)

    def _weighed(self, found: Assignment, scores: Array) -> Array:
        """The head's scores with all else that is known."""
        sentence, entry = found.sentence, found.entry
        texts = [label for label, name in enumerate(entry.slots, start=1) if name in entry.texts]
        if len(texts) <= FEW_TEXTS:
            trust = _PRIOR_IN_DICTATION if entry.dictated else _PRIOR
            shift = trust * (self._chances_of_text(sentence) - scores[:, texts].sum(1))
            scores[:, texts] += shift[:, None]
            scores[:, 0] -= shift
        start, end = lexicon.core_span(sentence.text)
        bonus = _VALUE_IN_DICTATION if entry.dictated else _VALUE
        for label, slot in enumerate(entry.slots.values(), start=1):
            if slot.type == "text":
                scores[[not start <= token.start < end for token in sentence.tokens], label] = -np.inf
            else:
                scores[:, label] += [bonus * t.is_value if t.suits(slot) else -np.inf for t in sentence.tokens]
            # Where two slots stand side by side, an example does not show the edge.
            for places in () if any(slot.name in pair for pair in entry.neighbours) else found.places_of(slot):
                scores[places, label] += _REPEAT
        return scores


def _whole_words(found: Assignment, run: range, labels: Sequence[int]) -> range:
    """The dictionary cuts a Chinese word that it lacks into pieces, of which one is mostly a lone character."""
    sentence = found.sentence
    known = found.entry.words | lexicon.words("actions") | {article[-1] for article in lexicon.words("articles")}

    def belongs(place: int, edge: int) -> bool:
        if place not in sentence.telling_places or labels[place] or sentence.tokens[place].text in known:
            return False
        return any(len(text := sentence.tokens[each].text) == 1 and not text.isascii() for each in (place, edge))

    return range(run.start - belongs(run.start - 1, run.start), run.stop + belongs(run.stop, run.stop - 1))


def _to_the_end(found: Assignment, run: range) -> range:
    """A dictated message stays whole, unless the request goes on after it in the entry's own words."""
    end = lexicon.core_span(found.sentence.text)[1]
    rest = [token.text for token in found.sentence.tokens[run.stop :] if token.end <= end]
    goes_on = not (found.entry.words - lexicon.idle_words()).isdisjoint(rest)
    return run if goes_on else range(run.start, run.stop + len(rest))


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
                counts = slot.type == "integer" and any(each.listed for each in tokens[place + 1 : place + 2])
                if cue >= (0 if token.is_value or counts else 1):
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
