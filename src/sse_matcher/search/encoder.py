"""A pretrained sentence encoder."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor

from sse_matcher.errors import MatcherError
from sse_matcher.search.bert import Bert, is_plain_bert
from sse_matcher.search.hub import POOLING, encoder_folder

TOPICS = "topics"
_BATCH = 64


class Encoder:
    def __init__(self, name: str, device: torch.device, changes: Path | None = None) -> None:
        """`changes` is a tuned encoder's file for this one."""
        folder, self._device = encoder_folder(name), device
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            config = json.loads((folder / "config.json").read_text("utf-8"))
            self.model = (
                Bert(config, folder / "model.safetensors", device) if is_plain_bert(config) else _other(folder, device)
            )
            pooling = json.loads((folder / POOLING).read_text("utf-8")) if (folder / POOLING).is_file() else {}
        except Exception as error:  # tokenizers raises the base class.
            cause = " ".join(str(error).split())[:160]
            raise MatcherError(
                f'encoder "{name}" cannot be loaded from {folder} ({cause}). Fetch it again, or use another.'
            ) from error
        self._kept: dict[str, Tensor] = {}
        self.topics: Tensor | None = None
        """The mean vectors of the things that people say to robots, where a tuned encoder has them."""
        if changes:
            self._change(changes)
        self._first_token = bool(pooling.get("pooling_mode_cls_token")) or pooling.get("pooling_mode") == "cls"
        self._tokenizer.enable_padding(pad_id=config.get("pad_token_id") or 0)
        # RoBERTa's family keeps two positions for itself.
        self._tokenizer.enable_truncation(config.get("max_position_embeddings", 512) - 2)

    def _change(self, file: Path) -> None:
        try:
            if not isinstance(self.model, Bert):
                raise ValueError("its base is no plain BERT")
            stored = load_file(file)
            self.model.change(stored)
            self.topics = stored[TOPICS].to(self._device, torch.float32) if TOPICS in stored else None
        except (OSError, ValueError, KeyError, RuntimeError, SafetensorError) as error:
            cause = f"{error} is missing" if isinstance(error, KeyError) else " ".join(str(error).split())[:160]
            raise MatcherError(
                f"{file}: the tuned encoder cannot be read ({cause}). "
                "Copy the whole folder that `sse-train adapt` wrote, or run that again."
            ) from error

    @torch.inference_mode()
    def encode(self, texts: Sequence[str]) -> Tensor:
        """One unit vector for each text."""
        order = sorted(range(len(texts)), key=lambda place: len(texts[place]))
        batches = [order[start : start + _BATCH] for start in range(0, len(order), _BATCH)]
        vectors = torch.cat([self.encode_batch([texts[place] for place in batch]) for batch in batches])
        return vectors[torch.tensor(order, device=self._device).argsort()]

    def encode_bank(self, texts: Sequence[str]) -> Tensor:
        """Like `encode`, but the next call encodes only the texts that this one did not have."""
        new = [text for text in dict.fromkeys(texts) if text not in self._kept]
        known = {**self._kept, **dict(zip(new, self.encode(new) if new else (), strict=True))}
        self._kept = {text: known[text] for text in texts}
        return torch.stack([known[text] for text in texts])

    def encode_batch(self, texts: list[str]) -> Tensor:
        """In one pass, which gradients can follow."""
        tokens = self._tokenizer.encode_batch(texts)
        ids = torch.tensor([sentence.ids for sentence in tokens], device=self._device)
        mask = torch.tensor([sentence.attention_mask for sentence in tokens], device=self._device)
        states = self.model(ids, mask)
        pooled = states[:, 0] if self._first_token else (states * mask[..., None]).sum(1)
        return torch.nn.functional.normalize(pooled, dim=-1)


def _other(folder: Path, device: torch.device) -> Callable[[Tensor, Tensor], Tensor]:
    # The import takes seconds, which the default encoders never pay.
    from transformers import AutoModel
    from transformers.utils import logging as transformers_logging

    transformers_logging.disable_progress_bar()
    transformers_logging.set_verbosity_error()
    model = AutoModel.from_pretrained(folder, use_safetensors=True, trust_remote_code=False).float().to(device).eval()
    return lambda ids, mask: model(input_ids=ids, attention_mask=mask).last_hidden_state
