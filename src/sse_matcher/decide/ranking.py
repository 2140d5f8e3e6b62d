"""Searches, compares and weighs the evidence: from a sentence to entries with confidences."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from torch.nn.functional import normalize

from sse_matcher.decide.calibration import Evidence, chances, doubt_features
from sse_matcher.decide.opposites import opposed
from sse_matcher.models.pair import PairModel
from sse_matcher.models.vectors import Vectors
from sse_matcher.search.samples import Sample
from sse_matcher.search.shortlist import Hit, Search
from sse_matcher.slots.assign import Assignment
from sse_matcher.slots.entry import PreparedEntry, Wording
from sse_matcher.slots.sentence import Sentence
from sse_matcher.slots.templates import Repeat, Templates
from sse_matcher.text import lexicon
from sse_matcher.text.words import split_words

_REPEATED = 0.99
"""The confidence of an example said word for word."""
_REPEATED_AROUND_TEXT = 0.9
"""A text slot takes any words, so there the example has only this share of what the other entries leave."""


@dataclass(frozen=True)
class Reading:
    """The sentence taken as one entry."""

    assignment: Assignment
    wording: Wording
    """The entry's nearest example."""
    evidence: Evidence
    pair_score: float | None
    confidence: float = 0.0

    @property
    def entry(self) -> PreparedEntry:
        return self.assignment.entry

    @property
    def is_literal(self) -> bool:
        """Whether the bank itself has every word: an example, with no free text in it."""
        repeat = self.assignment.repeat
        return repeat is not None and all(self.entry.slots[name].type != "text" for name, _ in repeat.taken)


@dataclass(frozen=True)
class Findings:
    readings: list[Reading]
    doubt: list[float]
    profile: str


class Ranker:
    def __init__(
        self, entries: Sequence[PreparedEntry], search: Search, vectors: Vectors, pair_model: PairModel | None
    ) -> None:
        self._templates, self._entry_count = Templates(entries), len(entries)
        self._search, self._vectors, self._pair_model = search, vectors, pair_model

    def rank(self, sentence: Sentence) -> list[Reading]:
        """Best first."""
        found = self.examine(sentence)
        shares = chances([reading.evidence for reading in found.readings], found.doubt, found.profile)
        shares = _trust_repeats(found.readings, shares)
        readings = [replace(reading, confidence=share) for reading, share in zip(found.readings, shares, strict=True)]
        return sorted(readings, key=lambda reading: -reading.confidence)

    def examine(self, sentence: Sentence) -> Findings:
        repeats = self._templates.find(sentence)
        shortlist = self._search.shortlist(sentence, repeats)
        pairs = [(hit.text, sample.text) for hit in shortlist.hits for sample, _ in hit.nearest]
        scores = dict(zip(pairs, self._pair_model.score(pairs), strict=True)) if self._pair_model else {}
        readings = [self._read(sentence, hit, repeats.get(hit.entry), scores) for hit in shortlist.hits]
        doubt = doubt_features([reading.evidence for reading in readings], shortlist.background, self._entry_count)
        return Findings(readings, doubt, shortlist.profile + (" pair" if self._pair_model else ""))

    def _read(
        self, sentence: Sentence, hit: Hit, repeat: Repeat | None, scores: dict[tuple[str, str], float]
    ) -> Reading:
        assignment = Assignment(sentence, hit.entry, repeat)
        said = {sentence.tokens[place].text for place in assignment.free_places()}
        pair = max(scores[hit.text, sample.text] for sample, _ in hit.nearest) if scores else None

        def fitness(near: tuple[Sample, float]) -> float:
            sample, cosine = near
            return cosine - opposed(said, set(split_words(sample.wording.literal)))

        wording = assignment.repeat.wording if assignment.repeat else max(hit.nearest, key=fitness)[0].wording
        opposite = not assignment.repeat and opposed(said, hit.entry.words)
        evidence = Evidence(
            hit.score, hit.nearest[0][1], pair or 0.0, *self._coverage(said, hit.entry), float(opposite)
        )
        return Reading(assignment, wording, evidence, pair)

    def _coverage(self, said: set[str], entry: PreparedEntry) -> tuple[float, float]:
        content = sorted(said - lexicon.function_words())
        if entry.words.issuperset(content):
            return 1.0, 1.0
        if not entry.words:
            return 0.0, 0.0
        vectors = normalize(self._vectors.sum_of([[word] for word in [*content, *entry.words]]), dim=1)
        best = (vectors[: len(content)] @ vectors[len(content) :].T).amax(1)
        return float(best.mean()), float(best.min())


def _trust_repeats(readings: Sequence[Reading], shares: list[float]) -> list[float]:
    """An example said word for word needs no model's opinion. Entries that have the same one share it."""
    literal = [reading for reading in readings if reading.is_literal]
    repeats = literal or [reading for reading in readings if reading.assignment.repeat]
    if not repeats:
        return shares
    most = max(len(reading.assignment.free_places()) for reading in repeats)
    wins = [reading in repeats and len(reading.assignment.free_places()) == most for reading in readings]
    others = sum(share for share, won in zip(shares, wins, strict=True) if not won)
    if literal:
        kept, given = 1 - _REPEATED, _REPEATED + (1 - _REPEATED) * (sum(shares) - others)
    else:
        kept, given = 1.0, max(sum(shares) - others, _REPEATED_AROUND_TEXT * (1 - others))
    return [given / sum(wins) if won else kept * share for share, won in zip(shares, wins, strict=True)]
