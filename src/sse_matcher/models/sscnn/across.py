"""SSCNN with matrices across the two sentences, and with the type and direction of each arc."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from sse_matcher.models.network import Half
from sse_matcher.models.sscnn.config import SscnnConfig
from sse_matcher.models.sscnn.parser.tree import RELATIONS
from sse_matcher.models.sscnn.reader import SscnnReader
from sse_matcher.models.sscnn.sentences import Parsed
from sse_matcher.models.token_vectors import TokenVectors
from sse_matcher.models.vectors import Vectors

_RELATION_SIZE = 8
_SAME_WORD = 0.999


class AcrossSscnn(SscnnReader):
    """Reads each sentence against the other, so the score is symmetric. Padding has no effect on it."""

    def __init__(self, config: SscnnConfig, vectors: Vectors) -> None:
        super().__init__(config, vectors)
        size, filters, hidden = vectors.width, config.filters, config.hidden
        self.dropout = nn.Dropout(config.dropout)
        self.relations = nn.Embedding(len(RELATIONS), _RELATION_SIZE)
        self.adjust = nn.Linear(size, size, bias=False)
        nn.init.zeros_(self.adjust.weight)
        self.traits = nn.Sequential(nn.Linear(size + _RELATION_SIZE + 4, hidden), nn.Tanh())
        self.weigh = nn.Linear(hidden, 1)
        kinds, encodes = 0, bool(config.encoder)
        if config.semantic != "none":
            self.words = nn.Conv2d(3 + encodes, filters, (1, 2))
            self.sub_sentences = nn.Conv2d(3 + encodes, filters, (3, 2))
            kinds += 2
        if config.syntactic != "none":
            self.arcs = nn.Conv2d(5, filters, (2, 2))
            kinds += 1
        self.word_match = nn.Sequential(nn.Linear(3 * kinds * filters + hidden + 1, hidden), nn.ReLU())
        joined = 4 * hidden + 4 + encodes
        self.predict = nn.Sequential(self.dropout, nn.Linear(joined, hidden), nn.ReLU(), nn.Linear(hidden, 1))
        self.cosine_head = nn.Parameter(torch.tensor([1.0, 2.0, -4.0, 3.0] if encodes else [3.0, 3.0, -4.0]))
        if encodes:
            self.token_vectors = TokenVectors(config.encoder, 2 * size, by_word=True)

    def read(self, texts: Sequence[str]) -> list[Parsed]:
        parsed = super().read(texts)
        if self.token_vectors is None:
            return parsed
        return [each._replace(encoded=own) for each, own in zip(parsed, self.token_vectors.read(texts), strict=True)]

    def inputs(self, sentences: Sequence[Parsed], span: int) -> tuple[Tensor, ...]:
        own = super().inputs(sentences, span)
        if self.token_vectors is None:
            return own
        encoded = [sentence.encoded for sentence in sentences if sentence.encoded is not None]
        return *own, *self.token_vectors.inputs(encoded, own[0].shape[1], left=False)

    def encode(self, *inputs: Tensor) -> Half:
        vectors, frequency, idf, heads, relations, *encoded = inputs
        present, units = frequency > 0, normalize(vectors, dim=-1)
        places = torch.arange(heads.shape[1], device=heads.device)
        direction = (heads - places).sign().float() * (heads >= 0)
        kinds = self.relations(relations)
        rarity = idf if "tfidf" in (self.config.semantic, self.config.syntactic) else torch.zeros_like(idf)
        weight = vectors.norm(dim=-1).clamp(1e-4, 1)  # Common words have short vectors.
        clues = torch.stack([rarity / 5, rarity * frequency, weight, direction], dim=-1)
        traits = self.traits(torch.cat([self.dropout(units), kinds, clues], dim=-1))
        shares = (weight.log() / 2 + self.weigh(traits)[..., 0]).masked_fill(~present, -torch.inf).softmax(1)
        adjusted = normalize(units + self.adjust(self.dropout(units)), dim=-1)
        governors = (heads[..., None] == places).float() @ adjusted
        arcs = torch.cat([normalize(kinds, dim=-1), direction[..., None]], dim=-1)
        parts = [present, shares, traits, units, adjusted, governors, arcs]
        if encoded:
            tokens, _, meaning = encoded
            parts += [normalize(tokens, dim=-1), meaning[:, None]]
        # The words are held last to first, so that the padding is on the left.
        return tuple(part.flip(1)[:, None] for part in parts)

    def compare(self, first: Half, second: Half) -> Tensor:
        a, b = [part[:, 0] for part in first], [part[:, 0] for part in second]
        both = (a[0][:, :, None] & b[0][:, None])[:, None]
        plain, adjusted, governors = (a[part] @ b[part].transpose(1, 2) for part in (3, 4, 5))
        kinds = a[6][..., :-1] @ b[6][..., :-1].transpose(1, 2)
        directions = a[6][..., -1:] @ b[6][..., -1:].transpose(1, 2)
        planes = [plain, adjusted, (plain > _SAME_WORD).float()]
        if self.config.encoder:
            planes.append(a[7] @ b[7].transpose(1, 2))
        semantic = torch.stack(planes, dim=1) * both
        # Two arcs agree as far as their words, their heads, their types and their directions do.
        agreement = [torch.ones_like(kinds), governors, kinds, directions, governors * kinds]
        syntactic = torch.stack(agreement, dim=1) * adjusted.relu()[:, None] * both
        one, covered = self._read(a, b[0], semantic, syntactic)
        other, covering = self._read(b, a[0], semantic.transpose(2, 3), syntactic.transpose(2, 3))
        whole_a, whole_b = (normalize((each[1][..., None] * each[4]).sum(1), dim=-1) for each in (a, b))
        cosine, overlap = (whole_a * whole_b).sum(1), (covered + covering) / 2
        lengths = a[0].float().sum(1).log(), b[0].float().sum(1).log()
        summary = [cosine, overlap, (covered - covering).abs(), (lengths[0] - lengths[1]).abs()]
        direct = self.cosine_head[0] * cosine + self.cosine_head[1] * overlap + self.cosine_head[2]
        if self.config.encoder:
            summary.append((a[8] * b[8]).sum((1, 2)))
            direct = direct + self.cosine_head[3] * summary[-1]
        joined = torch.cat([one + other, torch.maximum(one, other), torch.stack(summary, dim=1)], dim=1)
        return self.predict(joined)[:, 0] + direct

    def _read(self, own: list[Tensor], others: Tensor, semantic: Tensor, syntactic: Tensor) -> tuple[Tensor, Tensor]:
        """Convolve, pool over the other sentence's words in three ways, then pool over the own words."""
        present, shares, traits = own[:3]
        pad, maps = nn.functional.pad, []
        if self.config.semantic != "none":
            maps += [self.words(pad(semantic, (1, 0))), self.sub_sentences(pad(semantic, (1, 0, 1, 1)))]
        if self.config.syntactic != "none":
            maps.append(self.arcs(pad(syntactic, (1, 0, 1, 0))))
        convolved, keep = torch.cat(maps, dim=1).tanh(), others[:, None, None].float()
        mean = (convolved * keep).sum(3) / keep.sum(3)
        pooled = [(convolved + 2 * (keep - 1)).max(3).values, mean, (convolved + 2 * (1 - keep)).min(3).values]
        best = semantic[:, 1].masked_fill(~others[:, None], -1).max(2).values
        matched = self.word_match(torch.cat([torch.cat(pooled, dim=1).transpose(1, 2), traits, best[..., None]], dim=2))
        worst = (matched * present[..., None]).max(1).values
        return torch.cat([(shares[..., None] * matched).sum(1), worst], dim=1), (shares * best).sum(1)
