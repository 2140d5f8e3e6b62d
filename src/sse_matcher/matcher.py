"""The engine's front door."""

from __future__ import annotations

import os
from collections.abc import Collection, Sequence
from dataclasses import replace

import torch

from sse_matcher.bank import load_bank
from sse_matcher.decide.verdict import rejection
from sse_matcher.device import choose_device
from sse_matcher.engine import Engine
from sse_matcher.errors import BankError, MatcherError
from sse_matcher.result import MatchResult

MAX_CHARACTERS = 1000
MAX_ALTERNATIVES = 10
_SEARCHED_FOR_URGENT_WORDS = 10_000
_WARM_UP = "go to the next room"


class Matcher:
    """Matches utterances against one bank. It holds no state between calls. Make one with `from_bank`."""

    def __init__(self, _engine: Engine, _device: str) -> None:
        self._engine, self._device = _engine, _device

    @classmethod
    def from_bank(
        cls,
        bank: str | os.PathLike[str],
        encoder: str = "auto",
        pair_model: str = "3dssm",
        device: str = "auto",
        min_confidence: float = 0.6,
    ) -> Matcher:
        """Load a bank file or folder and the models. Raises BankError for a bad bank, MatcherError for the rest."""
        if not 0 <= min_confidence <= 1:
            raise MatcherError(f"min_confidence is {min_confidence}. Give a number from 0 to 1.")
        loaded, chosen = load_bank(bank), choose_device(device)
        try:
            matcher = cls(
                Engine(loaded, os.fspath(encoder), os.fspath(pair_model), chosen, min_confidence), str(chosen)
            )
        except BankError as error:
            raise BankError(f"{bank}: {error}") from None
        matcher.match(_WARM_UP)
        return matcher

    @property
    def device(self) -> str:
        """Where the networks run: `cpu`, `cuda` or `cuda:N`."""
        return self._device

    @torch.inference_mode()
    def match(
        self,
        text: str,
        groups: Collection[str] | None = None,
        alternatives: Sequence[str] | None = None,
        max_intents: int = 0,
    ) -> MatchResult:
        """Match one utterance. Any text gives a result.

        With `groups`, an entry that has only other groups is refused. `alternatives` are a recogniser's other guesses,
        which are tried if `text` is not understood. More commands than `max_intents` (0: any number) are refused.
        """
        groups, alternatives = _as_list(groups), _as_list(alternatives)
        if len(text) > MAX_CHARACTERS or len(alternatives) > MAX_ALTERNATIVES:
            return self._refuse(text, "too_long" if len(text) > MAX_CHARACTERS else "too_many")
        result = self._decide(text, groups)
        if result.reason in ("off_topic", "unknown_value") or result.status == "ambiguous":
            result = (
                _agreed([self._decide(other, groups) for other in alternatives if len(other) <= MAX_CHARACTERS])
                or result
            )
        if 0 < max_intents < len(result.intents):
            return rejection(text, result.language, "too_many", result.candidates)
        return result

    def _decide(self, text: str, groups: Collection[str]) -> MatchResult:
        return self._engine.policy.decide(self._engine.read(text), groups)

    def _refuse(self, text: str, reason: str) -> MatchResult:
        """No network runs, but an urgent word still counts."""
        half = _SEARCHED_FOR_URGENT_WORDS // 2
        sentence = self._engine.read(text if len(text) <= 2 * half else f"{text[:half]} {text[-half:]}")
        return replace(self._engine.policy.urgent(sentence) or rejection(text, sentence.language, reason), text=text)


def _as_list(texts: Collection[str] | None) -> list[str]:
    return [texts] if isinstance(texts, str) and texts else list(texts or ())


def _agreed(results: Sequence[MatchResult]) -> MatchResult | None:
    """The first guess that matched, unless another says something else or says not to."""
    matched = [result for result in results if result.matched]
    meanings = [[(intent.name, intent.slots) for intent in result.intents] for result in matched]
    vetoed = any(result.reason == "negated" for result in results)
    return matched[0] if matched and not vetoed and all(each == meanings[0] for each in meanings) else None
