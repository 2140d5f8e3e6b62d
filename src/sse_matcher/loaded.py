"""The models that the options name. They outlive a change of the bank, and so does their work on its sentences."""

from __future__ import annotations

import logging

from sse_matcher.device import choose_device
from sse_matcher.errors import MatcherError
from sse_matcher.models.folder import CONFIGS
from sse_matcher.models.pair import PairModel
from sse_matcher.models.vectors import Vectors
from sse_matcher.search.encoder import Encoder
from sse_matcher.search.tuning import Choice
from sse_matcher.shipped import shipped

logger = logging.getLogger("sse_matcher")


class Models:
    def __init__(self, encoder: str = "auto", pair_model: str = "3dssm", device: str = "auto") -> None:
        self.encoder_option, self.pair_option, self.device = encoder, pair_model, choose_device(device)
        self.pairs = None if pair_model == "none" else PairModel.load(pair_model, self.device)
        # The search is calibrated for the vectors that both shipped models have, whichever pair model runs.
        own = self.pairs.network.vectors if self.pairs and pair_model in CONFIGS else None
        self.vectors = own or Vectors.load(shipped("3dssm"), self.device)
        self._encoders: dict[Choice, Encoder | None] = {}

    @property
    def encoder_names(self) -> list[str]:
        """Those in use, which for `auto` depends on the bank and on what could be downloaded."""
        return sorted({choice.base if encoder else "none" for choice, encoder in list(self._encoders.items())})

    def encoder(self, choice: Choice) -> Encoder | None:
        if choice not in self._encoders:
            self._encoders[choice] = self._load(choice)
        return self._encoders[choice]

    def _load(self, choice: Choice) -> Encoder | None:
        try:
            return None if choice.base == "none" else Encoder(choice.base, self.device, choice.changes)
        except MatcherError as error:
            if self.encoder_option != "auto":
                raise
            logger.warning("Using encoder none, which is less accurate: %s", error)
            return None
