"""The models that the options name. They outlive a change of the bank, and so does their work on its sentences."""

from __future__ import annotations

import sys

from sse_matcher.files.keeping import Keeper
from sse_matcher.files.shipped import shipped
from sse_matcher.models.config import CONFIGS
from sse_matcher.models.encoder.encoder import Encoder
from sse_matcher.models.encoder.tuning import Choice
from sse_matcher.models.pair import PairModel
from sse_matcher.models.runtime.device import choose_device
from sse_matcher.models.runtime.threads import choose_threads
from sse_matcher.models.vectors import Vectors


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
        self.is_fresh = True
        """Whether no bank has been loaded yet. Only that one's work is cached, so teaching writes nothing more."""
        self._limit_torch()

    def encoder(self, choice: Choice) -> Encoder | None:
        if choice not in self._encoders:
            self._encoders[choice] = (
                None if choice.base == "none" else Encoder(choice.base, self.device, choice.changes, self.threads)
            )
            self._limit_torch()
        return self._encoders[choice]

    def forget(self) -> None:
        """What this thread's last utterance left in the encoders."""
        for encoder in filter(None, list(self._encoders.values())):
            encoder.forget()

    def _limit_torch(self) -> None:
        """torch has one setting for the whole process, so it is changed only on request."""
        if self._limits_torch and "torch" in sys.modules:
            sys.modules["torch"].set_num_threads(self.threads)
