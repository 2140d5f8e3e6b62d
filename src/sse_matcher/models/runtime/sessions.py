"""Starts ONNX Runtime the one way in which the engine uses it."""

from __future__ import annotations

import onnxruntime


def session(graph: bytes, widen: bool = False) -> onnxruntime.InferenceSession:
    """It runs on the caller's thread alone: the graphs are small, and a pool would spin between utterances.

    `widen` makes 8-bit products safe on a CPU whose quick instructions overflow, at half the speed.
    """
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.log_severity_level = 4  # An error is raised too.
    options.add_session_config_entry("session.x64quantprecision", str(int(widen)))
    # The fused form is slower than its two parts.
    skipped = ["SkipLayerNormFusion"]
    running = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"], disabled_optimizers=skipped)
    # It would keep a second copy of the weights, only to start again with another provider.
    running.disable_fallback()
    running._model_bytes = None
    return running
