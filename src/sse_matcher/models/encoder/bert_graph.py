"""Writes BERT's layers as an ONNX graph with 8-bit weights. A tuned encoder's changes go in before they are rounded.

`bert.py` is the same network, but exporting that for each encoder would take torch, which a plain install lacks.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file

from sse_matcher.arrays import Array, in_8_bits
from sse_matcher.models.encoder.pretrained import MATRICES, changing, tapped_layers
from sse_matcher.models.runtime.graph_writer import RUNTIME, GraphWriter

INPUT = "embedded"


def bert_graph(config: Mapping[str, Any], weights: Callable[[str], Array], changes: Path | None, bits: int) -> Array:
    """From one sentence's embedded tokens, (1, token, width), to the last layer's states and the tapped ones."""
    graph, layers = _Writer(config, weights, changes, bits), []
    states = graph.norm(INPUT, "embeddings.LayerNorm")
    for layer in range(config["num_hidden_layers"]):
        thirds = graph.nodes_of("Split", [graph.linear(states, layer, "project")], 3, axis=-1)
        attended = graph("MultiHeadAttention", *thirds, domain=RUNTIME, num_heads=config["num_attention_heads"])
        states = graph("Add", graph.linear(attended, layer, "merge"), states)
        states = graph.norm(states, f"encoder.layer.{layer}.attention.output.LayerNorm")
        wide = graph("Gelu", graph.linear(states, layer, "widen"), domain=RUNTIME)
        states = graph("Add", graph.linear(wide, layer, "narrow"), states)
        states = graph.norm(states, f"encoder.layer.{layer}.output.LayerNorm")
        layers.append(states)
    tapped = graph("Concat", *(layers[layer] for layer in tapped_layers(len(layers))), axis=-1)
    return graph.finished({INPUT: [1, None, config["hidden_size"]]}, states, tapped)


def probe_graph(width: int) -> Array:
    """Gives ones for a token of ones, by the largest 8-bit products that there are."""
    graph = GraphWriter()
    codes, scales = np.full((width, width), 127, np.int8), np.full(width, 1 / 127 / width, np.float32)
    product = graph("DynamicQuantizeMatMul", INPUT, codes, scales, domain=RUNTIME)
    return graph.finished({INPUT: [1, None, width]}, product)


class _Writer(GraphWriter):
    def __init__(
        self, config: Mapping[str, Any], weights: Callable[[str], Array], changes: Path | None, bits: int
    ) -> None:
        super().__init__()
        self._config, self._weights, self._changes, self._bits = config, weights, changes, bits
        with changing(changes):
            self._factors = load_file(changes) if changes else {}

    def norm(self, states: str, name: str) -> str:
        affine = self._weights(f"{name}.weight"), self._weights(f"{name}.bias")
        return self("LayerNormalization", states, *affine, epsilon=self._config.get("layer_norm_eps", 1e-12))

    def linear(self, states: str, layer: int, name: str) -> str:
        weight, bias = (
            np.concatenate([self._weights(f"encoder.layer.{layer}.{matrix}.{part}") for matrix in MATRICES[name]]).T
            for part in ("weight", "bias")
        )
        if self._changes:
            with changing(self._changes):
                down, up = (self._factors[f"{layer}.{name}.{part}"].astype(np.float32) for part in ("down", "up"))
                weight += down @ up
        codes, scales = in_8_bits(weight.T, self._bits)
        zero = np.zeros((), np.int8)
        if name in ("project", "merge"):
            return self("DynamicQuantizeMatMul", states, codes.T, scales, zero, bias, domain=RUNTIME)
        # Here a few tokens have very large states. With one scale for the sentence, the others would be rounded away.
        size = self("ReduceMax", self("Abs", states), axes=[-1])
        product = self("DynamicQuantizeMatMul", self("Div", states, size), codes.T, scales, zero, domain=RUNTIME)
        return self("Add", self("Mul", product, size), bias)
