"""What speaks for and against taking a sentence as one entry. The calibration learns what each sign is worth."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from sse_matcher.decide.coverage import Coverage
from sse_matcher.decide.opposites import agreement, reversals, reverses
from sse_matcher.decide.profile import Profile
from sse_matcher.search.shortlist import Hit
from sse_matcher.slots.assignment import Assignment
from sse_matcher.slots.entry import PreparedEntry, is_required
from sse_matcher.text import lexicon
from sse_matcher.text.mood import is_remark, negations, question_marks
from sse_matcher.text.sides import Stance, stance, undoes
from sse_matcher.text.words import units_of

_PLENTY = 25
"""Beyond this many examples, an entry is no more likely to be meant."""


class Evidence(NamedTuple):
    """All are about -1 to 1. The first four are also set against the other entries'."""

    search: float
    pair: float
    """The `log_odds` of the pair model's best score against the nearest examples; 0 with no pair model."""
    nearest: float
    """The cosine to the nearest example."""
    shared: float
    """How much of the examples' wording was said, word for word."""
    usual_pair: float
    """Like `pair`, for the mean score."""
    central: float
    """The cosine to the mean of the examples."""
    cohesion: float
    """The same for the examples themselves."""
    as_said: float
    """What the search's score loses without stand-ins for the values."""
    covered: float
    """How well the examples and slots account for the utterance's words."""
    gap: float
    """The same for the word that they account for least."""
    object_fit: float
    """The same for the things that are named, like the car in "lock the car"."""
    anchored: float
    """How well the utterance accounts for the words of a near example."""
    keyed: float
    """The same for the words that most examples have; the least."""
    known: float
    """The share of the utterance's words that the examples have."""
    strange: float
    """How many they do not have."""
    foreign: float
    """How much those weigh in the examples of another entry on the short list."""
    other_verb: float
    """Whether it has a common verb that the examples lack, and none that they have."""
    along: float
    against: float
    leans_along: float
    leans_against: float
    reversed: float
    undoes: float
    """Whether the utterance undoes something, less the share of examples that do. So too the next three."""
    asks: float
    remarks: float
    negates: float
    filled: float
    """How many slots took a value that is no free text."""
    missing: float
    """How many required slots took none."""
    spare: float
    """How many values no slot took."""
    text: float
    """How many words went into text slots."""
    repeated: float
    """Whether it is an example, around a free text."""
    shaped: float
    """Whether it is an example, around a value that the list lacks."""
    command: float
    slotted: float
    speaks: float
    """Whether the entry has examples in the utterance's language."""
    examples: float
    variety: float
    longer: float
    """How much longer the utterance is than the examples."""

    def with_pair_scores(self, scores: Sequence[float]) -> Evidence:
        odds = list(map(log_odds, scores))
        return self._replace(pair=max(odds, default=0.0), usual_pair=sum(odds) / max(1, len(odds)))


def log_odds(score: float) -> float:
    """Bounded, and scaled like the other evidence."""
    return math.log((score + 0.01) / (1.01 - score)) / 4


def _count(number: int) -> float:
    return math.log1p(number) / 2


class Manner(NamedTuple):
    stance: Stance
    undoes: bool
    negates: bool
    asks: bool
    remarks: bool

    @classmethod
    def of(cls, text: str) -> Manner:
        return cls(stance(text), undoes(text), bool(negations(text)), bool(question_marks(text)), is_remark(text))

    def of_part(self, text: str) -> Manner:
        """Only the whole sentence asks or remarks."""
        return Manner(stance(text), undoes(text), bool(negations(text)), self.asks, self.remarks)


class Said:
    """What the slots leave of a sentence. Entries whose slots take the same words share it."""

    def __init__(self, assignment: Assignment, whole: Manner, rivals: Sequence[Profile]) -> None:
        self.manner = whole.of_part(assignment.free_text()) if assignment.taken else whole
        self.words = words = frozenset(assignment.free_words())
        self.telling, self.units = words - lexicon.function_words(), units_of(words - lexicon.idle_words())
        self.verbs = (words & lexicon.words("actions")) | (words & lexicon.words("verbs"))
        self.reversals = reversals(words)
        self.spare, self.length = _count(len(assignment.spare_values())), len(assignment.free_places())
        self.shared = {rival: {unit: rival.units[unit] for unit in rival.units.keys() & self.units} for rival in rivals}
        """For each entry on the short list, the units that its examples have too, with their weights."""


class Examiner:
    def __init__(self, coverage: Coverage) -> None:
        self._coverage = coverage
        self._profiles: dict[tuple[PreparedEntry, str], Profile] = {}

    def profile(self, entry: PreparedEntry, language: str) -> Profile:
        if (entry, language) not in self._profiles:
            self._profiles[entry, language] = Profile(entry, language)
        return self._profiles[entry, language]

    def evidence(self, assignment: Assignment, said: Said, profile: Profile, hit: Hit) -> Evidence:
        """All but the pair model's."""
        entry, shared = assignment.entry, said.shared[profile]
        cover, strange = self._coverage.between(said.words, entry.words), len(said.units) - len(shared)
        weights = [sum(map(other.__getitem__, other.keys() - shared.keys())) for other in said.shared.values()]
        filled = {name for name, _ in assignment.taken}
        return Evidence(
            hit.score,
            0.0,
            hit.nearest[0][1],
            sum(shared.values()) / max(profile.weight, 1.0),
            0.0,
            hit.central,
            hit.cohesion,
            hit.score_as_said - hit.score,
            *cover.of_utterance(said.telling),
            cover.of_utterance(assignment.strange_things())[1],
            cover.of_examples([sample.wording for sample, _ in hit.nearest]),
            cover.of_keys(profile.keys),
            1 - strange / len(said.units) if said.units else 0.5,
            _count(strange),
            min(2.0, max(weights)),
            float(bool(said.verbs) and said.verbs.isdisjoint(entry.words)),
            *agreement(said.manner.stance, profile.leaning),
            reversed=float(reverses(said.reversals, entry.words)),
            undoes=said.manner.undoes - profile.undoing,
            asks=said.manner.asks - profile.questions,
            remarks=said.manner.remarks - profile.remarks,
            negates=said.manner.negates - profile.negated,
            filled=_count(len(filled - entry.texts)),
            missing=_count(sum(is_required(slot) and name not in filled for name, slot in entry.slots.items())),
            spare=said.spare,
            text=_count(sum(len(places) for name, places in assignment.taken if name in entry.texts)),
            repeated=float(assignment.repeat is not None),
            shaped=float(assignment.unknown is not None),
            command=float(entry.is_command),
            slotted=float(bool(entry.slots)),
            speaks=float(profile.speaks),
            examples=_count(min(len(profile.wordings), _PLENTY)),
            variety=profile.variety,
            longer=math.log((1 + said.length) / (1 + profile.length)) / 2,
        )
