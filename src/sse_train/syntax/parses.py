"""The trees of a data set's sentences: ready-made, cached or newly parsed."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from pathlib import Path

import torch

from sse_matcher.models.sscnn.parser.parsers import load_parser, parser_identity
from sse_matcher.models.sscnn.parser.tree import Tree
from sse_matcher.text.words import split_words
from sse_train.progress import progress_bar
from sse_train.syntax.cache import TreeCache
from sse_train.syntax.conllu import read_conllu

_BATCH = 2000

logger = logging.getLogger("sse_matcher")


def trees_of(texts: Sequence[str], parser: str, conllu: Sequence[Path], device: torch.device) -> dict[str, Tree]:
    """A tree for each normalised text: its first parse in the CoNLL-U files, or else the parser's."""
    wanted = dict.fromkeys(texts)
    trees = {"": Tree((), ())} if "" in wanted else {}
    for path in conllu:
        found = [sentence for sentence in read_conllu(path) if sentence.text in wanted]
        if not found:
            logger.warning("%s: none of its sentences is in the data, so it is not used.", path)
        for sentence in found:
            trees.setdefault(sentence.text, sentence.tree)
    if keys := {text: " ".join(split_words(text)) for text in wanted if text not in trees}:
        parsed = _parsed(set(keys.values()), parser, device)
        trees |= {text: parsed[key] for text, key in keys.items()}
    return trees


def _parsed(sentences: set[str], name: str, device: torch.device) -> dict[str, Tree]:
    """Each sentence is its words with spaces between, so a change in how words are cut misses the cache."""
    cache = TreeCache(parser_identity(name))
    trees = cache.read(sentences)
    # Sentences of one length are parsed together.
    if missing := sorted(sentences - trees.keys(), key=lambda sentence: (sentence.count(" "), sentence)):
        parser = load_parser(name, device)
        with progress_bar() as progress:
            for start in progress.track(range(0, len(missing), _BATCH), description="parsing"):
                batch = missing[start : start + _BATCH]
                new = dict(zip(batch, parser.parse([sentence.split() for sentence in batch]), strict=True))
                cache.add(new)
                trees |= new
    return trees
