"""A sentence's dependency tree, and what a parser must offer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Protocol

RELATIONS: tuple[str, ...] = (
    *("acl", "advcl", "advmod", "amod", "appos", "aux", "case", "cc", "ccomp", "clf", "compound", "conj", "cop"),
    *("csubj", "dep", "det", "discourse", "dislocated", "expl", "fixed", "flat", "goeswith", "iobj", "list", "mark"),
    *("nmod", "nsubj", "nummod", "obj", "obl", "orphan", "parataxis", "punct", "reparandum", "root", "vocative"),
    "xcomp",
)
"""The universal relations of Universal Dependencies v2. Trained weights depend on this order."""

ROOT, DEP = RELATIONS.index("root"), RELATIONS.index("dep")

_V1_NAMES = {
    "auxpass": "aux",
    "csubjpass": "csubj",
    "dobj": "obj",
    "foreign": "flat",
    "mwe": "fixed",
    "name": "flat",
    "neg": "advmod",
    "nsubjpass": "nsubj",
    "remnant": "orphan",
}


class Tree(NamedTuple):
    heads: tuple[int, ...]
    """The index of each word's head, from 0. The one root has -1."""
    relations: tuple[int, ...]
    """Each word's relation to its head, as an index into RELATIONS."""


class Parser(Protocol):
    def parse(self, sentences: Sequence[Sequence[str]]) -> list[Tree]:
        """One tree for each sentence, given as `split_words(normalise(text))`. No words give an empty tree."""


def relation_index(label: str) -> int:
    """The universal relation behind a treebank's label: `nsubj:pass` and v1's `nsubjpass` are both `nsubj`."""
    name = label.partition(":")[0].lower()
    name = _V1_NAMES.get(name, name)
    return RELATIONS.index(name) if name in RELATIONS else DEP


def tree_from(heads: Sequence[int], relations: Sequence[int]) -> Tree:
    """A tree in which the root, and only the root, has the relation `root`."""
    labels = (ROOT if head < 0 else DEP if one == ROOT else one for head, one in zip(heads, relations, strict=True))
    return Tree(tuple(heads), tuple(labels))


def find_cycle(heads: Sequence[int]) -> list[int]:
    """Words that are their own ancestors, or none."""
    reached_from = [-1] * len(heads)
    for start in range(len(heads)):
        path, word = [], start
        while word >= 0 and reached_from[word] < 0:
            reached_from[word] = start
            path.append(word)
            word = heads[word]
        if word >= 0 and reached_from[word] == start:
            return path[path.index(word) :]
    return []


def is_tree(heads: Sequence[int]) -> bool:
    return not heads or (heads.count(-1) == 1 and all(-1 <= h < len(heads) for h in heads) and not find_cycle(heads))
