"""The processes that torchrun started, or just this one."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeVar

import torch
from torch import distributed, nn

from sse_matcher.models.runtime.device import choose_device

Result = TypeVar("Result")
# The others wait while the first process makes vectors, which can take hours.
_PATIENCE = timedelta(days=1)


@dataclass(frozen=True)
class Cluster:
    device: torch.device
    rank: int = 0
    size: int = 1

    @property
    def leads(self) -> bool:
        """Only the first process reads or writes the output folder, so machines need share no disk."""
        return self.rank == 0

    def from_leader(self, make: Callable[[], Result]) -> Result:
        box: list[Any] = [make() if self.leads else None]
        if self.size > 1:
            distributed.broadcast_object_list(box)
        return box[0]

    def share_gradients(self, network: nn.Module) -> nn.Module:
        return nn.parallel.DistributedDataParallel(network) if self.size > 1 else network


def torch_device(name: str) -> torch.device:
    return torch.device(choose_device(name))


@contextmanager
def join_cluster(device_name: str) -> Iterator[Cluster]:
    device = torch_device(device_name)
    if int(os.environ.get("WORLD_SIZE", "1")) == 1:
        yield Cluster(device)
        return
    if device.type == "cuda":
        device = torch_device(f"cuda:{os.environ.get('LOCAL_RANK', '0')}")
        torch.cuda.set_device(device)
    distributed.init_process_group("nccl" if device.type == "cuda" else "gloo", timeout=_PATIENCE)
    try:
        yield Cluster(device, distributed.get_rank(), distributed.get_world_size())
    finally:
        distributed.destroy_process_group()
