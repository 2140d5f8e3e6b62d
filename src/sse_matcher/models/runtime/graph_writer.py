"""Writes an ONNX graph node by node. Only a first start imports it, since the graphs are cached."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from onnx import NodeProto, TensorProto, helper, numpy_helper

from sse_matcher.arrays import Array

RUNTIME = "com.microsoft"
"""The domain of ONNX Runtime's own operators."""

Operand = str | float | list[int] | Array
"""A node's output by its name, or a constant."""


def lstm_weights(weights: Mapping[str, Array], directions: Sequence[str]) -> list[Array]:
    """A torch LSTM's weights as ONNX's takes them. A direction is a name, with {} for a part such as `weight_ih`."""

    def stacked(part: str) -> Array:
        enter, forget, cell, leave = np.split(np.array([weights[name.format(part)] for name in directions]), 4, 1)
        return np.concatenate([enter, leave, forget, cell], 1)

    return [stacked("weight_ih"), stacked("weight_hh"), np.hstack([stacked("bias_ih"), stacked("bias_hh")])]


class GraphWriter:
    def __init__(self) -> None:
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def nodes_of(self, kind: str, inputs: list[Operand], count: int, **attributes: Any) -> list[str]:
        outputs = [f"{kind}{len(self._nodes)}.{place}" for place in range(count)]
        self._nodes.append(helper.make_node(kind, [self._name(each) for each in inputs], outputs, **attributes))
        return outputs

    def __call__(self, kind: str, *inputs: Operand, **attributes: Any) -> str:
        return self.nodes_of(kind, list(inputs), 1, **attributes)[0]

    def finished(self, inputs: Mapping[str, list[int | None]], *outputs: str) -> Array:
        """The file's bytes. `inputs` has the shapes of the inputs, which like the outputs are 32-bit floats."""
        firsts = [helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name, shape in inputs.items()]
        lasts = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, "graph", firsts, lasts, self._constants)
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME, 1)]
        model = helper.make_model(graph, opset_imports=operators, ir_version=8)
        return np.frombuffer(model.SerializeToString(), np.uint8)

    def _name(self, value: Operand) -> str:
        if isinstance(value, str):
            return value
        array = np.asarray(value, np.int64 if isinstance(value, list) else None)
        array = array.astype(np.float32) if array.dtype.kind == "f" else array
        self._constants.append(numpy_helper.from_array(array, f"constant{len(self._constants)}"))
        return self._constants[-1].name
