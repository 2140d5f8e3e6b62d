"""`sse-train distil`: a student learns its teacher's sentence vectors, and the token vectors that the heads read."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.functional import cosine_similarity

from sse_matcher.errors import MatcherError
from sse_matcher.models.encoder.bert import Bert
from sse_matcher.models.encoder.pretrained import TEACHER, Pretrained, tapped_layers
from sse_matcher.models.encoder.torch_encoder import TorchEncoder
from sse_matcher.models.encoder.tuning import choose_encoders
from sse_train.checkpoint import Checkpoint
from sse_train.distil.corpus import common_words, sentences
from sse_train.distil.pieces import used_pieces
from sse_train.distil.shrinking import shrunk
from sse_train.distil.storing import WordTable, save_student

_BATCH_TOKENS, _FITTED_BATCHES, _REPORT_EVERY = 400, 80, 200
_TOKEN_SHARE = 0.5
_ENGLISH_SHARE, _ENGLISH_WORDS = 0.12, 7000
"""A Chinese utterance is also compared with a bank's English examples."""


class Plan(NamedTuple):
    layers: int
    neurons: int
    sentences: int
    learning_rate: float


def distil(repository: Path, data: Path, language: str, teacher_folder: str, plan: Plan, output: Path) -> None:
    base, changes = choose_encoders(teacher_folder, [language])[language]
    files, encoder = Pretrained(base), TorchEncoder(base, "cpu", changes)
    teacher = encoder.model
    if not isinstance(teacher, Bert) or not files.pooling.is_sum or teacher.depth < plan.layers:
        raise MatcherError(
            f'encoder "{base}" cannot teach. Give a plain BERT with mean pooling and at least {plan.layers} layers.'
        )
    tokenizer, numbers = used_pieces(files.tokenizer(), common_words("en")[:_ENGLISH_WORDS])
    teacher.words = teacher.words[numbers]
    texts = sentences(repository, data, language, plan.sentences)
    if language != "en":
        english = sentences(repository, data, "en", int(_ENGLISH_SHARE * len(texts)))
        texts[: len(english)] = english
    table, batches = WordTable(teacher.words), _batches(tokenizer, texts)
    student = shrunk(teacher, table.vectors(), plan.layers, plan.neurons, batches[-_FITTED_BATCHES:])
    _train(student, teacher, batches, plan.learning_rate, Checkpoint(output / f"{language}.pt", f"{base} {plan}"))
    like = {**files.config, TEACHER: files.teacher or base.partition("@")[0]}
    save_student(student, table, encoder.topics, tokenizer, like, output / language)


def _batches(tokenizer: Tokenizer, texts: Sequence[str]) -> list[Tensor]:
    """Each has sentences of one length, so nothing is padded."""
    by_length = defaultdict(list)
    for each in tokenizer.encode_batch(list(texts)):
        by_length[len(each.ids)].append(each.ids)
    chance = random.Random(0)
    tables = (torch.tensor(chance.sample(rows, len(rows))) for rows in by_length.values())
    cut = [batch for table in tables for batch in table.split(max(1, _BATCH_TOKENS // table.shape[1]))]
    return chance.sample(cut, len(cut))


def _train(student: Bert, teacher: Bert, batches: Sequence[Tensor], rate: float, checkpoint: Checkpoint) -> None:
    learnt = [each.requires_grad_() for affine in (student.matrices | student.norms).values() for each in affine]
    optimiser, done = torch.optim.AdamW(learnt, betas=(0.9, 0.98), weight_decay=0.0, fused=True), 0
    if saved := checkpoint.load():
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
        for each, values in zip(learnt, saved["learnt"], strict=True):
            each.data.copy_(values)
    totals = torch.zeros(2)
    for step, ids in enumerate(batches[done:], start=done + 1):
        optimiser.param_groups[0]["lr"] = rate * min(30 * step / len(batches), 1.01 - step / len(batches))
        optimiser.zero_grad()
        gaps = _gaps(student, teacher, ids)
        (gaps[0] + _TOKEN_SHARE * gaps[1]).backward()
        optimiser.step()
        totals += gaps.detach()
        if step % _REPORT_EVERY == 0:
            whole, tokens = (1 - totals / _REPORT_EVERY).tolist()
            print(
                f"step {step} of {len(batches)}: cosine {whole:.4f} for sentences, {tokens:.4f} for tokens", flush=True
            )
            checkpoint.save({"optimiser": optimiser.state_dict(), "learnt": learnt, "done": step})
            totals.zero_()


def _gaps(student: Bert, teacher: Bert, ids: Tensor) -> Tensor:
    """One less the cosine of the two's sentence vectors, and of their token vectors."""
    with torch.no_grad():
        theirs = teacher(ids)
    own = student(ids)
    layers = zip((*tapped_layers(len(own)), -1), (*tapped_layers(len(theirs)), -1), strict=True)
    tokens = torch.stack([cosine_similarity(own[a], theirs[b], dim=-1).mean() for a, b in layers]).mean()
    return 1 - torch.stack([cosine_similarity(own[-1].sum(1), theirs[-1].sum(1)).mean(), tokens])
