"""The systems that ours is measured against, each set up for speed. They run in environments of their own."""

from __future__ import annotations

import json
import re
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from timed_process import Answerer

BASELINE, ONNX, SETFIT = "sentence-transformers", "sentence-transformers-int8", "SetFit"
_TASK = "task.json"
_SETFIT_STEPS = 2000
_CPU_BATCH, _GPU_BATCH = 16, 128
"""A batch is padded to its longest sentence, and a CPU pays for the padding."""


class Task(NamedTuple):
    language: str
    encoder: str
    """A folder, so that no start waits for the hub."""
    texts: list[str]
    intents: list[str]
    threads: int
    training_seconds: float = 0

    def save(self, folder: Path) -> None:
        (folder / _TASK).write_text(json.dumps(self), "utf-8")


def load(name: str, folder: Path, device: str) -> Answerer:
    """A first start leaves the bank's embeddings, or the trained model, in `folder` for the next."""
    return PEERS[name](Task(*json.loads((folder / _TASK).read_text("utf-8"))), folder, device)


def _sentence_transformers(task: Task, folder: Path, device: str) -> Answerer:
    import torch
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer(task.encoder, device=device)
    if device == "cpu":
        return _nearest(model, task, folder, _CPU_BATCH)
    torch.backends.cuda.enable_cudnn_sdp(False)  # cuDNN's attention would compile anew for each length of sentence.
    return _nearest(model.half(), task, folder, _GPU_BATCH)


def _onnx(task: Task, folder: Path, device: str) -> Answerer:
    import onnxruntime
    import torch
    from sentence_transformers import SentenceTransformer

    session = onnxruntime.SessionOptions()
    session.intra_op_num_threads = task.threads
    torch.set_num_threads(1)  # It only pools here, and its threads would spin on the cores that ONNX Runtime needs.
    options = {"provider": "CPUExecutionProvider", "session_options": session}
    model = SentenceTransformer(task.encoder, device="cpu", backend="onnx", model_kwargs=options)
    return _nearest(model, task, folder, _CPU_BATCH)


def _nearest(model: Any, task: Task, folder: Path, batch: int) -> Answerer:
    import torch

    saved = folder / "embeddings.pt"
    # All in torch: a NumPy product after each call would set two thread pools against each other.
    options: dict[str, Any] = {"convert_to_tensor": True, "normalize_embeddings": True, "show_progress_bar": False}
    if not saved.exists():
        torch.save(model.encode(task.texts, **options), saved)
    bank = torch.load(saved)
    return Answerer(
        lambda text: task.intents[int((bank @ model.encode(text, **options)).argmax())],
        lambda texts: (model.encode(texts, batch_size=batch, **options) @ bank.T).argmax(1).tolist(),
    )


def _semantic_router(task: Task, folder: Path, device: str) -> Answerer:
    import asyncio

    import numpy as np
    from semantic_router import IndexedRouter
    from semantic_router.encoders import HuggingFaceEncoder
    from semantic_router.index import LocalIndex

    class Inline(HuggingFaceEncoder):
        """The router's plain call hands each step to a worker thread. Awaited with this, all stays on one."""

        async def acall(self, docs: list[str]) -> list[list[float]]:
            return self(docs)

    encoder, index, saved = Inline(name=task.encoder, device=device), LocalIndex(), folder / "embeddings.npy"
    if not saved.exists():
        np.save(saved, np.array(encoder(task.texts), np.float32))
    # Rows of float32, as lists would make the index twice as large.
    index.add(embeddings=list(np.load(saved)), routes=task.intents, utterances=task.texts)
    # On the dev splits the sum of the nearest five is 5 to 8 points better than their mean, which is the default.
    router, loop = IndexedRouter(encoder, index=index, aggregation="sum"), asyncio.new_event_loop()
    return Answerer(lambda text: loop.run_until_complete(router.acall(text)).name or "")


def _hassil(task: Task, folder: Path, device: str) -> Answerer:
    from hassil import Intents, recognize
    from hassil.util import remove_punctuation

    sentences = defaultdict(list)
    for text, intent in zip(task.texts, task.intents, strict=True):
        sentences[intent].append(re.sub(r"[\\()\[\]{}<>|;]", " ", remove_punctuation(text)))
    intents = Intents.from_dict(
        {
            "language": task.language,
            "settings": {"ignore_whitespace": task.language == "zh"},
            "intents": {intent: {"data": [{"sentences": own}]} for intent, own in sentences.items()},
        }
    )
    return Answerer(lambda text: result.intent.name if (result := recognize(text, intents)) else "")


def _setfit(task: Task, folder: Path, device: str) -> Answerer:
    from setfit import SetFitModel

    saved = folder / "model"
    if not saved.exists():
        # On the dev splits this head is 3 to 10 points better than one with the default C of 1.
        head = {"C": 10, "max_iter": 300}
        untrained = SetFitModel.from_pretrained(
            task.encoder, device=device, head_params=head, normalize_embeddings=True
        )
        _train(untrained, task, folder)
        untrained.save_pretrained(str(saved))
    model = SetFitModel.from_pretrained(str(saved), device=device)
    return Answerer(lambda text: str(model.predict([text], show_progress_bar=False)[0]))


def _train(model: Any, task: Task, folder: Path) -> None:
    from datasets import Dataset
    from setfit import Trainer, TrainingArguments
    from transformers import TrainerCallback

    class Budget(TrainerCallback):
        def on_train_begin(self, *_: Any, **__: Any) -> None:
            self.deadline = time.monotonic() + task.training_seconds

        def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
            control.should_training_stop |= time.monotonic() > self.deadline

    # The multilingual word table is four fifths of the weights, and updating it would take most of the budget.
    model.model_body[0].auto_model.get_input_embeddings().requires_grad_(False)
    arguments = TrainingArguments(
        output_dir=str(folder), max_steps=_SETFIT_STEPS, warmup_proportion=0.01, save_strategy="no", report_to="none"
    )
    examples = Dataset.from_dict({"text": task.texts, "label": task.intents})
    Trainer(model=model, args=arguments, train_dataset=examples, callbacks=[Budget()]).train()


PEERS: dict[str, Callable[[Task, Path, str], Answerer]] = {
    BASELINE: _sentence_transformers,
    ONNX: _onnx,
    "semantic-router": _semantic_router,
    "hassil": _hassil,
    SETFIT: _setfit,
}
