"""Writes a student as an encoder's folder: its matrices in 8 bits, and its word vectors in 4."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.numpy import save
from tokenizers import Tokenizer
from torch import Tensor

from sse_matcher.arrays import Array, in_8_bits
from sse_matcher.files.storage import write_whole
from sse_matcher.models.encoder.bert import Bert
from sse_matcher.models.encoder.modules import CONFIG, WEIGHTS
from sse_matcher.models.encoder.pretrained import KINDS, MATRICES, NORMS, PLACES, TEACHER, TOKENIZER, TOPICS, WORDS
from sse_matcher.models.encoder.weights import MIDDLE_OF_4_BITS, SCALES

_SETTINGS = ("model_type", "hidden_act", "hidden_size", "num_attention_heads", "layer_norm_eps", "pad_token_id")


class WordTable:
    """Rounded before training, and frozen, so that the student learns to read it as it is stored."""

    def __init__(self, words: Tensor) -> None:
        self.mean = words.mean(0)
        centred = words - self.mean
        tried = [step * centred.std(1, keepdim=True) for step in (0.3, 0.34, 0.38, 0.44, 0.52)]
        errors = torch.stack([(_codes(centred, each) * each - centred).norm(dim=1) for each in tried])
        self.scales = torch.stack(tried)[errors.argmin(0), torch.arange(len(words))].half().float()
        self.codes = _codes(centred, self.scales)

    def vectors(self) -> Tensor:
        return self.codes * self.scales + self.mean

    def packed(self) -> Array:
        high, low = np.hsplit((self.codes + MIDDLE_OF_4_BITS).numpy().astype(np.uint8), 2)
        return high << 4 | low


def _codes(rows: Tensor, scales: Tensor) -> Tensor:
    return ((rows / scales).nan_to_num().floor() + 0.5).clamp(-MIDDLE_OF_4_BITS, MIDDLE_OF_4_BITS)


def save_student(
    student: Bert, table: WordTable, topics: Tensor | None, tokenizer: Tokenizer, like: Mapping[str, Any], folder: Path
) -> None:
    """`like` is the teacher's settings, with its name."""
    tensors = {PLACES: student.places, KINDS: table.mean[None], **({} if topics is None else {TOPICS: topics})}
    tensors |= dict(
        zip(("embeddings.LayerNorm.weight", "embeddings.LayerNorm.bias"), student.norms["first"], strict=True)
    )
    for layer in range(student.depth):
        for name, parts in (MATRICES | NORMS).items():
            for kind, joined in zip(
                ("weight", "bias"), (student.matrices | student.norms)[f"{layer}.{name}"], strict=True
            ):
                own = zip(parts, joined.t().chunk(len(parts)), strict=True)
                tensors |= {f"encoder.layer.{layer}.{part}.{kind}": each for part, each in own}
    arrays = {WORDS: table.packed(), WORDS + SCALES: table.scales[:, 0].half().numpy()}
    for name, values in ((name, each.detach().cpu().float().contiguous().numpy()) for name, each in tensors.items()):
        is_matrix = values.ndim == 2 and len(values) > 1
        arrays |= dict(zip((name, name + SCALES), in_8_bits(values), strict=True)) if is_matrix else {name: values}
    config = {name: like[name] for name in (*_SETTINGS, "max_position_embeddings", TEACHER) if name in like}
    config |= {"num_hidden_layers": student.depth, "intermediate_size": len(student.matrices["0.widen"][1])}
    folder.mkdir(exist_ok=True)
    write_whole(folder / WEIGHTS, save(arrays))
    write_whole(folder / TOKENIZER, tokenizer.to_str().encode())
    write_whole(folder / CONFIG, f"{json.dumps(config, indent=2)}\n".encode())
