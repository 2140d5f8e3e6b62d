"""A sentence encoder in torch: for a GPU, for training, and for what is no plain BERT."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import repeat
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel

from sse_matcher.arrays import units
from sse_matcher.errors import needing
from sse_matcher.models.encoder.bert import Bert
from sse_matcher.models.encoder.pooling import Library
from sse_matcher.models.encoder.pretrained import Pending, Pieces, Pretrained, changing, tapped_layers
from sse_matcher.models.encoder.tokens import whole_tokenizer
from sse_matcher.models.runtime.cuda_graphs import Replayed

_BATCH = 64
_COUNTS, _LENGTHS = (2, 8, _BATCH), (24, 64)
_ATTENTION = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]
"""All but cuDNN's, which is compiled anew for each shape."""


class TorchEncoder:
    def __init__(self, name: str, device: torch.device | str, changes: Path | None = None) -> None:
        """`changes` is a tuned encoder's file for this one."""
        files, self._device = Pretrained(name), torch.device(device)
        with files.loading():
            self._tokens = whole_tokenizer(files)
            plain = files.is_plain_bert
            self.model = Bert(files.config, files.weights, self._device) if plain else _other(files, self._device)
        self._pooling, self._padding = files.pooling, files.config.get("pad_token_id") or 0
        self._longest = files.config.get("max_position_embeddings", 512)
        self._lengths: list[int] = []
        """What sentences are padded to, where one is long enough."""
        self._run: Callable[[Tensor], Tensor] = self._tapped
        if not plain:
            with files.loading():
                self.encode(["a"])  # Not every network that loads can encode a sentence.
        if changes:
            with changing(changes):
                if not isinstance(self.model, Bert):
                    raise ValueError("its base is no plain BERT")
                self.model.change(load_file(changes))
        topics = files.topics(changes)
        self.topics = None if topics is None else torch.from_numpy(topics)

    def halve(self) -> None:
        """Half precision, for a GPU that only matches."""
        if isinstance(self.model, Bert):
            self.model.halve()

    def record(self) -> None:
        """Makes CUDA graphs for short sentences. The weights must not be replaced afterwards."""
        if isinstance(self.model, Bert):
            self._lengths = [length for length in _LENGTHS if length <= self._longest]
            examples = [[torch.ones(count, 2, length).long()] for length in self._lengths for count in _COUNTS]
            self._run = Replayed(self._tapped, examples, self._device)

    @torch.inference_mode()
    def encode(self, texts: Sequence[str]) -> Tensor:
        """One unit vector for each text."""
        if len(texts) <= _BATCH:
            return self.encode_batch(list(texts))
        order = sorted(range(len(texts)), key=lambda place: len(texts[place]))
        batches = [order[start : start + _BATCH] for start in range(0, len(order), _BATCH)]
        vectors = torch.cat([self.encode_batch([texts[place] for place in batch]) for batch in batches])
        return vectors[torch.tensor(order, device=self._device).argsort()]

    def encode_batch(self, texts: list[str]) -> Tensor:
        """In one pass, which gradients can follow."""
        ids, mask = self._padded([self._tokens(text)[0] for text in texts], ()).to(self._device).unbind(1)
        with sdpa_kernel(_ATTENTION):
            return self._pooled(self.model(ids, mask)[-1].float(), mask)

    @torch.inference_mode()
    def read(self, texts: Sequence[str]) -> list[Pieces]:
        found = [self._tokens(text) for text in texts]
        tokens = self._padded([ids for ids, _ in found], self._lengths)
        # The rest is in NumPy, since torch would wake its threads for it.
        states = self._run(tokens).float().cpu().numpy()
        return [
            Pieces(units(self._pooling(own[: len(ids), -1])), own[: len(ids), :-1].reshape(len(ids), -1), spans)
            for own, (ids, spans) in zip(states, found, strict=True)
        ]

    def begin(self, texts: Sequence[str]) -> list[Pending]:
        """A batch gains more here than a thread would, so all are read at once."""
        batches = (self.read(texts[start : start + _BATCH]) for start in range(0, len(texts), _BATCH))
        return [repeat(each).__next__ for batch in batches for each in batch]

    def _padded(self, ids: Sequence[list[int]], lengths: Sequence[int]) -> Tensor:
        """(sentence, numbers and mask, token)"""
        longest = max(map(len, ids))
        tokens = np.zeros((len(ids), 2, next((n for n in lengths if n >= longest), longest)), np.int64)
        tokens[:, 0] = self._padding
        for row, own in zip(tokens, ids, strict=True):
            row[0, : len(own)], row[1, : len(own)] = own, 1
        return torch.from_numpy(tokens)

    def _tapped(self, tokens: Tensor) -> Tensor:
        """(sentence, token, the tapped layers and the last, width)"""
        with sdpa_kernel(_ATTENTION):
            layers = self.model(*tokens.to(self._device).unbind(1))
        return torch.stack([layers[layer] for layer in (*tapped_layers(len(layers)), -1)], dim=2)

    def _pooled(self, states: Tensor, mask: Tensor) -> Tensor:
        if self._pooling.is_sum:
            pooled = (states * mask[..., None]).sum(1)
        else:
            library, lengths = Library(torch, states.new_tensor), mask.sum(1).tolist()
            pooled = torch.stack([self._pooling(own[:n], library) for own, n in zip(states, lengths, strict=True)])
        return torch.nn.functional.normalize(pooled, dim=-1)


def _other(files: Pretrained, device: torch.device) -> Callable[[Tensor, Tensor], Sequence[Tensor]]:
    # The import takes seconds, which the default encoders never pay.
    with needing("gpu", f'encoder "{files.name}" is no plain BERT, so it'):
        from transformers import AutoModel
        from transformers.utils import logging as transformers_logging

    transformers_logging.disable_progress_bar()
    transformers_logging.set_verbosity_error()
    model = AutoModel.from_pretrained(files.folder, use_safetensors=True, trust_remote_code=False)
    model = model.float().to(device).eval()
    return lambda ids, mask: model(input_ids=ids, attention_mask=mask, output_hidden_states=True).hidden_states[1:]
