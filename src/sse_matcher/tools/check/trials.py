"""Says each example to a bank that lacks it. To the whole bank it would prove nothing: word for word, it matches."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sse_matcher.bank.model import Bank, Example
from sse_matcher.models.loaded import Models
from sse_matcher.pipeline import Engine
from sse_matcher.result import MatchResult
from sse_matcher.search.samples import Sample, StandIns
from sse_matcher.slots.entry import PreparedEntry
from sse_matcher.tools.check.duplicates import as_heard

FOLDS = 4
"""Each costs one build of the engine."""
_MOST_OF_AN_ENTRY = 8
"""In each language."""


@dataclass(frozen=True)
class Probe:
    entry: PreparedEntry
    example: Example
    text: str
    """One of the example's sentences, with values in its slots."""
    language: str
    fold: int
    is_alone: bool = False
    """The entry has no other example, so it is held out whole: no other should then be sure of the sentence."""


@dataclass(frozen=True)
class Trial:
    probe: Probe
    result: MatchResult

    @property
    def owner(self) -> str:
        return self.probe.entry.name

    @property
    def best(self) -> str:
        return self.result.candidates[0].name if self.result.candidates else ""

    @property
    def confidence(self) -> float:
        return self.result.candidates[0].confidence if self.result.candidates else 0.0

    @property
    def pair(self) -> frozenset[str]:
        return frozenset((self.owner, self.best))


def choose_probes(entries: Sequence[PreparedEntry], stand_ins: StandIns, most: int) -> list[Probe]:
    """One trial says little about an entry, so where not all fit, entries are left out evenly and not thinned."""
    if len(entries) < 2:
        return []
    repeated = _repeated(entries)
    groups = [list(_probes(entry, turn, stand_ins, repeated)) for turn, entry in enumerate(entries)]
    total, seen = sum(map(len, groups)), 0
    chosen: list[Probe] = []
    for own in groups:
        seen += len(own)
        if (len(chosen) + len(own)) * total <= most * seen:
            chosen += own
    return chosen


def run_trials(bank: Bank, probes: Sequence[Probe], models: Models) -> Iterator[Trial]:
    for fold in sorted({probe.fold for probe in probes}):
        own = [probe for probe in probes if probe.fold == fold]
        engine = Engine(_without(bank, own), models)
        yield from (Trial(probe, engine.match(probe.text)) for probe in own)


def _repeated(entries: Sequence[PreparedEntry]) -> set[int]:
    """The ids of the examples that another entry has too. They are told of as duplicates."""
    owners = defaultdict(list)
    for entry in entries:
        for wording in entry.wordings:
            owners[as_heard(wording, entry)].append((entry.name, id(wording.example)))
    return {example for own in owners.values() if len({name for name, _ in own}) > 1 for _, example in own}


def _probes(entry: PreparedEntry, turn: int, stand_ins: StandIns, repeated: set[int]) -> Iterator[Probe]:
    """`turn` shifts the folds, so that they are of one size, and neighbours are not held out whole together."""
    samples: dict[int, Sample] = {}
    for sample in stand_ins.samples(entry):
        samples.setdefault(id(sample.wording.example), sample)
    by_language = defaultdict(list)
    for sample in samples.values():
        by_language[sample.wording.language].append(sample)
    is_alone = len(entry.source.examples) == 1
    for language, own in by_language.items():
        # The only example in its language has none that could find it.
        count = min(len(own), _MOST_OF_AN_ENTRY) if len(own) > 1 or is_alone else 0
        for number in range(count):
            sample = own[number * len(own) // count]
            if id(sample.wording.example) not in repeated:
                yield Probe(entry, sample.wording.example, sample.text, language, (turn + number) % FOLDS, is_alone)


def _without(bank: Bank, probes: Sequence[Probe]) -> Bank:
    held = {id(probe.example) for probe in probes}
    kept = [(entry, tuple(each for each in entry.examples if id(each) not in held)) for entry in bank.entries]
    return replace(bank, entries=tuple(replace(entry, examples=examples) for entry, examples in kept if examples))
