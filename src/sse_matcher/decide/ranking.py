"""Searches, compares and weighs the evidence: from a sentence to entries with confidences."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sse_matcher.decide.calibration import Evidence, chances, doubt_features, log_odds
from sse_matcher.decide.coverage import Coverage
from sse_matcher.decide.near_miss import is_near_miss
from sse_matcher.decide.opposites import opposed
from sse_matcher.models.pair import PairModel
from sse_matcher.models.vectors import Vectors
from sse_matcher.search.shortlist import Hit, Search
from sse_matcher.slots.assign import Assignment
from sse_matcher.slots.entry import PreparedEntry, Wording
from sse_matcher.slots.sentence import Sentence
from sse_matcher.slots.templates import Templates
from sse_matcher.text import lexicon

_LIKELY = 3
_KNOWN_WORD = 0.99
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
    object_fit: float
    """How near the entry's words are to the strangest thing that is named, like the car in "lock the car"."""
    near_miss: bool
    """Whether it is almost an example, and the pair model finds that the difference matters."""
    confidence: float = 0.0

    @property
    def entry(self) -> PreparedEntry:
        return self.assignment.entry

    @property
    def is_literal(self) -> bool:
        """Whether the bank itself has every word: an example, with no free text in it."""
        return self.assignment.repeat is not None and not self.assignment.has_text


@dataclass(frozen=True)
class Findings:
    readings: list[Reading]
    background: float
    profile: str


class Ranker:
    def __init__(
        self, entries: Sequence[PreparedEntry], search: Search, vectors: Vectors, pair_model: PairModel | None
    ) -> None:
        self._templates, self._entry_count = Templates(entries), len(entries)
        self._search, self._coverage, self._pair_model = search, Coverage(vectors), pair_model
        self._with_text = [entry for entry in entries if entry.texts]

    def rank(self, sentence: Sentence) -> list[Reading]:
        """Best first."""
        found = self.examine(sentence)
        evidence = [reading.evidence for reading in found.readings]
        doubt = doubt_features(evidence, found.background, self._entry_count)
        shares = _trust_repeats(found.readings, chances(evidence, doubt, found.profile))
        readings = [replace(reading, confidence=share) for reading, share in zip(found.readings, shares, strict=True)]
        return sorted(readings, key=lambda reading: -reading.confidence)

    def examine(self, sentence: Sentence) -> Findings:
        likely = self._likely(sentence)
        shortlist = self._search.shortlist(sentence, list(likely.values()))
        pairs = [(hit.text, sample.text) for hit in shortlist.hits for sample, _ in hit.nearest]
        scores = dict(zip(pairs, self._pair_model.score(pairs), strict=True)) if self._pair_model else {}
        readings = [
            self._read(likely.get(hit.entry) or Assignment(sentence, hit.entry, None), hit, scores)
            for hit in shortlist.hits
        ]
        network = self._pair_model.network.name if self._pair_model else "none"
        return Findings(readings, shortlist.background, f"{shortlist.profile} {network}")

    def _likely(self, sentence: Sentence) -> dict[PreparedEntry, Assignment]:
        """Entries whose example is repeated, or whose own words surround a free text. A search could miss them."""
        repeats = self._templates.find(sentence)
        found = [Assignment(sentence, entry, repeat) for entry, repeat in repeats.items()]
        said = {token.text for token in sentence.tokens}
        loose = [Assignment(sentence, e, None) for e in self._with_text if e not in repeats and e.words & said]
        found += [
            each
            for each in loose
            if each.has_text and each.free_words() - lexicon.idle_words() and not each.strange_runs()
        ]
        found.sort(key=lambda each: (each.has_text, each.repeat is None, -len(each.free_places())))
        return {each.entry: each for each in found[:_LIKELY]}

    def _read(self, assignment: Assignment, hit: Hit, scores: dict[tuple[str, str], float]) -> Reading:
        said, repeat = assignment.free_words(), assignment.repeat
        pair = max(scores[hit.text, sample.text] for sample, _ in hit.nearest) if scores else None
        nearest = [sample.wording for sample, _ in hit.nearest]
        agreeing = [wording for wording in nearest if not opposed(assignment.stance, wording.stance)]
        evidence = Evidence(
            hit.score,
            hit.nearest[0][1],
            0.0 if pair is None else log_odds(pair),
            *self._coverage.of_utterance(said, hit.entry),
            self._coverage.of_examples(said, nearest),
            float(not repeat and len(agreeing) < len(nearest) and opposed(assignment.stance, hit.entry.stance)),
            float(bool(assignment.entry.slots) and bool(assignment.spare_values())),
        )
        wording = repeat.wording if repeat else [*agreeing, *nearest][0]
        _, object_fit = self._coverage.of_utterance(assignment.strange_things(), hit.entry)
        near_miss = is_near_miss(hit.text, (sample.text for sample, _ in hit.nearest), pair, evidence.gap < _KNOWN_WORD)
        return Reading(assignment, wording, evidence, pair, object_fit, near_miss)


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
