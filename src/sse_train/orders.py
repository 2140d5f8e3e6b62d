"""Fits the model that tells a word for stopping that is an order from one in another use."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import save
from scipy import optimize, sparse, special

from sse_matcher.arrays import Array
from sse_matcher.bank import load_bank
from sse_matcher.decide.mention import Mention, mention_at
from sse_matcher.decide.orders import FILE, HASHED, features
from sse_matcher.errors import MatcherError
from sse_matcher.files.shipped import shipped
from sse_matcher.files.storage import write_whole
from sse_matcher.models.vectors import Vectors
from sse_matcher.text import lexicon
from sse_matcher.text.clean import Cleaner
from sse_matcher.text.languages import LANGUAGES
from sse_matcher.text.normalise import language_of
from sse_train.cases import read_rows

Labelled = tuple[str, bool]
"""A sentence, and whether it is a cry."""

_PULL = 0.25
_INTERRUPTIONS = 1800
_BARE_CRIES = {
    "en": ["stop", "stop", "stop now", "stop please", "stop it", "halt", "freeze", "hold it", "don't move"],
    "zh": ["停", "停", "停下", "停下来", "停一下", "停止", "停车", "别动", "站住"],
}


def train_orders(sentences: Path, phrasebook: Path, output: Path) -> None:
    vectors, labelled = Vectors.load(shipped("3dssm")), read_labelled(sentences)
    weights = {
        language: fit(
            [*(each for each in labelled if _is_in(each[0], language)), *interruptions(phrasebook, language)], vectors
        )
        for language in LANGUAGES
    }
    write_whole(output / FILE, save({language: each.astype(np.float16) for language, each in weights.items()}))


def read_labelled(path: Path) -> list[Labelled]:
    try:
        return [(row["text"], {"cry": True, "innocent": False}[row["kind"]]) for row in read_rows(path)]
    except (OSError, ValueError, KeyError) as error:
        raise MatcherError(
            f"{path}: cannot be read ({error}). Give a UTF-8 TSV file with the columns text and kind (cry or innocent)."
        ) from None


def interruptions(phrasebook: Path, language: str) -> Iterator[Labelled]:
    """A bare cry between any other words, with no punctuation. Without these, a new topic would excuse a stop."""
    banks = map(load_bank, sorted(phrasebook.glob("*.yaml")))
    texts = (example.text for bank in banks for entry in bank.entries for example in entry.examples)
    plain = [text for text in texts if _is_in(text, language) and not lexicon.pattern("halts").search(text.lower())]
    chance = random.Random(0)
    for number in range(_INTERRUPTIONS):
        parts = [chance.choice(plain), chance.choice(_BARE_CRIES[language]), chance.choice(plain)]
        yield " ".join((parts, parts[:2], parts[1:])[number % 3]).replace(" ", " " * (language == "en")), True


def fit(labelled: Sequence[Labelled], vectors: Vectors) -> Array:
    """Logistic regression, with a pull towards zero."""
    rows, labels = zip(
        *((features(each, vectors), is_cry) for text, is_cry in labelled for each in _open_mentions(text, is_cry)),
        strict=True,
    )
    columns, values = (np.concatenate(part) for part in zip(*rows, strict=True))
    starts = np.cumsum([0, *(len(row[0]) for row in rows)])
    matrix = sparse.csr_matrix((values, columns, starts), shape=(len(rows), HASHED + 3 * vectors.width))
    signs = np.where(labels, 1.0, -1.0)

    def loss(weights: Array) -> tuple[float, Array]:
        margins = signs * (matrix @ weights)
        slope = matrix.T @ (-signs * special.expit(-margins))
        return np.logaddexp(0, -margins).sum() + _PULL / 2 * weights @ weights, slope + _PULL * weights

    return optimize.minimize(loss, np.zeros(matrix.shape[1]), jac=True, method="L-BFGS-B").x


def _open_mentions(text: str, is_cry: bool) -> list[Mention]:
    """Those that grammar leaves open. Of several in a cry, it is not known which is the order."""
    said = Cleaner().utterance(text)
    mentions = [mention_at(said, *found.span()) for found in lexicon.pattern("halts").finditer(said.text)]
    candidates = [each for each in mentions if not each.is_no_order]
    return [] if is_cry and len(candidates) > 1 else candidates


def _is_in(text: str, language: str) -> bool:
    return language_of(text.lower()) == language
