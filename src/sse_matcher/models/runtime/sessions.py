"""Starts ONNX Runtime the one way in which the engine uses it."""

from __future__ import annotations

from functools import cache

import onnxruntime

from sse_matcher.arrays import Array
from sse_matcher.files.shipped import shipped


def session(graph: bytes) -> onnxruntime.InferenceSession:
    """It runs on the caller's thread alone: the graphs are small, and a pool would spin between utterances."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.log_severity_level = 4  # An error is raised too.
    # The fused form is slower than its two parts.
    skipped = ["SkipLayerNormFusion"]
    running = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"], disabled_optimizers=skipped)
    # It would keep a second copy of the weights, only to start again with another provider.
    running.disable_fallback()
    running._model_bytes = None
    return running


@cache
def _shipped_session(name: str) -> tuple[onnxruntime.InferenceSession, list[str]]:
    running = session(shipped(name).read_bytes())
    return running, [each.name for each in running.get_inputs()]


def run_shipped(name: str, *inputs: Array) -> Array:
    """A graph of models/ on a batch of one. These are so small that a GPU would only add its delay."""
    running, names = _shipped_session(name)
    return running.run(None, {name: each[None] for name, each in zip(names, inputs, strict=True)})[0][0]
