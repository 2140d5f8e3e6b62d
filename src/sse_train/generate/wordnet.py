"""Synonyms, opposites and kindred things from Princeton WordNet 3's database files."""

from __future__ import annotations

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import wordfreq

from sse_matcher.errors import MatcherError
from sse_train.generate.template import OpenWords, Synonyms

# Lexicographer files: animals, artifacts, food, plants and substances.
_THINGS = {5, 6, 13, 20, 27}
_SOMEBODY_DOES_SOMETHING = "08"
_RAREST = 2.8
"""On the Zipf scale."""


class _Synset(NamedTuple):
    words: Synonyms
    """Only those whose commonest meaning this is."""
    kind: int
    pointers: dict[str, str]
    frames: list[str]


def _read(folder: Path, part: str) -> dict[str, _Synset]:
    def rows(name: str) -> list[list[str]]:
        lines = (folder / f"{name}.{part}").read_text("latin-1").splitlines()
        return [line.partition("|")[0].split() for line in lines if not line.startswith(" ")]

    commonest = {row[0]: row[-int(row[2])] for row in rows("index")}
    synsets = {}
    for row in rows("data"):
        end = 4 + 2 * int(row[3], 16)
        last = end + 1 + 4 * int(row[end])
        own = [word.partition("(")[0] for word in row[4:end:2]]
        words = [word.replace("_", " ") for word in own if commonest.get(word) == row[0]]
        common = [w for w in words if re.fullmatch("[a-z]{3,}( [a-z]+)?", w) and _zipf(w) >= _RAREST]
        pointers = dict(zip(row[end + 1 : last : 4], row[end + 2 : last : 4], strict=True))
        synsets[row[0]] = _Synset(tuple(common), int(row[1]), pointers, row[last + 2 :: 3])
    return {offset: synset for offset, synset in synsets.items() if synset.words}


def _zipf(words: str) -> float:
    return wordfreq.zipf_frequency(words, "en")


def _with_opposites(synsets: dict[str, _Synset]) -> list[tuple[Synonyms, ...]]:
    sides = [(each, synsets.get(each.pointers.get("!", ""))) for each in synsets.values()]
    return [(one.words, other.words) if other else (one.words,) for one, other in sides if other or one.words[1:]]


def english_words(folder: Path) -> OpenWords:
    try:
        nouns, verbs, adjectives = (_read(folder, part) for part in ("noun", "verb", "adj"))
    except (OSError, ValueError, IndexError) as error:
        raise MatcherError(
            f"{folder}: WordNet cannot be read ({error}). "
            "Give the folder with its data.noun and index.noun; Debian's package is wordnet-base."
        ) from error
    kindred = defaultdict(list)
    for noun in nouns.values():
        # The frequency of a phrase is only guessed from its words', which lets "olive ridley" pass for common.
        if noun.kind in _THINGS and (words := tuple(word for word in noun.words if " " not in word)):
            kindred[noun.pointers.get("@")].append(words)
    transitive = {offset: verb for offset, verb in verbs.items() if _SOMEBODY_DOES_SOMETHING in verb.frames}
    things = [tuple(group) for group in kindred.values() if len(group) > 1]
    return OpenWords(things, _with_opposites(transitive), _with_opposites(adjectives))
