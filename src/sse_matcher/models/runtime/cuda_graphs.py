"""CUDA graphs. A small network spends its time launching kernels, and a graph launches them all at once."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Sequence

import torch
from torch import Tensor


class Replayed:
    """A function of tensors whose rows do not affect each other. Only the GPU's default stream may use its results."""

    def __init__(self, run: Callable[..., Tensor], examples: Iterable[Sequence[Tensor]], device: torch.device) -> None:
        """Each example stands for inputs of its shape, and for those with fewer rows. Give the smaller ones first."""
        self._run, self._device, self._lock = run, device, threading.Lock()
        with torch.cuda.device(device), torch.inference_mode():
            pool, stream = torch.cuda.graph_pool_handle(), torch.cuda.Stream()
            self._graphs = []
            for example in examples:
                given, graph = [each.to(device, copy=True) for each in example], torch.cuda.CUDAGraph()
                torch.cuda.synchronize()
                with torch.cuda.stream(stream):
                    run(*given)  # The libraries set themselves up in a first run, which cannot be recorded.
                # Another thread may be matching meanwhile.
                with torch.cuda.graph(graph, pool, stream, capture_error_mode="thread_local"):
                    self._graphs.append((graph, given, run(*given)))

    @torch.inference_mode()
    def __call__(self, *inputs: Tensor) -> Tensor:
        """Inputs that no example stands for are run as usual."""
        count, *shape = inputs[0].shape
        for graph, given, result in self._graphs:
            rows, *own = given[0].shape
            if count <= rows and shape == own:
                with self._lock:  # The graphs share their working memory.
                    for place, each in zip(given, inputs, strict=True):
                        place[:count].copy_(each)
                    graph.replay()
                    return result[:count].clone()
        return self._run(*(each.to(self._device) for each in inputs))
