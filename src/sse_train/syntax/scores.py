"""How well a parser agrees with a treebank."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from sse_matcher.models.sscnn.parser.tree import Parser
from sse_train.syntax.conllu import Parsed


class Attachment(NamedTuple):
    uas: float
    """The share of words with the right head."""
    las: float
    """The share of words with the right head and relation."""


def attachment(parser: Parser, sentences: Sequence[Parsed]) -> Attachment:
    words = heads = arcs = 0
    for sentence, tree in zip(sentences, parser.parse([sentence.words for sentence in sentences]), strict=True):
        for head, relation, true_head, true_relation in zip(*tree, *sentence.tree, strict=True):
            words += 1
            heads += head == true_head
            arcs += (head, relation) == (true_head, true_relation)
    return Attachment(heads / words, arcs / words)
