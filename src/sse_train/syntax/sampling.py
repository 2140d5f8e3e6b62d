"""What a parser sees in one epoch."""

from __future__ import annotations

import random
from collections.abc import Sequence

from sse_matcher.models.sscnn.parser.tree import tree_from
from sse_train.syntax.conllu import Parsed

# A treebank is topped up to this share of the largest one's words, but to no more than this many times its own.
_LEAST_SHARE, _MOST_REPEATS = 0.2, 4


def epoch_sentences(treebanks: Sequence[Sequence[Parsed]], chance: random.Random) -> list[Parsed]:
    """Every sentence once, shuffled, and phrases from the small treebanks, so that a large one does not drown them.

    Phrases also teach the short, subjectless sentences that people say to a robot and written text lacks.
    """
    sizes = [sum(len(sentence.words) for sentence in treebank) for treebank in treebanks]
    sentences: list[Parsed] = []
    for treebank, size in zip(treebanks, sizes, strict=True):
        sentences += treebank
        missing = min(_LEAST_SHARE * max(sizes), _MOST_REPEATS * size) - size
        while missing > 0:
            sentences.append(_phrase(chance.choice(treebank), chance))
            missing -= len(sentences[-1].words)
    chance.shuffle(sentences)
    return sentences


def _phrase(sentence: Parsed, chance: random.Random) -> Parsed:
    """A word with some of its dependents, and all that those govern."""
    heads, relations = sentence.tree
    top = chance.choice([head for head in heads if head >= 0] or [0])
    kept = [word for word, head in enumerate(heads) if head == top and chance.random() < 0.7]
    for parent in kept:
        kept += [word for word, head in enumerate(heads) if head == parent]
    places = {word: place for place, word in enumerate(sorted([top, *kept]))}
    tree = tree_from([places.get(heads[word], -1) for word in places], [relations[word] for word in places])
    words = [sentence.words[word] for word in places]
    return Parsed(" ".join(words), words, tree)
