"""BERT with a small trainable change to each matrix (LoRA). The pretrained weights stay as they are."""

from __future__ import annotations

import torch
from torch import Tensor
from torch.nn.functional import dropout

from sse_matcher.models.encoder.bert import Bert


class LowRank(Bert):
    def __init__(self, bert: Bert, rank: int, noise: float) -> None:
        """`noise` is the share of each matrix's outputs that is dropped while gradients are on."""
        vars(self).update(vars(bert))
        self._noise = noise
        self.factors: dict[str, Tensor] = {}
        for name, (weight, _) in self.matrices.items():
            inputs, outputs = weight.shape
            self.factors[f"{name}.down"] = (torch.randn(inputs, rank) / inputs**0.5).to(weight).requires_grad_()
            self.factors[f"{name}.up"] = weight.new_zeros(rank, outputs).requires_grad_()

    def linear(self, states: Tensor, name: str) -> Tensor:
        narrow = states @ self.factors[f"{name}.down"]
        outputs = torch.addmm(super().linear(states, name), narrow, self.factors[f"{name}.up"])
        noisy = self._noise > 0 and torch.is_grad_enabled() and name.endswith(("merge", "narrow"))
        return dropout(outputs, self._noise) if noisy else outputs


def joined(earlier: dict[str, Tensor], later: dict[str, Tensor]) -> dict[str, Tensor]:
    """Factors whose product is the sum of both changes, in half precision."""
    both = {name: [each[name].detach().cpu().half() for each in (earlier, later) if each] for name in later}
    return {name: torch.cat(parts, dim=1 if name.endswith("down") else 0) for name, parts in both.items()}
