"""A student's first weights: some of the teacher's layers and neurons, refitted to do the work of all."""

from __future__ import annotations

import copy
from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import gelu

from sse_matcher.models.encoder.bert import Bert

_RIDGE = 1e-2


@torch.no_grad()
def shrunk(teacher: Bert, words: Tensor, depth: int, neurons: int, batches: Sequence[Tensor]) -> Bert:
    """Each layer stands for a run of the teacher's: it has the first one's attention, and the best neurons of all.

    It is fitted on what the student's own earlier layers give, so it also makes up for their errors.
    """
    student = copy.copy(teacher)
    student.depth, student.words, student.matrices, student.norms = depth, words, {}, {"first": teacher.norms["first"]}
    own, theirs = ([each.embedded(ids) for ids in batches] for each in (student, teacher))
    for layer in range(depth):
        run = range(layer * teacher.depth // depth, (layer + 1) * teacher.depth // depth)
        student.matrices |= {f"{layer}.{name}": teacher.matrices[f"{run[0]}.{name}"] for name in ("project", "merge")}
        student.norms[f"{layer}.attended"] = teacher.norms[f"{run[0]}.attended"]
        student.norms[f"{layer}.fed"] = teacher.norms[f"{run[-1]}.fed"]
        for each in run:
            sums = [teacher.fed(teacher.attended(states, each), each) for states in theirs]
            theirs = [teacher.norm(states, f"{each}.fed") for states in sums]
        own = [student.attended(states, layer) for states in own]
        inputs, wanted = (torch.cat([states.flatten(0, 1) for states in side]) for side in (own, sums))
        weight, bias = (torch.cat([teacher.matrices[f"{each}.widen"][part] for each in run], -1) for part in (0, 1))
        # The norm that follows makes little of a token's or a feature's size, so neither must the fit.
        kept, narrow = _best_neurons(gelu(inputs @ weight + bias), wanted - inputs, 1 / wanted.std(1), neurons)
        student.matrices |= {f"{layer}.widen": (weight[:, kept], bias[kept]), f"{layer}.narrow": narrow}
        own = [student.norm(student.fed(states, layer), f"{layer}.fed") for states in own]
    for affines in (student.matrices, student.norms):
        affines.update({name: (w.contiguous().clone(), b.clone()) for name, (w, b) in affines.items()})
    return student


def _best_neurons(firing: Tensor, wanted: Tensor, trust: Tensor, count: int) -> tuple[list[int], tuple[Tensor, Tensor]]:
    """One by one, the neuron that explains most of what is left; then their least-squares weights and biases."""
    shares = trust.square() / trust.square().sum()
    means, roots = (shares @ firing, shares @ wanted), shares.sqrt()[:, None]
    firing, wanted = firing.sub_(means[0]).mul_(roots), (wanted - means[1]) * roots
    gram, crossed = firing.T @ firing, firing.T @ wanted
    gram.diagonal().add_(_RIDGE * gram.diagonal().mean())
    left, free, factor, kept = crossed.clone(), gram.diagonal().clone(), gram.new_zeros(count, len(gram)), list[int]()
    for step in range(count):
        kept.append(best := int((left.norm(dim=1).square() / free).argmax()))
        factor[step] = (gram[best] - factor[:step, best] @ factor[:step]) / free[best].sqrt()
        left.addr_(factor[step], left[best] / free[best].sqrt(), alpha=-1)
        free -= factor[step].square()
        free[best] = torch.inf
    weight = torch.linalg.solve(gram[kept][:, kept], crossed[kept])
    return kept, (weight, means[1] - means[0][kept] @ weight)
