"""The engine's front door."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable, Mapping, Sequence

from sse_matcher.decide.facts import FactValue
from sse_matcher.pipeline import Engine
from sse_matcher.result import MatchResult
from sse_matcher.teaching.live_bank import LiveBank

_BATCH = 128


class Matcher:
    """Matches utterances against one bank. It remembers no utterance. Make one with `from_bank`."""

    def __init__(self, _engine: Engine) -> None:
        self._engine = _engine

    @classmethod
    def from_bank(
        cls,
        bank: str | os.PathLike[str],
        encoder: str = "auto",
        pair_model: str = "3dssm",
        device: str = "auto",
        min_confidence: float = 0.6,
        threads: int = 0,
    ) -> Matcher:
        """Load a bank file or folder and the models. Raises BankError for a bad bank, MatcherError for the rest.

        `threads` is the most cores that are kept busy. 0 stands for half of them, from two to four.
        """
        return cls(LiveBank(bank, os.fspath(encoder), os.fspath(pair_model), device, min_confidence, threads).engine)

    @property
    def device(self) -> str:
        """Where the networks run: `cpu`, `cuda` or `cuda:N`."""
        return self._engine.models.device

    def match(
        self,
        text: str,
        groups: Collection[str] | None = None,
        alternatives: Sequence[str] | None = None,
        max_intents: int = 0,
    ) -> MatchResult:
        """Match one utterance. Any text gives a result.

        With `groups`, an entry that has only other groups is refused; a group that the bank lacks raises MatcherError.
        `alternatives` are a recogniser's other guesses, which are tried if `text` is not understood. More commands than
        `max_intents` (0: any number) are refused.
        """
        return self._engine.match(text, self._checked(groups), _as_list(alternatives), max_intents)

    def match_many(
        self, texts: Iterable[str], groups: Collection[str] | None = None, max_intents: int = 0
    ) -> list[MatchResult]:
        """What `match` gives for each text. The encoder works ahead: in batches on a GPU, or on other threads."""
        results, waiting, allowed = [], _as_list(texts), self._checked(groups)
        for batch in (waiting[start : start + _BATCH] for start in range(0, len(waiting), _BATCH)):
            self._engine.expect(batch)
            results += [self._engine.match(text, allowed, (), max_intents) for text in batch]
        return results

    def set_facts(self, values: Mapping[str, FactValue | None]) -> None:
        """Gives values to the bank's facts, which are unknown until then, and again after None.

        Raises MatcherError, and sets none, if the bank lacks one or a value is wrong.
        """
        self._engine.facts.set(self._engine.bank.facts, values)

    def _checked(self, groups: Collection[str] | None) -> list[str]:
        self._engine.check_groups(names := _as_list(groups))
        return names


def _as_list(texts: Iterable[str] | None) -> list[str]:
    if isinstance(texts, str):
        return [texts] if texts else []
    return [] if texts is None else list(texts)
