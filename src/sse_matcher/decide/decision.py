"""A result with what lies behind it, for a dialogue to go on from and for `--explain` to show."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

from sse_matcher import effort
from sse_matcher.decide.ranking import Reading
from sse_matcher.result import MatchResult, SlotDetail
from sse_matcher.slots.entry import PreparedEntry, Wording
from sse_matcher.slots.values import Problem


@dataclass(frozen=True)
class Draft:
    """An intent, and all that still stands between it and being carried out."""

    entry: PreparedEntry
    wording: Wording
    confidence: float
    details: tuple[SlotDetail, ...]
    problems: tuple[Problem, ...]
    doubtful: bool
    """Whether to ask if this entry is meant, before anything else."""
    shaky: bool
    """Whether to ask that once the values are all there."""
    unconfirmed: bool


@dataclass(frozen=True)
class Decision(MatchResult):
    rule: str = ""
    """Why, in words, where the status and the reason do not say it all."""
    drafts: tuple[Draft, ...] = ()
    """One for each command, in order. None if no reply could make the robot act."""
    clauses: tuple[Sequence[Reading], ...] = ()
    """The ranking of each clause that counted."""
    effort_left: float = effort.MOST
    """For any other reading of the same utterance."""


def decided(result: MatchResult, **changes: Any) -> Decision:
    if isinstance(result, Decision) and not changes:
        return result
    return Decision(**{**vars(result), **changes})


def plain(result: MatchResult) -> MatchResult:
    """As the public interface gives it."""
    return MatchResult(**{each.name: getattr(result, each.name) for each in fields(MatchResult)})
