"""Moves a tree from a treebank's words onto the engine's, by the characters that they share."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from sse_matcher.models.sscnn.parser.tree import RELATIONS, Tree, tree_from
from sse_matcher.text.normalise import fold

_SILENT = re.compile(r"[^\w%°]|_")
_COMPOUND, _NUMMOD = RELATIONS.index("compound"), RELATIONS.index("nummod")


class Token(NamedTuple):
    """A stretch of text, and the tree's nodes that it stands for: "won't" has two."""

    form: str
    nodes: range


def project(tokens: Sequence[Token], tree: Tree, words: Sequence[str]) -> Tree | None:
    """The tree over `words`, or None if a word is not among the tokens, or the two are mostly different texts.

    A word that covers several nodes takes the place of the highest. Of the words that share a node, the longest (or
    last) takes its place and the others are its compounds.
    """
    shared = _shared_characters(tokens, words)
    if shared is None or len({word for _, word in shared}) < len(words):
        return None
    holders = {node: word for (node, word), _ in sorted(shared.items(), key=lambda item: (item[1], item[0]))}
    heads, relations = _without_silent_nodes(tree, set(holders))
    highest: dict[int, int] = {}
    for node in sorted(holders, key=lambda node: (_depth(heads, node), node)):
        highest.setdefault(holders[node], node)
    arcs = {word: (holders[node], _COMPOUND) for (node, word), _ in reversed(shared.most_common())}
    for word, node in highest.items():
        arcs[word] = holders.get(heads[node], -1), relations[node]
    return tree_from(*zip(*(arcs[word] for word in range(len(words))), strict=True))


@lru_cache(maxsize=65536)
def _spoken(form: str) -> str:
    return _SILENT.sub("", fold(form).text)


def _shared_characters(tokens: Sequence[Token], words: Sequence[str]) -> Counter[tuple[int, int]] | None:
    """For each node and word, how many characters they have in common."""
    theirs, ours = "".join(_spoken(token.form) for token in tokens), "".join(map(_spoken, words))
    nodes_at = [token.nodes for token in tokens for _ in _spoken(token.form)]
    word_at = [index for index, word in enumerate(words) for _ in _spoken(word)]
    if theirs == ours:
        places = [(place, place) for place in range(len(ours))]
    else:
        blocks = SequenceMatcher(None, theirs, ours, autojunk=False).get_matching_blocks()
        places = [(block.a + step, block.b + step) for block in blocks for step in range(block.size)]
    if 3 * len(places) <= 2 * max(len(theirs), len(ours)):
        return None
    return Counter((node, word_at[here]) for there, here in places for node in nodes_at[there])


def _depth(heads: Sequence[int], node: int) -> int:
    depth = 0
    while (node := heads[node]) >= 0:
        depth += 1
    return depth


def _without_silent_nodes(tree: Tree, kept: set[int]) -> tuple[list[int], list[int]]:
    """A node that no word covers leaves its place to a dependent, as "$" does to "5" in "pay $5"."""
    heads, relations = list(tree.heads), list(tree.relations)
    for node in sorted(set(range(len(heads))) - kept, key=lambda node: -_depth(tree.heads, node)):
        if dependents := [other for other in kept if heads[other] == node]:
            heir = min(dependents, key=lambda other: (relations[other] != _NUMMOD, other))
            for other in dependents:
                heads[other] = heir
            heads[heir], relations[heir] = heads[node], relations[node]
    return heads, relations
