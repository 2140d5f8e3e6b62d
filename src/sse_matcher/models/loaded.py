"""The models that the options name. They outlive a change of the bank, and so does their work on its sentences."""

from __future__ import annotations

import logging
import sys

from sse_matcher.errors import MatcherError
from sse_matcher.files.keeping import Keeper
from sse_matcher.files.shipped import shipped
from sse_matcher.models.config import CONFIGS
from sse_matcher.models.encoder.encoder import Encoder
from sse_matcher.models.encoder.tuning import Choice
from sse_matcher.models.pair import PairModel
from sse_matcher.models.runtime.device import choose_device
from sse_matcher.models.runtime.threads import choose_threads
from sse_matcher.models.vectors import Vectors

logger = logging.getLogger("sse_matcher")


class Models:
    def __init__(
        self, encoder: str = "auto", pair_model: str = "3dssm", device: str = "auto", threads: int = 0
    ) -> None:
        self.threads, self._limits_torch = choose_threads(threads), threads > 0
        self.encoder_option, self.pair_option, self.device = encoder, pair_model, choose_device(device)
        self.pairs = None if pair_model == "none" else PairModel.load(pair_model, self.device)
        # The search is calibrated for the vectors that both shipped models have, whichever pair model runs.
        own = self.pairs.network.vectors if self.pairs and pair_model in CONFIGS else None
        self.vectors = own or Vectors.load(shipped("3dssm"))
        self._encoders: dict[Choice, Encoder | None] = {}
        self.verifies = self.pairs is not None
        self.keeper = Keeper()
        self.fallback = ""
        """Says why `auto` does without an encoder, where it does."""
        self.is_fresh = True
        """Whether no bank has been loaded yet. Only that one's work is cached, so teaching writes nothing more."""
        self._limit_torch()

    @property
    def encoder_names(self) -> list[str]:
        """Those in use, which for `auto` depends on the bank and on what could be downloaded."""
        return sorted({choice.base if encoder else "none" for choice, encoder in list(self._encoders.items())})

    def encoder(self, choice: Choice) -> Encoder | None:
        if choice not in self._encoders:
            self._encoders[choice] = self._load(choice)
            self._limit_torch()
        return self._encoders[choice]

    def forget(self) -> None:
        """What this thread's last utterance left in the encoders."""
        for encoder in filter(None, list(self._encoders.values())):
            encoder.forget()

    def _load(self, choice: Choice) -> Encoder | None:
        try:
            return None if choice.base == "none" else Encoder(choice.base, self.device, choice.changes, self.threads)
        except MatcherError as error:
            if self.encoder_option != "auto":
                raise
            self.fallback = f"Using encoder none, which is less accurate: {error}"
            logger.warning("%s", self.fallback)
            return None

    def _limit_torch(self) -> None:
        """torch has one setting for the whole process, so it is changed only on request."""
        if self._limits_torch and "torch" in sys.modules:
            sys.modules["torch"].set_num_threads(self.threads)
