"""`sse-train adapt`: from banks to a tuned encoder's folder."""

from __future__ import annotations

import shutil
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn.functional import normalize

from sse_matcher.bank import load_bank
from sse_matcher.errors import MatcherError
from sse_matcher.models.encoder.bert import Bert
from sse_matcher.models.encoder.hub import with_revision
from sse_matcher.models.encoder.pretrained import TOPICS, Pretrained
from sse_matcher.models.encoder.torch_encoder import TorchEncoder
from sse_matcher.models.encoder.tuning import Choice, changes_file, choose_encoders, write_config
from sse_matcher.models.tensors import save_tensors
from sse_matcher.pipeline import prepare_entries
from sse_matcher.search.samples import StandIns
from sse_matcher.search.shortlist import name_as_example
from sse_matcher.text.clean import Cleaner
from sse_matcher.text.languages import LANGUAGES, language_data
from sse_matcher.text.normalise import language_of
from sse_train.adapt.low_rank import LowRank, joined
from sse_train.adapt.tuner import BATCH, NO_ENTRY, Line, Settings, Tuner
from sse_train.progress import progress_bar
from sse_train.run import prepare_output

_RANK, _NOISE = 16, 0.1
_REPORTS = 10


class Plan(NamedTuple):
    epochs: float
    minutes: float
    """For all languages together. A run that would take longer makes fewer steps."""
    learning_rate: float = 5e-4
    seed: int = 0
    keep_topics: bool = False
    """Store each entry's mean vector, by which other banks' searches can tell what is none of theirs."""


class _Taught(NamedTuple):
    bank: int
    names: list[str]
    texts: list[str]


def adapt(
    banks: Sequence[Path],
    output: Path,
    encoder: str,
    languages: Sequence[str],
    plan: Plan,
    device: torch.device,
) -> None:
    if encoder == "none":
        raise MatcherError("adapt tunes a sentence encoder, and the encoder is none. Use auto, a name or a folder.")
    if unknown := set(languages) - set(LANGUAGES):
        raise MatcherError(f'there is no language "{unknown.pop()}". Use {" or ".join(LANGUAGES)}.')
    taught = list(_entries(banks))
    lines = {language: _lines(taught, language) for language in languages or LANGUAGES}
    lines = {language: own for language, own in lines.items() if own}
    if not lines:
        raise MatcherError(
            f"{banks[0]}: there is too little to learn from. "
            "Adapting needs two entries in one language, and several examples in one of them."
        )
    choices = choose_encoders(encoder, list(lines))
    prepare_output(output)
    deadline = time.monotonic() + 60 * plan.minutes
    for left, (language, own) in zip(range(len(lines), 0, -1), lines.items(), strict=True):
        own += [Line(text, NO_ENTRY, 0) for text in language_data(language)["background"]]
        share = (deadline - time.monotonic()) / left
        save_tensors(_tune(choices[language], own, plan, share, device), changes_file(output, language))
    write_config(output, {language: _kept(choice.base, output / language) for language, choice in choices.items()})
    print(f"Use it with the option encoder={output}.", file=sys.stderr)


def _kept(base: str, folder: Path) -> str:
    """A name for the same weights in every release. The next one may ship another student, so that is copied."""
    if not (files := Pretrained(base)).teacher:
        return with_revision(base)
    shutil.copytree(files.folder, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)
    return folder.name


def _entries(banks: Sequence[Path]) -> Iterator[_Taught]:
    """With the very sentences that the search will hold."""
    for number, path in enumerate(banks):
        bank = load_bank(path)
        cleaner = Cleaner(bank.wake_words, bank.synonyms)
        entries = prepare_entries(bank, cleaner)
        stand_ins = StandIns(bank.lists, entries, cleaner)
        for entry in entries:
            yield _Taught(number, name_as_example(entry), [sample.text for sample in stand_ins.samples(entry)])


def _lines(taught: Sequence[_Taught], language: str) -> list[Line]:
    """Nothing, unless there are entries to tell apart and sentences to draw together."""
    spoken = [(entry, [text for text in entry.texts if language_of(text) == language]) for entry in taught]
    spoken = [(entry, texts) for entry, texts in spoken if texts]
    if len(spoken) < 2 or all(len(texts) < 2 for _, texts in spoken):
        return []
    return [
        Line(text, number, entry.bank)
        for number, (entry, texts) in enumerate(spoken)
        for text in [*texts, *(name for name in entry.names if language_of(name) == language)]
    ]


def _tune(choice: Choice, lines: list[Line], plan: Plan, seconds: float, device: torch.device) -> dict[str, Tensor]:
    deadline = time.monotonic() + seconds
    encoder = TorchEncoder(choice.base, device, choice.changes)
    if not isinstance(encoder.model, Bert):
        raise MatcherError(f'encoder "{choice.base}" is no plain BERT, and adapt tunes only those. Use auto.')
    torch.manual_seed(plan.seed)
    model = LowRank(encoder.model, _RANK, _NOISE)
    tuner = Tuner(encoder, model, lines, Settings(plan.learning_rate), plan.seed)
    steps, start, done = max(1.0, plan.epochs * len(lines) / BATCH), time.monotonic(), 0.0
    losses: list[float] = []
    with progress_bar() as progress:
        task, step = progress.add_task(f"Tuning {choice.base.partition('@')[0]}", total=1.0), 0
        while done < 1:
            losses.append(tuner.step(done))
            step, before = step + 1, done
            done = max(step / steps, (time.monotonic() - start) / max(deadline - start, 1e-3))
            progress.update(task, completed=done)
            if int(done * _REPORTS) > int(before * _REPORTS):
                progress.console.print(f"step {step}: loss {sum(losses) / len(losses):.3f}", highlight=False)
                losses.clear()
    stored = joined(load_file(choice.changes) if choice.changes else {}, model.factors)
    topics = topics_of(encoder, lines) if plan.keep_topics else encoder.topics
    return stored if topics is None else {**stored, TOPICS: topics.cpu().half()}


def topics_of(encoder: TorchEncoder, lines: Sequence[Line]) -> Tensor:
    named = [line for line in lines if line.entry != NO_ENTRY]
    vectors = encoder.encode([line.text for line in named])
    entries = torch.tensor([line.entry for line in named], device=vectors.device)
    return normalize(vectors.new_zeros(named[-1].entry + 1, vectors.shape[1]).index_add(0, entries, vectors), dim=1)
