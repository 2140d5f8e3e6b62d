"""The project's own parser while it is trained. `on_cpu.py` runs the folder that it saves."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor

from sse_matcher.models.sscnn.parser.batches import BatchParser, batches_by_length
from sse_matcher.models.sscnn.parser.decode import best_heads
from sse_matcher.models.sscnn.parser.network import BiaffineNetwork
from sse_matcher.models.sscnn.parser.stored import WEIGHTS, BiaffineConfig, write_settings
from sse_matcher.models.tensors import save_tensors

__all__ = ["BiaffineParser", "batches_by_length"]


class BiaffineParser(BatchParser):
    def __init__(self, config: BiaffineConfig, features: Sequence[str], device: torch.device) -> None:
        super().__init__(features)
        self.network, self._device = BiaffineNetwork(config, len(features)).to(device).eval(), device

    def save(self, folder: Path) -> None:
        save_tensors({name: tensor.half() for name, tensor in self.network.state_dict().items()}, folder / WEIGHTS)
        write_settings(folder, self.network.config, list(self._rows))

    def rows(self, sentences: Sequence[Sequence[str]]) -> Tensor:
        return torch.from_numpy(self._feature_rows(sentences)).to(self._device)

    @torch.inference_mode()
    def _arcs(self, sentences: Sequence[Sequence[str]]) -> tuple[list[list[int]], list[list[int]]]:
        arcs, states = self.network(self.rows(sentences))
        heads = [best_heads(scores) for scores in arcs.cpu().numpy()]
        return heads, self.network.relations(states, torch.tensor(heads, device=self._device)).argmax(-1).tolist()
