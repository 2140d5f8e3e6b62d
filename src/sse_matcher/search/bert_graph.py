"""Writes BERT's layers as an ONNX graph with 8-bit weights. A tuned encoder's changes go in before they are rounded."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from onnx import NodeProto, TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

from sse_matcher.arrays import Array, in_8_bits
from sse_matcher.search.pretrained import MATRICES, changing

INPUT = "embedded"
_RUNTIME = "com.microsoft"
"""The domain of ONNX Runtime's own operators."""


def bert_graph(config: Mapping[str, Any], weights: Callable[[str], Array], changes: Path | None) -> bytes:
    """From one sentence's embedded tokens, (1, token, width), to the last layer's states."""
    graph = _Writer(config, weights, changes)
    states = graph.norm(INPUT, "embeddings.LayerNorm")
    for layer in range(config["num_hidden_layers"]):
        thirds = graph.nodes_of("Split", [graph.linear(states, layer, "project")], 3, axis=-1)
        attended = graph.node("MultiHeadAttention", *thirds, domain=_RUNTIME, num_heads=config["num_attention_heads"])
        states = graph.node("Add", graph.linear(attended, layer, "merge"), states)
        states = graph.norm(states, f"encoder.layer.{layer}.attention.output.LayerNorm")
        wide = graph.node("Gelu", graph.linear(states, layer, "widen"), domain=_RUNTIME)
        states = graph.node("Add", graph.linear(wide, layer, "narrow"), states)
        states = graph.norm(states, f"encoder.layer.{layer}.output.LayerNorm")
    return graph.finished(states)


def probe_graph(width: int) -> bytes:
    """Gives ones for a token of ones, by the largest 8-bit products that there are."""
    graph = _Writer({"hidden_size": width}, lambda _: np.empty(0), None)
    codes, scales = np.full((width, width), 127, np.int8), np.full(width, 1 / 127 / width, np.float32)
    return graph.finished(graph.node("DynamicQuantizeMatMul", INPUT, codes, scales, domain=_RUNTIME))


class _Writer:
    def __init__(self, config: Mapping[str, Any], weights: Callable[[str], Array], changes: Path | None) -> None:
        self._config, self._weights, self._changes = config, weights, changes
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []
        with changing(changes):
            self._factors = load_file(changes) if changes else {}

    def nodes_of(self, kind: str, inputs: list[str | Array], count: int, **attributes: Any) -> list[str]:
        outputs = [f"{kind}{len(self._nodes)}.{place}" for place in range(count)]
        self._nodes.append(helper.make_node(kind, [self._name(each) for each in inputs], outputs, **attributes))
        return outputs

    def node(self, kind: str, *inputs: str | Array, **attributes: Any) -> str:
        return self.nodes_of(kind, list(inputs), 1, **attributes)[0]

    def norm(self, states: str, name: str) -> str:
        affine = self._weights(f"{name}.weight"), self._weights(f"{name}.bias")
        return self.node("LayerNormalization", states, *affine, epsilon=self._config.get("layer_norm_eps", 1e-12))

    def linear(self, states: str, layer: int, name: str) -> str:
        weight, bias = (
            np.concatenate([self._weights(f"encoder.layer.{layer}.{matrix}.{part}") for matrix in MATRICES[name]]).T
            for part in ("weight", "bias")
        )
        if self._changes:
            with changing(self._changes):
                down, up = (self._factors[f"{layer}.{name}.{part}"].astype(np.float32) for part in ("down", "up"))
                weight += down @ up
        codes, scales = in_8_bits(weight.T)
        # A few tokens have very large states. With one scale for the sentence, the others would be rounded away.
        size = self.node("ReduceMax", self.node("Abs", states), axes=[-1])
        product = self.node("DynamicQuantizeMatMul", self.node("Div", states, size), codes.T, scales, domain=_RUNTIME)
        return self.node("Add", self.node("Mul", product, size), bias)

    def finished(self, output: str) -> bytes:
        shape: list[int | str] = [1, "tokens", self._config["hidden_size"]]
        first, last = (helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name in (INPUT, output))
        graph = helper.make_graph(self._nodes, "bert", [first], [last], self._constants)
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=8).SerializeToString()

    def _name(self, value: str | Array) -> str:
        if isinstance(value, str):
            return value
        self._constants.append(numpy_helper.from_array(value, f"constant{len(self._constants)}"))
        return self._constants[-1].name
