"""Fits the models that say what kind of follow-up or reply an utterance is."""

from __future__ import annotations

import json
import random
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np
from safetensors.numpy import save
from scipy import optimize, sparse, special

from sse_matcher.arrays import Array
from sse_matcher.bank import load_bank
from sse_matcher.bank.expand import expand
from sse_matcher.bank.model import Entry, Form
from sse_matcher.bank.pattern import Choice, parse_example
from sse_matcher.dialogue.kinds import FOLLOW_UPS, NEW, NONE, OLD, REPLIES, features, padding, pieces_of
from sse_matcher.files.storage import write_whole
from sse_matcher.text import lexicon
from sse_matcher.text.normalise import normalise
from sse_matcher.text.words import word_spans

Outline = tuple[str, ...]

_MARKS = {"new": NEW, "old": OLD}
_PULL = 0.02
_JUMBLES, _JUMBLE_WEIGHT = 800, 0.03
_LEAST_USES, _SHORT = 2, 18
_LEAST_WEIGHT = 0.15
"""A feature that moves no kind's score this far is not stored."""


def train_turns(data: Path, output: Path) -> None:
    for name in (FOLLOW_UPS, REPLIES):
        entries = load_bank(data / f"{name}.yaml").entries
        weights = {entry.name: dict(_weighted(entry)) for entry in entries}
        known = {kind: sorted({p for each in own for p in _pieces(each)}) for kind, own in weights.items()}
        # Without its courtesies, "so what" is the same as "what?".
        written = {each for kind, own in weights.items() if kind != NONE for each in own}
        others = {**dict.fromkeys(_jumbles(weights), _JUMBLE_WEIGHT), **weights[NONE]}
        weights[NONE] = {each: weight for each, weight in others.items() if each not in written}
        names, table = fit(weights)
        scale = np.abs(table).max() / 127
        described = {"known": known, "features": "|".join(names)}
        write_whole(output / f"{name}.json", json.dumps(described, ensure_ascii=False, separators=(",", ":")).encode())
        arrays = {"codes": np.round(table / scale).astype(np.int8), "scale": np.array([scale], np.float32)}
        write_whole(output / f"{name}.safetensors", save(arrays))


def fit(weights: Mapping[str, Mapping[Outline, float]]) -> tuple[list[str], Array]:
    """Logistic regression on each kind's weighted outlines: the features, and their (feature, kind) weights."""
    rows = [(features(each), label, w) for label, own in enumerate(weights.values()) for each, w in own.items()]
    said, labels, shares = zip(*rows, strict=True)
    # What a short outline alone has is all that sets it apart.
    uses = Counter(feature for each, _, share in rows for feature in each * (_LEAST_USES if share > 1 else 1))
    columns = {name: column for column, name in enumerate(sorted(f for f in uses if uses[f] >= _LEAST_USES))}
    cells = [(row, columns[feature]) for row, each in enumerate(said) for feature in each if feature in columns]
    matrix = sparse.csr_matrix((np.ones(len(cells)), tuple(zip(*cells, strict=True))), (len(rows), len(columns)))
    wanted, share = np.eye(len(weights))[list(labels)], np.array(shares)[:, None]

    def loss(flat: Array) -> tuple[float, Array]:
        logs = special.log_softmax(matrix @ flat.reshape(len(columns), -1), axis=1)
        slope = matrix.T @ (share * (np.exp(logs) - wanted))
        return -(share * wanted * logs).sum() + _PULL / 2 * flat @ flat, slope.ravel() + _PULL * flat

    start = np.zeros(len(columns) * len(weights))
    found = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 150}).x
    table = found.reshape(len(columns), -1)
    kept = np.abs(table).max(1) >= _LEAST_WEIGHT
    return [name for name, is_kept in zip(columns, kept, strict=True) if is_kept], table[kept]


def _weighted(entry: Entry) -> Iterator[tuple[Outline, float]]:
    """An example with many forms must not drown the others, nor the long outlines the short."""
    for example in entry.examples:
        # The forms are only a sample, which may lack the plainest.
        plain = expand(tuple(part for part in parse_example(example.text) if not _is_optional(part)))
        for outline in filter(None, map(_outline, (*example.forms, *plain))):
            for each in (outline,) if entry.name == NONE else (outline, _without_roles(outline)):
                yield each, len(example.forms) ** -0.3 * max(1, _SHORT / len(features(each))) ** 2


def _is_optional(part: object) -> bool:
    return isinstance(part, Choice) and not part.options[0]


def _outline(form: Form) -> Outline:
    words: list[str] = []
    for part in form:
        if isinstance(part, str):
            spans = word_spans(text := normalise(part))
            idle = padding(text, spans)
            words += [text[start:end] for place, (start, end) in enumerate(spans) if place not in idle]
        else:
            words.append(_MARKS[part.name])
    return tuple(words)


def _without_roles(outline: Outline) -> Outline:
    """A preposition that the request's examples use is taken for a part of its value."""
    pairs = zip(outline, [*outline[1:], ""], strict=True)
    return tuple(word for word, after in pairs if not (word in lexicon.roles() and after in (NEW, OLD)))


def _pieces(outline: Outline) -> Iterator[str]:
    for word, after in zip(outline, [*outline[1:], ""], strict=True):
        yield from pieces_of(word)
        if not word.isascii() and not after.isascii():
            yield word[-1] + after[0]


def _jumbles(weights: Mapping[str, Mapping[Outline, float]]) -> Iterator[Outline]:
    """A kind's words in no order are not of that kind."""
    chance = random.Random(0)
    for own in (own for kind, own in weights.items() if kind != NONE):
        for is_english in (True, False):
            words = sorted({word for each in own for word in each if word.isascii() == is_english} - {NEW, OLD})
            for _ in range(_JUMBLES * bool(words)):
                marks = chance.choices((NEW, NEW, OLD), k=chance.choice((0, 0, 1, 1, 2, 3)))
                jumble = chance.choices(words, k=chance.randint(1, 4 - len(marks))) + marks
                chance.shuffle(jumble)
                yield tuple(jumble)
