"""The fill step: for each entry, ridge regression from a token and its neighbours to the slot that it belongs to."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate

import numpy as np

from sse_matcher.arrays import Array, products
from sse_matcher.bank.model import ListValue
from sse_matcher.files.keeping import Keeper
from sse_matcher.slots.cube import Cube, Cubes
from sse_matcher.slots.entry import PreparedEntry
from sse_matcher.slots.fillings import Filled, filled_examples
from sse_matcher.slots.sentence import Sentence
from sse_matcher.text.languages import LANGUAGES
from sse_matcher.text.normalise import tidy
from sse_matcher.text.traced import Traced

# Tuned on the dev splits of SNIPS, HuRIC and xSID.
_RIDGE, _NEIGHBOURS, _WORDS = 0.5, 0.6, 0.6


def needs_head(entry: PreparedEntry) -> bool:
    """Other values show their slots by their kind."""
    lists = [slot.list_name for slot in entry.slots.values() if slot.list_name]
    return bool(entry.texts) or len(set(lists)) < len(lists)


class Heads:
    def __init__(
        self,
        entries: Sequence[PreparedEntry],
        lists: Mapping[str, Mapping[str, ListValue]],
        read: Callable[[Traced], Sentence],
        cubes: Cubes,
        keeper: Keeper,
    ) -> None:
        self._read, self._cubes = read, cubes
        self._weights: dict[tuple[PreparedEntry, str], Array] = {}
        for language in LANGUAGES:
            filled = {entry: filled_examples(entry, lists, language) for entry in entries if needs_head(entry)}
            keys = {entry: json.dumps([language, len(entry.slots), own]) for entry, own in filled.items() if own}
            fitted = keeper.arrays(["heads", cubes.identity(language)], list(dict.fromkeys(keys.values())), self._fit)
            self._weights |= {(entry, language): fitted[key] for entry, key in keys.items()}

    def scores(self, sentence: Sentence, entry: PreparedEntry) -> Array | None:
        """(token, no slot and then each slot), about 0 to 1. None if it has no head in the sentence's language."""
        if (weights := self._weights.get((entry, sentence.language))) is None:
            return None
        if Heads not in sentence.memo:
            sentence.memo[Heads] = _features(self._cubes.of(sentence))
        return products(sentence.memo[Heads], weights)

    def _fit(self, key: str) -> Array:
        language, slots, examples = json.loads(key)
        rows, labels = [], []
        for pieces, own in map(Filled._make, examples):
            sentence = self._read(tidy(Traced.whole(" ".join(pieces))))
            ends = list(accumulate(len(piece) + 1 for piece in pieces))
            middles = [sentence.traced.origins[(token.start + token.end) // 2][0] for token in sentence.tokens]
            labels += [own[place] for place in np.searchsorted(ends, middles, "right")]
            rows.append(_features(self._cubes.of(Sentence(sentence.traced, language, sentence.tokens))))
        tokens = np.concatenate(rows)
        kernel = tokens @ tokens.T + _RIDGE * np.eye(len(tokens), dtype=np.float32)
        return np.linalg.solve(kernel, np.eye(1 + slots, dtype=np.float32)[labels]).T @ tokens


def _features(cube: Cube) -> Array:
    count = len(cube.words)
    own = [_WORDS * cube.words[:, 1], *([] if cube.states is None else [cube.states.reshape(count, -1)])]
    middle = np.concatenate([*own, np.ones((count, 1), np.float32)], axis=1)
    around = _NEIGHBOURS * np.pad(middle, ((1, 1), (0, 0)))
    return np.concatenate([around[:-2], middle, around[2:]], axis=1)
