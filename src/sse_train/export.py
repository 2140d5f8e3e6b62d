"""Writes a model's two halves as ONNX graphs into its folder."""

from __future__ import annotations

import tempfile
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor, nn

from sse_matcher.errors import MatcherError
from sse_matcher.models.exported import GRAPHS, WEIGHTS_KEY, Exported, Graph, weights_digest
from sse_matcher.models.folder import load_model
from sse_matcher.models.network import PairNetwork
from sse_matcher.models.pair import PairModel

_TRACED = ["take the cup from the table to the sink", "open the door now"]
_CHECKED = ["stop", "go left", "把门打开", "put the red box on the top shelf by the window " * 5 + "please"]
_TOLERANCE = 1e-4


class _Method(nn.Module):
    def __init__(self, network: PairNetwork[Any], method: Callable[..., Any]) -> None:
        super().__init__()
        self.network, self._method = network, method

    def forward(self, *inputs: Tensor) -> Any:
        return self._method(*inputs)


@torch.no_grad()
def export_model(folder: Path) -> None:
    """The graphs are written only if they score like the network on sentences of other lengths."""
    network = load_model(folder, torch.device("cpu"))
    if network.token_vectors is not None:
        raise MatcherError(f"{folder}: a model with an encoder cannot be exported. It works as it is, with torch.")
    read = network.read(_TRACED)
    inputs = network.inputs(read, network.span(max(map(network.length, read))))
    half = network.encode(*inputs)

    def compare(*parts: Tensor) -> Tensor:
        return network.compare(parts[: len(half)], parts[len(half) :])

    graphs = [
        _graph(_Method(network, network.encode), inputs, weights_digest(folder)),
        _graph(_Method(network, compare), [*half, *(part.clone() for part in half)], weights_digest(folder)),
    ]
    pairs = [(first, second) for first in _CHECKED for second in _CHECKED]
    models = PairModel(network), PairModel(Exported(network, *map(Graph, graphs)))
    for batch in (pairs, pairs[:1], pairs[3:4]):
        wanted, got = (torch.tensor(model.score(batch)) for model in models)
        if not torch.allclose(wanted, got, atol=_TOLERANCE):
            raise MatcherError(f"{folder}: the exported graphs score differently. The folder works as it is.")
    try:
        for name, graph in zip(GRAPHS, graphs, strict=True):
            (folder / name).write_bytes(graph)
    except OSError as error:
        raise MatcherError(f"{folder}: cannot be written ({error}). Export a copy of the folder.") from error


def _graph(module: nn.Module, inputs: Sequence[Tensor], digest: str) -> bytes:
    names = [f"input{place}" for place in range(len(inputs))]
    # The first three axes hold the sentences and their time, in every network.
    axes = {
        name: {axis: f"{name}_{axis}" for axis in range(min(3, t.ndim))} for name, t in zip(names, inputs, strict=True)
    }
    with warnings.catch_warnings(), tempfile.TemporaryDirectory() as scratch:
        warnings.simplefilter("ignore")
        file = Path(scratch, "graph.onnx").as_posix()
        # The tracing exporter, which needs no further package and keeps an LSTM's length free.
        torch.onnx.export(
            module.eval(), tuple(inputs), file, input_names=names, dynamic_axes=axes, opset_version=17, dynamo=False
        )
        graph = onnx.load(file)
    onnx.helper.set_model_props(graph, {WEIGHTS_KEY: digest})
    return graph.SerializeToString()
