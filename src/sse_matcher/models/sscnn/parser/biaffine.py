"""The project's own parser, and its folder: config.json, vocabulary.json and weights.safetensors."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence, Sized
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor

from sse_matcher.errors import MatcherError, cause_of
from sse_matcher.models.config import DAMAGE
from sse_matcher.models.sscnn.parser.decode import best_heads
from sse_matcher.models.sscnn.parser.features import features_of
from sse_matcher.models.sscnn.parser.network import UNKNOWN_ROW, BiaffineConfig, BiaffineNetwork
from sse_matcher.models.sscnn.parser.tree import Tree, tree_from
from sse_matcher.models.tensors import save_tensors

FORMAT_VERSION = 1
CONFIG, VOCABULARY, WEIGHTS = "config.json", "vocabulary.json", "weights.safetensors"
_BATCH_WORDS = 1500


def batches_by_length(sentences: Sequence[Sized], words: int) -> Iterator[list[int]]:
    """The indexes of the sentences that are not empty, in batches of one length and at most about `words` words."""
    by_length = defaultdict(list)
    for index, sentence in enumerate(sentences):
        if len(sentence):
            by_length[len(sentence)].append(index)
    for length, indexes in by_length.items():
        size = max(1, words // length)
        yield from (indexes[start : start + size] for start in range(0, len(indexes), size))


class BiaffineParser:
    def __init__(self, config: BiaffineConfig, features: Sequence[str], device: torch.device) -> None:
        self.network = BiaffineNetwork(config, len(features)).to(device).eval()
        self._rows = {feature: row for row, feature in enumerate(features, start=UNKNOWN_ROW + 1)}
        self._device = device

    @classmethod
    def load(cls, folder: Path, device: torch.device) -> BiaffineParser:
        try:
            config = json.loads((folder / CONFIG).read_text("utf-8-sig"))
            if config["model"] != "parser":
                raise MatcherError(
                    f"{folder}: this is a {config['model']} model, not a parser. "
                    "Use shipped, stanza, or a folder that `sse-train parser` wrote."
                )
            if config["format_version"] != FORMAT_VERSION:
                raise MatcherError(
                    f"{folder}: this parser has format {config['format_version']}, and this release reads format "
                    f"{FORMAT_VERSION}. Upgrade sse-matcher."
                )
            features = json.loads((folder / VOCABULARY).read_text("utf-8-sig"))
            parser = cls(BiaffineConfig.model_validate(config["network"]), features, device)
            parser.network.load_state_dict(load_file(folder / WEIGHTS))
        except DAMAGE as error:
            cause = cause_of(error, 200)
            raise MatcherError(
                f"{folder}: the parser cannot be read ({cause}). "
                "Copy the whole folder that `sse-train parser` wrote, or train again."
            ) from error
        return parser

    def save(self, folder: Path) -> None:
        features = json.dumps(list(self._rows), ensure_ascii=False, separators=(",", ":"))
        (folder / VOCABULARY).write_text(features, "utf-8")
        save_tensors({name: tensor.half() for name, tensor in self.network.state_dict().items()}, folder / WEIGHTS)
        config = {"format_version": FORMAT_VERSION, "model": "parser", "network": self.network.config.model_dump()}
        (folder / CONFIG).write_text(json.dumps(config, indent=2) + "\n", "utf-8")

    def rows(self, sentences: Sequence[Sequence[str]]) -> Tensor:
        """Sentences of one length as (sentence, word, feature)."""
        features = (feature for words in sentences for word in words for feature in features_of(word))
        rows = torch.tensor([self._rows.get(feature, UNKNOWN_ROW) for feature in features], device=self._device)
        return rows.view(len(sentences), len(sentences[0]), -1)

    @torch.inference_mode()
    def parse(self, sentences: Sequence[Sequence[str]]) -> list[Tree]:
        trees = [Tree((), ())] * len(sentences)
        for batch in batches_by_length(sentences, _BATCH_WORDS):
            arcs, states = self.network(self.rows([sentences[index] for index in batch]))
            heads = [best_heads(scores) for scores in arcs.cpu().numpy()]
            relations = self.network.relations(states, torch.tensor(heads, device=self._device)).argmax(-1).tolist()
            for index, its_heads, its_relations in zip(batch, heads, relations, strict=True):
                trees[index] = tree_from(its_heads, its_relations)
        return trees
