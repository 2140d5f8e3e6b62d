"""Parses with stanza: its pretrained pipelines, or the models in a folder."""

from __future__ import annotations

import logging
import re
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch

from sse_matcher.errors import MatcherError
from sse_matcher.models.sscnn.parser.projection import Token, project
from sse_matcher.models.sscnn.parser.stanza_folder import STANZA_CODES, language_folders, model_options
from sse_matcher.models.sscnn.parser.tree import Tree, relation_index, tree_from
from sse_matcher.text.normalise import language_of

_BEFORE_CLITIC = re.compile(r"(?<=[a-z])(?=(?:n't|'(?:s|m|d|re|ve|ll))$)")
_RESOURCES = "resources.json"

logger = logging.getLogger("sse_matcher")


class StanzaParser:
    """A folder's models are loaded at once. A pretrained pipeline is loaded for the first sentence in its language."""

    def __init__(self, folder: Path | None, device: torch.device) -> None:
        try:
            import stanza
        except ImportError as error:
            raise MatcherError(
                f"this parser needs stanza, which cannot be imported ({error}). "
                'In the repository, run: pip install ".[stanza]". Or use the parser "shipped".'
            ) from error
        self._stanza, self._folder, self._device = stanza, folder, device
        own = language_folders(folder) if folder else {}
        self._pipelines = {language: self._from_folder(language, path) for language, path in own.items()}

    def parse(self, sentences: Sequence[Sequence[str]]) -> list[Tree]:
        trees = [Tree((), ())] * len(sentences)
        by_language = defaultdict(list)
        for index, words in enumerate(sentences):
            if words:
                by_language[language_of(" ".join(words))].append(index)
        for language, indexes in by_language.items():
            document = self._pipeline(language)([_treebank_words(sentences[index]) for index in indexes])
            for index, parsed in zip(indexes, document.sentences, strict=True):
                trees[index] = _tree_over(sentences[index], parsed.words)
        return trees

    def _pipeline(self, language: str) -> Any:
        if language not in self._pipelines:
            if self._folder:
                # A stray sentence in the other language must not stop a robot.
                logger.warning("%s has no %s parser, so its other parser is used.", self._folder, language)
                self._pipelines[language] = next(iter(self._pipelines.values()))
            else:
                self._pipelines[language] = self._pretrained(language)
        return self._pipelines[language]

    def _pretrained(self, language: str) -> Any:
        logger.warning("Loading stanza's %s models. The first time, they are downloaded.", language)
        try:
            return self._build(language, download_method=self._stanza.DownloadMethod.REUSE_RESOURCES)
        except Exception as error:  # stanza passes on the errors of its HTTP clients, of torch and of pickle.
            raise MatcherError(
                f"stanza's {language} models cannot be downloaded or read ({_cause(error)}). "
                'Run this once with a network, give a folder of stanza models, or use the parser "shipped".'
            ) from error

    def _from_folder(self, language: str, folder: Path) -> Any:
        downloaded = (folder.parent / _RESOURCES).is_file()
        options = {} if downloaded else model_options(folder)
        try:
            if downloaded:
                return self._build(language, dir=str(folder.parent), download_method=None)
            # stanza insists on a list of its published models, even where it needs none of them.
            with tempfile.TemporaryDirectory() as empty:
                Path(empty, _RESOURCES).write_text("{}", "utf-8")
                return self._build(language, dir=empty, download_method=None, allow_unknown_language=True, **options)
        except Exception as error:  # As above.
            raise MatcherError(
                f"{folder}: stanza cannot load these models ({_cause(error)}). Check that the files are whole, and "
                "that pretrain/, forward_charlm/ and backward_charlm/ hold what the models were trained with."
            ) from error

    def _build(self, language: str, **options: object) -> Any:
        return self._stanza.Pipeline(
            STANZA_CODES[language],
            processors="tokenize,pos,lemma,depparse",
            tokenize_pretokenized=True,
            device=str(self._device),
            logging_level="ERROR",
            **options,
        )


def _cause(error: Exception) -> str:
    return " ".join(str(error).split())[:160] or type(error).__name__


def _treebank_words(words: Sequence[str]) -> list[str]:
    """stanza has learnt "do" and "n't", never "don't"."""
    return [part for word in words for part in _BEFORE_CLITIC.split(word)]


def _tree_over(words: Sequence[str], parsed: Sequence[Any]) -> Tree:
    tree = tree_from([word.head - 1 for word in parsed], [relation_index(word.deprel) for word in parsed])
    if len(parsed) == len(words):
        return tree
    merged = project([Token(word.text, range(node, node + 1)) for node, word in enumerate(parsed)], tree, words)
    assert merged is not None, "the parts spell the words, and the engine has no word of punctuation alone"
    return merged
