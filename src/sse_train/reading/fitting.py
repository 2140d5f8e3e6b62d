"""What the two networks' training shares: the loop, its checkpoints and the export."""

from __future__ import annotations

import io
import random
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from sse_matcher.files.storage import replacing, write_whole

Example = TypeVar("Example", bound=Sequence[Any])
"""A tuple whose first part has one row for each token."""
_BATCH, _RATE, _DECAY = 48, 3e-3, 0.05
_LARGE = 1024


def kept(file: Path, make: Callable[[], list[Example]]) -> list[Example]:
    """Reading the sentences takes longer than learning from them, so a run that is started again skips it."""
    if not file.is_file():
        examples = make()
        with replacing(file) as draft:
            torch.save(examples, draft, pickle_protocol=5)
        return examples
    return torch.load(file, weights_only=False)


def batches(examples: Sequence[Example], chance: random.Random) -> Iterator[list[Example]]:
    """Each has sentences of one length, so that an LSTM reads no padding."""
    by_length = defaultdict(list)
    for example in chance.sample(examples, len(examples)):
        by_length[len(example[0])].append(example)
    cut = [own[start : start + _BATCH] for own in by_length.values() for start in range(0, len(own), _BATCH)]
    yield from chance.sample(cut, len(cut))


def fit(
    network: nn.Module,
    examples: Sequence[Example],
    loss: Callable[[list[Example]], Tensor],
    epochs: int,
    report: Callable[[], str],
) -> None:
    """`loss` is a sum over the batch."""
    chance, optimiser = random.Random(0), torch.optim.AdamW(network.parameters(), weight_decay=_DECAY, fused=True)
    seen, total = 0, epochs * len(examples)
    for epoch in range(1, epochs + 1):
        network.train()
        for batch in batches(examples, chance):
            optimiser.param_groups[0]["lr"] = _RATE * min(0.05 + seen / total / 0.04, 1 - seen / total)
            optimiser.zero_grad()
            (loss(batch) / _BATCH).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 2.0)
            optimiser.step()
            seen += len(batch)
        network.eval()
        with torch.no_grad():
            print(f"epoch {epoch}: {report()}", flush=True)


def export(module: nn.Module, inputs: Sequence[Tensor], file: Path) -> None:
    """For a batch of one, of any length. Large weights are stored in 16 bits, and widened as the graph loads."""
    names, buffer = [f"input{place}" for place in range(len(inputs))], io.BytesIO()
    axes = {name: {1: f"{name}_length"} for name, each in zip(names, inputs, strict=True) if each.ndim > 2}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        target: Any = buffer  # It takes a stream, whatever its annotation says.
        torch.onnx.export(
            module.eval(), tuple(inputs), target, input_names=names, dynamic_axes=axes, opset_version=17, dynamo=False
        )
    model = onnx.load_from_string(buffer.getvalue())
    for weight in model.graph.initializer:
        values, name = onnx.numpy_helper.to_array(weight), weight.name
        if values.dtype == np.float32 and values.size > _LARGE:
            weight.CopyFrom(onnx.numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            model.graph.node.insert(0, onnx.helper.make_node("Cast", [weight.name], [name], to=onnx.TensorProto.FLOAT))
    write_whole(file, model.SerializeToString())
