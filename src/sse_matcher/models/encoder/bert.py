"""BERT's forward pass and nothing else. On one short sentence it takes half the time that transformers does."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import gelu, layer_norm, scaled_dot_product_attention

from sse_matcher.models.encoder.pretrained import KINDS, MATRICES, NORMS, PLACES, WORDS
from sse_matcher.models.encoder.weights import Weights

Affine = tuple[Tensor, Tensor]
"""Weights and biases."""


class Bert:
    def __init__(self, config: Mapping[str, Any], weights: Path, device: torch.device) -> None:
        read = Weights(weights)

        def stored(name: str) -> Tensor:
            return torch.from_numpy(read(name)).to(device)

        def affine(*names: str) -> Affine:
            weight, bias = (torch.cat([stored(f"{name}.{part}") for name in names]) for part in ("weight", "bias"))
            # With few rows, a product is much faster if the matrix is laid out input first.
            return weight.t().contiguous(), bias

        def of_layers(parts: Mapping[str, tuple[str, ...]]) -> dict[str, Affine]:
            return {
                f"{layer}.{name}": affine(*(f"encoder.layer.{layer}.{part}" for part in own))
                for layer in range(self.depth)
                for name, own in parts.items()
            }

        self.depth: int = config["num_hidden_layers"]
        self.words, self.places = stored(WORDS), stored(PLACES) + stored(KINDS)[0]
        self.matrices, self.norms = of_layers(MATRICES), {"first": affine("embeddings.LayerNorm"), **of_layers(NORMS)}
        self._heads, self._epsilon = config["num_attention_heads"], config.get("layer_norm_eps", 1e-12)

    def change(self, factors: Mapping[str, Tensor]) -> None:
        """Add to each matrix the product of its two factors, NAME.down and NAME.up."""
        for name, (weight, _) in self.matrices.items():
            weight.addmm_(factors[f"{name}.down"].to(weight), factors[f"{name}.up"].to(weight))

    def halve(self) -> None:
        self.words, self.places = self.words.half(), self.places.half()
        for affines in (self.matrices, self.norms):
            affines.update({name: (weight.half(), bias.half()) for name, (weight, bias) in affines.items()})

    def __call__(self, ids: Tensor, mask: Tensor | None = None) -> list[Tensor]:
        """From (sentence, token) to each layer's states, (sentence, token, width)."""
        states, layers = self.embedded(ids), []
        visible = None if mask is None else mask.bool()[:, None, None]
        for layer in range(self.depth):
            states = self.norm(self.fed(self.attended(states, layer, visible), layer), f"{layer}.fed")
            layers.append(states)
        return layers

    def embedded(self, ids: Tensor) -> Tensor:
        return self.norm(self.words[ids] + self.places[: ids.shape[1]], "first")

    def attended(self, states: Tensor, layer: int, visible: Tensor | None = None) -> Tensor:
        projected = self.linear(states.flatten(0, 1), f"{layer}.project")
        query, key, value = projected.view(*states.shape[:2], 3, self._heads, -1).permute(2, 0, 3, 1, 4)
        mixed = scaled_dot_product_attention(query, key, value, visible).transpose(1, 2).flatten(2).flatten(0, 1)
        return self.norm(self.linear(mixed, f"{layer}.merge").view_as(states) + states, f"{layer}.attended")

    def fed(self, states: Tensor, layer: int) -> Tensor:
        """Before its norm."""
        wide = gelu(self.linear(states.flatten(0, -2), f"{layer}.widen"))
        return self.linear(wide, f"{layer}.narrow").view_as(states) + states

    def linear(self, states: Tensor, name: str) -> Tensor:
        weight, bias = self.matrices[name]
        return torch.addmm(bias, states, weight)

    def norm(self, states: Tensor, name: str) -> Tensor:
        return layer_norm(states, states.shape[-1:], *self.norms[name], self._epsilon)
