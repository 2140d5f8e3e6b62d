"""Puts the misses that mean about the same together, most frequent first."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from sse_matcher.arrays import Array
from sse_matcher.decide.decision import Decision
from sse_matcher.dialogue.miss_log import is_miss
from sse_matcher.pipeline import Engine
from sse_matcher.slots.entry import IGNORE

MAX_SENTENCES = 2000
"""The most frequent ones are grouped; matching each again is what takes the time."""
_ALIKE = 0.6
_WORTH_NAMING = 0.05


@dataclass(frozen=True)
class Group:
    sentences: list[tuple[str, int]]
    """Each with how often it was heard."""
    nearest: list[str]
    """The entries that it may mean, likeliest first."""

    @property
    def count(self) -> int:
        return sum(count for _, count in self.sentences)


def group_misses(engine: Engine, texts: Iterable[str]) -> tuple[list[Group], int]:
    """The groups, without what the bank now understands or forbids; and how many rare sentences were not looked at."""
    first: dict[str, str] = {}
    counts = Counter(first.setdefault(engine.cleaner.written(text), text) for text in texts)
    decisions = ((engine.decide(text), count) for text, count in counts.most_common(MAX_SENTENCES))
    missed = [(decision, count) for decision, count in decisions if is_miss(decision) and not _is_forbidden(decision)]
    groups = []
    for language in dict.fromkeys(decision.language for decision, _ in missed):
        own = [each for each in missed if each[0].language == language]
        vectors = engine.search.meanings([engine.read(decision.text).text for decision, _ in own], language)
        groups += [_group([own[place] for place in places]) for places in _clusters(vectors)]
    return sorted(groups, key=lambda group: -group.count), max(0, len(counts) - MAX_SENTENCES)


def _is_forbidden(decision: Decision) -> bool:
    return any(readings[0].entry.name == IGNORE for readings in decision.clauses)


def _clusters(vectors: Array) -> list[list[int]]:
    """Each row joins the cluster whose members it is nearest to on average, if that is near enough."""
    sums, sizes = np.zeros_like(vectors), np.zeros(len(vectors))
    clusters: dict[int, list[int]] = defaultdict(list)
    for place, vector in enumerate(vectors):
        likeness = sums @ vector / np.maximum(sizes, 1)
        label = int(likeness.argmax()) if likeness.max() >= _ALIKE else len(clusters)
        clusters[label].append(place)
        sums[label] += vector
        sizes[label] += 1
    return list(clusters.values())


def _group(members: list[tuple[Decision, int]]) -> Group:
    chances: dict[str, float] = defaultdict(float)
    for decision, _ in members:
        for candidate in decision.candidates:
            chances[candidate.name] += candidate.confidence / len(members)
    nearest = [name for name in sorted(chances, key=lambda name: -chances[name]) if chances[name] >= _WORTH_NAMING]
    return Group([(decision.text, count) for decision, count in members], nearest[:3])
