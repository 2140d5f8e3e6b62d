"""Searches, compares and weighs the evidence: from a sentence to entries with confidences."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice

from sse_matcher.decide.calibration import chances, circumstances, features
from sse_matcher.decide.coverage import Coverage
from sse_matcher.decide.evidence import Evidence, Examiner, Manner, Said
from sse_matcher.decide.near_miss import is_near_miss
from sse_matcher.decide.opposites import contradicts
from sse_matcher.decide.profile import Profile
from sse_matcher.effort import spend
from sse_matcher.models.pair import PairModel
from sse_matcher.search.shortlist import Hit, Search
from sse_matcher.slots.assign import Assigner
from sse_matcher.slots.assignment import Assignment
from sse_matcher.slots.entry import PreparedEntry, Wording, is_required
from sse_matcher.slots.sentence import Sentence
from sse_matcher.slots.templates import Templates
from sse_matcher.text import lexicon
from sse_matcher.text.sides import Stance, stance
from sse_matcher.text.words import size_of
from sse_matcher.verify.verifier import Check

_COST, _COST_OF_A_UNIT = 3, 0.07
_LIKELY, _MOST_WITH_TEXT = 3, 8
_KNOWN_WORD = 0.99
_REPEATED = 0.99
"""The confidence of an example said word for word."""
_REPEATED_AROUND_TEXT = 0.9
"""A text slot takes any words, so there the example has only this share of what the other entries leave."""


@dataclass(eq=False)
class Reading:
    """The sentence taken as one entry."""

    assignment: Assignment
    wording: Wording
    """The entry's nearest example."""
    evidence: Evidence
    hit: Hit
    pair_score: float | None
    profile: Profile
    standing: Sequence[float] = ()
    """Its leads over the other entries, and the circumstances."""
    confidence: float = 0.0
    check: Check | None = None
    """The verifier's, once it has been asked."""

    @property
    def search_score(self) -> float:
        return self.hit.score

    @property
    def near_miss(self) -> bool:
        """Whether it is almost an example, and the pair model finds that the difference matters."""
        examples = (sample.text for sample, _ in self.hit.nearest)
        return is_near_miss(self.hit.text, examples, self.pair_score, self.evidence.gap < _KNOWN_WORD)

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
    circumstances: list[float]
    models: str
    """Which kinds of search and pair model gave the evidence."""


class Ranker:
    def __init__(
        self,
        entries: Sequence[PreparedEntry],
        search: Search,
        assigner: Assigner,
        coverage: Coverage,
        pair_model: PairModel | None,
        threads: int,
    ) -> None:
        self.templates, self._entry_count = Templates(entries), len(entries)
        self._search, self._examiner, self._pair_model = search, Examiner(coverage), pair_model
        self._assign, self._threads = assigner.assign, threads
        self._with_text = [entry for entry in entries if entry.texts]

    def rank(self, sentence: Sentence, meanwhile: Callable[[Sentence], object] | None = None) -> list[Reading]:
        """Best first. `meanwhile` is work on the sentence that is due next, unless it is an example word for word."""
        spend(_COST + _COST_OF_A_UNIT * size_of(sentence.text))
        found = self.examine(sentence, meanwhile)
        rows = features([reading.evidence for reading in found.readings], found.circumstances)
        shares = _trust_repeats(found.readings, chances(rows, found.models, self._entry_count))
        for reading, row, share in zip(found.readings, rows, shares, strict=True):
            reading.standing, reading.confidence = row[len(reading.evidence) :], share
        return sorted(found.readings, key=lambda reading: -reading.confidence)

    def begin(self, sentences: Sequence[Sentence]) -> None:
        """For those that are about to be ranked."""
        self._search.begin(sentences)

    def examine(self, sentence: Sentence, meanwhile: Callable[[Sentence], object] | None = None) -> Findings:
        """The encoder, and then the pair model, may be at work on another core, so what needs neither comes between."""
        self.begin([sentence])
        halves = self._pair_model.halves(self._search.views(sentence)) if self._pair_model else {}
        likely, manner = self._likely(sentence), Manner.of(sentence.text)
        shortlist = self._search.shortlist(sentence, list(likely.values()))
        pairs = [pair for hit in shortlist.hits for pair in hit.pairs]
        pending = self._pair_model.begin(pairs, halves, self._threads) if self._pair_model else None
        if meanwhile and not any(each.repeat and not each.has_text for each in likely.values()):
            meanwhile(sentence)
        profiles = [self._examiner.profile(hit.entry, sentence.language) for hit in shortlist.hits]
        readings, left = [], dict[object, Said]()
        for hit, profile in zip(shortlist.hits, profiles, strict=True):
            assignment = likely.get(hit.entry) or self._assign(sentence, hit.entry)
            if (key := (assignment.taken, assignment.unknown)) not in left:
                left[key] = Said(assignment, manner, profiles)
            readings.append(self._read(assignment, left[key], profile, hit))
        if pending:
            scores = iter(pending())
            for reading in readings:
                own = list(islice(scores, len(reading.hit.pairs)))
                reading.evidence, reading.pair_score = reading.evidence.with_pair_scores(own), max(own)
        network = self._pair_model.network.name if self._pair_model else "none"
        shared = circumstances(sentence, shortlist.background, self._entry_count)
        return Findings(readings, shared, f"{shortlist.profile} {network}")

    def _likely(self, sentence: Sentence) -> dict[PreparedEntry, Assignment]:
        """Entries that fit around a free text or an unknown value, or word for word. A search could miss them."""
        repeats = self.templates.find(sentence)
        found = [self._assign(sentence, entry, repeat) for entry, repeat in repeats.items()]
        if not any(each.repeat and not each.has_text for each in found):
            shapes = self.templates.shapes(sentence)
            shaped = [self._assign(sentence, e, None, unknown) for e, unknown in shapes.items() if e not in repeats]
            found += [each for each in shaped if each.unknown and each.unknown[0] not in dict(each.taken)]
            seen = {each.entry for each in found}
            near = [entry for entry in self._with_text if entry not in seen]
            if len(near) > _MOST_WITH_TEXT:
                words = {token.text for token in sentence.tokens} - lexicon.idle_words()
                near = sorted(near, key=lambda entry: -len(words & entry.words))[:_MOST_WITH_TEXT]
            found += filter(_is_plausible, (self._assign(sentence, entry) for entry in near))
        found.sort(key=lambda each: (each.repeat is None, each.has_text and bool(each.repeat), *_unexplained(each)))
        return {each.entry: each for each in found[:_LIKELY]}

    def _read(self, assignment: Assignment, said: Said, profile: Profile, hit: Hit) -> Reading:
        wording = assignment.repeat.wording if assignment.repeat else _nearest_agreeing(hit, said.manner.stance)
        return Reading(assignment, wording, self._examiner.evidence(assignment, said, profile, hit), hit, None, profile)


def _nearest_agreeing(hit: Hit, said: Stance) -> Wording:
    for sample, _ in hit.nearest:
        if not said or not contradicts(said, stance(sample.wording.literal)):
            return sample.wording
    return hit.nearest[0][0].wording


def _is_plausible(assignment: Assignment) -> bool:
    """Whether more than the free text points to the entry: a word of its own, or all the values that it needs."""
    entry, filled = assignment.entry, dict(assignment.taken)
    known = (assignment.free_words() - lexicon.idle_words()) & (entry.words | lexicon.words("verbs"))
    complete = len(filled) > 1 and all(name in filled for name, slot in entry.slots.items() if is_required(slot))
    return assignment.has_text and (bool(known) or complete) and len(assignment.strange_runs()) <= 2


def _unexplained(assignment: Assignment) -> tuple[int, int]:
    strange = sum(map(len, assignment.strange_runs())) + len(assignment.spare_values())
    return strange, -len(assignment.free_words() & assignment.entry.words)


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
