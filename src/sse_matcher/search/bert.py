"""BERT's forward pass and nothing else. On one short sentence it takes half the time that transformers does."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn.functional import gelu, layer_norm, scaled_dot_product_attention

_Affine = tuple[Tensor, Tensor]
"""Weights and biases."""


def is_plain_bert(config: Mapping[str, Any]) -> bool:
    form = config.get("model_type"), config.get("hidden_act"), config.get("position_embedding_type", "absolute")
    return form == ("bert", "gelu", "absolute") and not config.get("is_decoder")


class Bert:
    def __init__(self, config: Mapping[str, Any], weights: Path, device: torch.device) -> None:
        # The file is mapped, so on a CPU only the rows of the words that are met come into memory.
        stored = {_modern(name): tensor for name, tensor in load_file(weights).items()}

        def affine(*names: str) -> _Affine:
            weight, bias = (torch.cat([stored[f"{name}.{part}"] for name in names]) for part in ("weight", "bias"))
            # With few rows, a product is much faster if the matrix is laid out input first.
            return weight.t().to(device, torch.float32).contiguous(), bias.to(device, torch.float32)

        self._words = stored["embeddings.word_embeddings.weight"].to(device)
        places = stored["embeddings.position_embeddings.weight"].float()
        self._places = (places + stored["embeddings.token_type_embeddings.weight"][0]).to(device)
        self._first_norm = affine("embeddings.LayerNorm")
        rest = "attention.output.dense attention.output.LayerNorm intermediate.dense output.dense output.LayerNorm"
        self._layers = [
            [
                affine(*(f"encoder.layer.{layer}.attention.self.{name}" for name in ("query", "key", "value"))),
                *(affine(f"encoder.layer.{layer}.{name}") for name in rest.split()),
            ]
            for layer in range(config["num_hidden_layers"])
        ]
        self._heads, self._epsilon = config["num_attention_heads"], config.get("layer_norm_eps", 1e-12)

    def __call__(self, ids: Tensor, mask: Tensor) -> Tensor:
        """From (sentence, token) to the last layer's states, (sentence, token, width)."""
        count, length = ids.shape
        states = self._norm((self._words[ids] + self._places[:length]).flatten(0, 1), self._first_norm)
        visible = mask.bool()[:, None, None]
        for project, merge, attention_norm, widen, narrow, output_norm in self._layers:
            query, key, value = _linear(states, project).view(count, length, 3, self._heads, -1).permute(2, 0, 3, 1, 4)
            attended = scaled_dot_product_attention(query, key, value, visible).transpose(1, 2).reshape(states.shape)
            states = self._norm(_linear(attended, merge).add_(states), attention_norm)
            states = self._norm(_linear(gelu(_linear(states, widen)), narrow).add_(states), output_norm)
        return states.view(count, length, -1)

    def _norm(self, states: Tensor, affine: _Affine) -> Tensor:
        return layer_norm(states, states.shape[1:], *affine, self._epsilon)


def _linear(states: Tensor, affine: _Affine) -> Tensor:
    return torch.addmm(affine[1], states, affine[0])


def _modern(name: str) -> str:
    """The first BERT models named their weights differently."""
    return name.removeprefix("bert.").replace("Norm.gamma", "Norm.weight").replace("Norm.beta", "Norm.bias")
