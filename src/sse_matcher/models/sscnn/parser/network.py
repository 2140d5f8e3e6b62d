"""A BiLSTM with biaffine scores for arcs and relations, after Dozat and Manning (2017)."""

from __future__ import annotations

import torch
from torch import Tensor, nn

from sse_matcher.models.sscnn.parser.stored import FARTHEST, LEAK, UNKNOWN_ROW, BiaffineConfig
from sse_matcher.models.sscnn.parser.tree import RELATIONS

__all__ = ["UNKNOWN_ROW", "BiaffineConfig", "BiaffineNetwork", "own_heads"]


class BiaffineNetwork(nn.Module):
    """The sentences of a batch have one length, so nothing is padded. A word that is its own head is the root."""

    def __init__(self, config: BiaffineConfig, features: int) -> None:
        super().__init__()
        self.config = config
        self.embedding = nn.Embedding(features + 1, config.embedding)
        nn.init.normal_(self.embedding.weight, std=0.1)
        between = config.dropout if config.depth > 1 else 0
        self.lstm = nn.LSTM(
            2 * config.embedding, config.hidden, config.depth, batch_first=True, dropout=between, bidirectional=True
        )
        self.dropout = nn.Dropout(config.dropout)
        self.roles = nn.Linear(2 * config.hidden, 2 * (config.arc + config.relation))
        self.arc_form = nn.Linear(config.arc, config.arc)
        self.distance = nn.Linear(config.arc, 2 * FARTHEST + 1)
        self.relation_form = nn.Linear(config.relation, len(RELATIONS) * config.relation)
        self.relation_prior = nn.Linear(config.relation, len(RELATIONS))

    def forward(self, rows: Tensor) -> tuple[Tensor, Tensor]:
        """From (sentence, word, feature): arc scores as (sentence, word, head), and the states for `relations`."""
        vectors = self.embedding(rows)
        states, _ = self.lstm(self.dropout(torch.cat([vectors[:, :, 0], vectors[:, :, 1:].sum(2)], -1)))
        roles = nn.functional.leaky_relu(self.roles(self.dropout(states)), LEAK)
        dependent, head, rest = roles.split([self.config.arc, self.config.arc, 2 * self.config.relation], -1)
        places = torch.arange(rows.shape[1], device=rows.device)
        offsets = (places - places[:, None]).clamp(-FARTHEST, FARTHEST) + FARTHEST
        by_distance = self.distance(dependent).gather(2, offsets.expand(len(rows), -1, -1))
        return self.arc_form(dependent) @ head.transpose(1, 2) + by_distance, rest

    def relations(self, states: Tensor, heads: Tensor) -> Tensor:
        """Scores as (sentence, word, relation) for the arcs to `heads`, in which the root has -1."""
        dependent, head = states.chunk(2, -1)
        head = head.gather(1, own_heads(heads)[..., None].expand_as(head))
        forms = self.relation_form(dependent).unflatten(-1, (len(RELATIONS), -1))
        return (forms * head[:, :, None]).sum(-1) + self.relation_prior(dependent)


def own_heads(heads: Tensor) -> Tensor:
    """With the root as its own head, as the network has it."""
    return torch.where(heads < 0, torch.arange(heads.shape[1], device=heads.device), heads)
