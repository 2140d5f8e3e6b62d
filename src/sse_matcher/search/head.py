"""Kernel ridge regression: the head that is fitted to a bank in closed form, as it loads."""

from __future__ import annotations

from collections.abc import Callable

import torch
from torch import Tensor

MAX_LANDMARKS = 4000
_RIDGE = 0.05
_CHUNK = 512


def choose_landmarks(labels: list[int], most: int = MAX_LANDMARKS) -> list[int]:
    """The rows that an utterance is compared with: all, or as even a share of each label's as fits."""
    seen: dict[int, int] = {}
    turns = []
    for label in labels:
        seen[label] = seen.get(label, 0) + 1
        turns.append(seen[label])
    return sorted(sorted(range(len(labels)), key=turns.__getitem__)[:most])


def fit_head(kernel_of: Callable[[slice], Tensor], labels: Tensor, landmarks: list[int]) -> Tensor:
    """(landmark, label) weights. `kernel_of` gives the kernel between some rows and the landmarks.

    The solve is exact where every row is a landmark. That is cubic, so beyond it Nyström's form keeps the cost linear.
    """
    chunks = [slice(start, start + _CHUNK) for start in range(0, len(labels), _CHUNK)]
    count, classes = len(landmarks), int(labels.max()) + 1
    identity = torch.eye(count, device=labels.device)
    if count == len(labels):
        kernel = torch.cat([kernel_of(chunk) for chunk in chunks])
        targets = torch.nn.functional.one_hot(labels, classes).float()
        return torch.cholesky_solve(targets, torch.linalg.cholesky(kernel + _RIDGE * identity))
    is_landmark = torch.zeros(len(labels), dtype=torch.bool, device=labels.device)
    is_landmark[landmarks] = True
    normal, moments, among = identity.double() * 1e-4, identity.new_zeros(classes, count), []
    for chunk in chunks:
        kernel = kernel_of(chunk)
        normal += kernel.double().T @ kernel.double()
        moments.index_add_(0, labels[chunk], kernel)
        among.append(kernel[is_landmark[chunk]])
    normal += _RIDGE * torch.cat(among)
    return torch.cholesky_solve(moments.T.double(), torch.linalg.cholesky(normal)).float()
