"""Fits the model that tells a word for stopping that is an order from one in another use."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save
from torch.nn import functional

from sse_matcher.bank import load_bank
from sse_matcher.decide.mention import Mention, mention_at
from sse_matcher.decide.orders import FILE, Features, Weights, features
from sse_matcher.errors import MatcherError
from sse_matcher.files.shipped import shipped
from sse_matcher.files.storage import write_whole
from sse_matcher.models.vectors import Vectors
from sse_matcher.text import lexicon
from sse_matcher.text.clean import Cleaner
from sse_matcher.text.languages import LANGUAGES
from sse_matcher.text.normalise import language_of, normalise
from sse_train.cases import read_rows

Labelled = tuple[str, bool]
"""A sentence, and whether it is a cry."""

_HIDDEN, _EPOCHS, _BATCH, _RATE, _DROPOUT = 24, 10, 128, 0.05, 0.35
_FEWEST_USES = 5
_INTERRUPTIONS = 1800
_BARE_CRIES = {
    "en": ["stop", "stop", "stop now", "please stop", "stop it", "halt", "freeze", "hold it", "don't move"],
    "zh": ["停", "停", "停下", "停下来", "停一下", "停止", "停车", "别动", "站住"],
}


def train_orders(sentences: Path, phrasebook: Path, output: Path) -> None:
    vectors, labelled = Vectors.load(shipped("3dssm")), read_labelled(sentences)
    arrays = {}
    for language in LANGUAGES:
        own, plain = [each for each in labelled if _is_in(each[0], language)], plain_sentences(phrasebook, language)
        weights = fit(rows_of([*own, *interruptions(plain, language), *run_on(own, plain)], vectors))
        for name, array in weights._asdict().items():
            arrays[f"{language}.{name}"] = array if name == "keys" else array.astype(np.float16)
    write_whole(output / FILE, save(arrays))


def read_labelled(path: Path) -> list[Labelled]:
    try:
        return [(row["text"], {"cry": True, "innocent": False}[row["kind"]]) for row in read_rows(path)]
    except (OSError, ValueError, KeyError) as error:
        raise MatcherError(
            f"{path}: cannot be read ({error}). Give a UTF-8 TSV file with the columns text and kind (cry or innocent)."
        ) from None


def plain_sentences(phrasebook: Path, language: str) -> list[str]:
    banks = map(load_bank, sorted(phrasebook.glob("*.yaml")))
    texts = (example.text for bank in banks for entry in bank.entries for example in entry.examples)
    return [text for text in texts if _is_in(text, language) and not lexicon.pattern("halts").search(text.lower())]


def interruptions(plain: Sequence[str], language: str) -> Iterator[Labelled]:
    """A bare cry between any other words, with no punctuation. Without these, a new topic would excuse a stop."""
    chance = random.Random(0)
    for number in range(_INTERRUPTIONS):
        parts = [chance.choice(plain), chance.choice(_BARE_CRIES[language]), chance.choice(plain)]
        yield " ".join((parts, parts[:2], parts[1:])[number % 3]).replace(" ", " " * (language == "en")), True


def run_on(labelled: Sequence[Labelled], plain: Sequence[str]) -> Iterator[Labelled]:
    """Each sentence as a recogniser without punctuation gives it, and each cry run together with other talk."""
    chance = random.Random(0)
    for text, is_cry in labelled:
        bare, gap = normalise(text), " " * _is_in(text, "en")
        if bare != text:
            yield bare, is_cry
        if is_cry:
            yield f"{bare}{gap}{chance.choice(plain)}", True
        if is_cry and lexicon.pattern("halts").match(bare):
            yield f"{chance.choice(plain)}{gap}{bare}", True


def rows_of(labelled: Sequence[Labelled], vectors: Vectors) -> list[tuple[Features, bool]]:
    return [(features(each, vectors), is_cry) for text, is_cry in labelled for each in _open_mentions(text)]


def fit(rows: Sequence[tuple[Features, bool]]) -> Weights:
    """Features are dropped at random, so that no one word excuses a stop."""
    torch.manual_seed(0)
    keys, uses = np.unique(np.concatenate([row.keys for row, _ in rows]), return_counts=True)
    keys = keys[uses >= _FEWEST_USES]
    places, values = (np.zeros((len(rows), max(len(row.keys) for row, _ in rows)), kind) for kind in ("int64", "f"))
    for number, (row, _) in enumerate(rows):
        found = places[number, : len(row.keys)] = np.searchsorted(keys, row.keys) % len(keys)
        values[number, : len(row.keys)] = row.values * (keys[found] == row.keys)
    meanings, labels = np.array([row.meanings for row, _ in rows], "f"), np.array([is_cry for _, is_cry in rows], "f")
    columns = [torch.from_numpy(each) for each in (places, values, meanings, labels)]
    starts = 0.03 * torch.randn(len(keys), _HIDDEN), 0.05 * torch.randn(meanings.shape[1], _HIDDEN)
    named, of_meanings, output = weights = [each.requires_grad_() for each in (*starts, 0.2 * torch.randn(_HIDDEN))]
    optimiser = torch.optim.Adagrad(weights, _RATE, initial_accumulator_value=0.01)
    for _ in range(_EPOCHS):
        for batch in torch.randperm(len(rows)).split(_BATCH):
            place, value, meaning, label = (each[batch] for each in columns)
            hidden = functional.embedding_bag(
                place, named, mode="sum", per_sample_weights=functional.dropout(value, _DROPOUT)
            )
            odds = (hidden + functional.dropout(meaning, _DROPOUT) @ of_meanings).relu() @ output
            optimiser.zero_grad()
            functional.binary_cross_entropy_with_logits(odds, label, reduction="sum").backward()
            optimiser.step()
    return Weights(keys, *(each.detach().numpy() for each in weights))


def _open_mentions(text: str) -> list[Mention]:
    """Those that grammar leaves open. Of several in a cry, each counts as the order."""
    said = Cleaner().utterance(text)
    mentions = [mention_at(said, *found.span()) for found in lexicon.pattern("halts").finditer(said.text)]
    return [each for each in mentions if not each.is_no_order]


def _is_in(text: str, language: str) -> bool:
    return language_of(text.lower()) == language
