"""Runs the project's own parser in ONNX Runtime, from its weights alone.

`network.py` is the definition, and exporting it would take torch, which a plain install lacks.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from sse_matcher.arrays import Array
from sse_matcher.models.runtime.graph_writer import GraphWriter, lstm_weights
from sse_matcher.models.runtime.sessions import session
from sse_matcher.models.sscnn.parser.batches import BatchParser
from sse_matcher.models.sscnn.parser.decode import best_heads
from sse_matcher.models.sscnn.parser.stored import FARTHEST, LEAK, WEIGHTS, BiaffineConfig, reading


class CpuParser(BatchParser):
    def __init__(self, folder: Path) -> None:
        with reading(folder) as (config, features):
            super().__init__(features)
            weights = {name: each.astype(np.float32) for name, each in load_file(folder / WEIGHTS).items()}
            self._table = weights["embedding.weight"]
            if len(self._table) != len(features) + 1:
                raise ValueError("its weights belong to another vocabulary")
            graph = _graph(config, weights)
            try:
                self._run = session(graph.tobytes()).run
                self._arcs([["a"]])
            except Exception as error:  # ONNX Runtime's errors have no base class of their own.
                raise ValueError("its weights are not those of the network that its settings describe") from error

    def _arcs(self, sentences: Sequence[Sequence[str]]) -> tuple[list[list[int]], list[list[int]]]:
        vectors = self._table[self._feature_rows(sentences)]
        words = np.concatenate([vectors[:, :, 0], vectors[:, :, 1:].sum(2)], -1)
        arcs, distances, forms, priors, as_head = self._run(None, {"words": words})
        places = np.arange(words.shape[1])
        arcs += distances[:, places[:, None], (places - places[:, None]).clip(-FARTHEST, FARTHEST) + FARTHEST]
        heads = np.array([best_heads(scores) for scores in arcs])
        chosen = np.take_along_axis(as_head, np.where(heads < 0, places, heads)[..., None], 1)
        relations = np.einsum("swrk,swk->swr", forms.reshape(*priors.shape, -1), chosen) + priors
        return heads.tolist(), relations.argmax(-1).tolist()


def _graph(config: BiaffineConfig, weights: Mapping[str, Array]) -> Array:
    """From (sentence, word, width) to all that does not depend on the choice of heads."""
    g = GraphWriter()

    def linear(states: str, name: str) -> str:
        return g("Add", g("MatMul", states, weights[f"{name}.weight"].T), weights[f"{name}.bias"])

    states = g("Transpose", "words", perm=[1, 0, 2])
    for layer in range(config.depth):
        own = lstm_weights(weights, [f"lstm.{{}}_l{layer}{way}" for way in ("", "_reverse")])
        both = g("LSTM", states, *own, hidden_size=config.hidden, direction="bidirectional")
        states = g("Reshape", g("Transpose", both, perm=[0, 2, 1, 3]), [0, 0, -1])
    roles = g("LeakyRelu", linear(g("Transpose", states, perm=[1, 0, 2]), "roles"), alpha=LEAK)
    sizes = [config.arc, config.arc, config.relation, config.relation]
    dependent, head, related, as_head = g.nodes_of("Split", [roles, sizes], 4, axis=2)
    arcs = g("MatMul", linear(dependent, "arc_form"), g("Transpose", head, perm=[0, 2, 1]))
    others = linear(dependent, "distance"), linear(related, "relation_form"), linear(related, "relation_prior")
    return g.finished({"words": [None, None, 2 * config.embedding]}, arcs, *others, as_head)
