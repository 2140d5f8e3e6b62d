"""BERT's forward pass and nothing else. On one short sentence it takes half the time that transformers does."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn.functional import gelu, layer_norm, scaled_dot_product_attention

from sse_matcher.models.encoder.pretrained import KINDS, MATRICES, PLACES, WORDS, modern

Affine = tuple[Tensor, Tensor]
"""Weights and biases."""


class Bert:
    def __init__(self, config: Mapping[str, Any], weights: Path, device: torch.device) -> None:
        # The file is mapped, so on a CPU only the rows of the words that are met come into memory.
        stored = {modern(name): tensor for name, tensor in load_file(weights).items()}

        def affine(*names: str) -> Affine:
            weight, bias = (torch.cat([stored[f"{name}.{part}"] for name in names]) for part in ("weight", "bias"))
            # With few rows, a product is much faster if the matrix is laid out input first.
            return weight.t().to(device, torch.float32).contiguous(), bias.to(device, torch.float32)

        self._words = stored[WORDS].to(device)
        places = stored[PLACES].float()
        self._places = (places + stored[KINDS][0]).to(device)
        self._first_norm = affine("embeddings.LayerNorm")
        layers = range(config["num_hidden_layers"])
        self.matrices = {
            f"{layer}.{name}": affine(*(f"encoder.layer.{layer}.{part}" for part in parts))
            for layer in layers
            for name, parts in MATRICES.items()
        }
        self._norms = [
            [affine(f"encoder.layer.{layer}.{part}output.LayerNorm") for part in ("attention.", "")] for layer in layers
        ]
        self._heads, self._epsilon = config["num_attention_heads"], config.get("layer_norm_eps", 1e-12)

    def change(self, factors: Mapping[str, Tensor]) -> None:
        """Add to each matrix the product of its two factors, NAME.down and NAME.up."""
        for name, (weight, _) in self.matrices.items():
            weight.addmm_(factors[f"{name}.down"].to(weight), factors[f"{name}.up"].to(weight))

    def halve(self) -> None:
        def halved(affine: Affine) -> Affine:
            return affine[0].half(), affine[1].half()

        self._words, self._places, self._first_norm = self._words.half(), self._places.half(), halved(self._first_norm)
        self.matrices = {name: halved(affine) for name, affine in self.matrices.items()}
        self._norms = [list(map(halved, norms)) for norms in self._norms]

    def __call__(self, ids: Tensor, mask: Tensor) -> list[Tensor]:
        """From (sentence, token) to each layer's states, (sentence, token, width)."""
        count, length = ids.shape
        states = self._norm((self._words[ids] + self._places[:length]).flatten(0, 1), self._first_norm)
        visible, layers = mask.bool()[:, None, None], []
        for layer, (attention_norm, output_norm) in enumerate(self._norms):
            projected = self.linear(states, f"{layer}.project")
            query, key, value = projected.view(count, length, 3, self._heads, -1).permute(2, 0, 3, 1, 4)
            attended = scaled_dot_product_attention(query, key, value, visible).transpose(1, 2).reshape(states.shape)
            states = self._norm(self.linear(attended, f"{layer}.merge").add_(states), attention_norm)
            wide = gelu(self.linear(states, f"{layer}.widen"))
            states = self._norm(self.linear(wide, f"{layer}.narrow").add_(states), output_norm)
            layers.append(states.view(count, length, -1))
        return layers

    def linear(self, states: Tensor, name: str) -> Tensor:
        weight, bias = self.matrices[name]
        return torch.addmm(bias, states, weight)

    def _norm(self, states: Tensor, affine: Affine) -> Tensor:
        return layer_norm(states, states.shape[1:], *affine, self._epsilon)
