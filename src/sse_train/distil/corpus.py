"""The sentences on which a student imitates its teacher. None is from an intent set or a bank that is measured on."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from sse_matcher.files.shipped import shipped
from sse_matcher.models.vectors import Vectors
from sse_matcher.text.normalise import language_of, normalise
from sse_matcher.text.words import size_of, split_words
from sse_train.reading.harvest import rows_of, treebank_sentences
from sse_train.reading.marks import unmarked
from sse_train.reading.material import Material, written

_PUBLIC = {
    "en": {"spans/sgd": 10, "spans/nlupp": 4, "talk/taskmaster4": 2, "talk/ami": 8, "pairs/snli": 4},
    "zh": {"spans/crosswoz": 10, "talk/kdconv": 14},
}
"""Each with its weight in the draw."""
_TREEBANK, _PHRASEBOOK, _REQUESTS, _EXAMPLES = 14, 26, 20, 8
_LONGEST, _RARELY_LONG = 18, 0.03
_SWAPPED = 0.4
"""The share in which a word is swapped for any of the dictionary, so that the student meets rare words too."""


def common_words(language: str) -> list[str]:
    """The most frequent first."""
    return [word for word in Vectors.load(shipped("3dssm")).vocabulary.words if language_of(word) == language]


def sentences(repository: Path, data: Path, language: str, count: int) -> list[str]:
    material, words = Material(repository, data, language), common_words(language)
    chance, found = material.chance, list[str]()
    pools, weights = zip(*_pools(material), strict=True)
    while len(found) < count:
        text = normalise(chance.choice(chance.choices(pools, weights)[0]))
        is_short = size_of(text) <= (_LONGEST if chance.random() > _RARELY_LONG else 3 * _LONGEST)
        if (own := split_words(text)) and is_short and text not in material.held_out:
            if chance.random() < _SWAPPED:
                own[chance.randrange(len(own))] = words[int(len(words) * chance.random() ** 2)]
            found.append(normalise(" ".join(own)))
    return found


def _pools(material: Material) -> Iterator[tuple[list[str], int]]:
    for name, weight in _PUBLIC[material.language].items():
        rows = (row for row in rows_of(material.data / name, "train") if not _is_about_hotels(row))
        yield _clauses([re.sub(r"\{\w+\}", "", row["text"]) for row in rows]), weight
    trees = treebank_sentences(material.data, material.language)
    yield _clauses([material.gap.join(tree.words) for tree in trees]), _TREEBANK
    entries = (entry for bank in material.phrasebook for entry in bank.entries)
    yield [each.text for entry in entries for each in entry.examples if material.is_own(each.text)], _PHRASEBOOK
    said = [each.line for trade in material.trades for each in trade.said]
    yield list(map(unmarked, said + material.clauses + material.texts)), _REQUESTS
    filled = (material.filled(trade.bank, entry) for trade in material.trades * 8 for entry in trade.bank.entries)
    yield [unmarked(written(each)) for each in filled], _EXAMPLES


def _is_about_hotels(row: dict[str, str]) -> bool:
    """One of the test banks is a hotel's."""
    return bool(re.search("hotel|酒店", f"{row.get('domain')} {row['text']}", re.IGNORECASE))


def _clauses(texts: Sequence[str]) -> list[str]:
    """Long sentences are cut at their punctuation."""
    cut = (re.split("[.?!,;，。？！；]", text) if size_of(text) > _LONGEST else [text] for text in texts)
    return list(dict.fromkeys(part for parts in cut for part in parts if size_of(part) > 2))
