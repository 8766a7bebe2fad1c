"""Starting and ending the job."""

from __future__ import annotations

import ctypes
import itertools
import os
import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ._library import Allgather, routine

if TYPE_CHECKING:
    import torch

_device: torch.device | None = None
_has_started = False


def device() -> torch.device:
    """The GPU that holds this PE's symmetric tensors."""
    if _device is None:
        raise RuntimeError("rushmem is not running; call rushmem.init() first")
    return _device


def local_pe() -> int:
    """This process's number on its node, by which it can choose a GPU before init()."""
    names = (
        "LOCAL_RANK",
        "RUSHMEM_LOCAL_PE",
        "OMPI_COMM_WORLD_LOCAL_RANK",
        "MPI_LOCALRANKID",
        "SLURM_LOCALID",
    )
    return next((int(os.environ[name]) for name in names if name in os.environ), 0)


def init(group: torch.distributed.ProcessGroup | None = None) -> None:
    """Starts a job on PyTorch's current GPU, once in a process. Collective.

    The job is `group`, or else the default process group, or else the launcher's processes.
    """
    import torch
    import torch.distributed as dist

    global _device, _has_started
    if _has_started:
        raise RuntimeError("rushmem.init() has already been called in this process")
    # Makes the GPU's context current, which is how the library finds it.
    torch.cuda.synchronize()
    if group is not None or dist.is_available() and dist.is_initialized():
        size = dist.get_world_size(group)
        if size < 0:
            raise ValueError("group does not include this process")

        def gather_in_group(mine: bytes) -> list[Any]:
            gathered = [None] * size
            dist.all_gather_object(gathered, mine, group)
            return gathered

        _init_with(dist.get_rank(group), size, gather_in_group)
    elif "TORCHELASTIC_RUN_ID" in os.environ:
        store, rank, size = next(dist.rendezvous("env://"))
        attempt, rounds = (
            os.environ.get("TORCHELASTIC_RESTART_COUNT"),
            itertools.count(),
        )

        def gather_in_store(mine: bytes) -> list[Any]:
            key = f"rushmem/{attempt}/{next(rounds)}"
            store.set(f"{key}/{rank}", mine)
            return [store.get(f"{key}/{other}") for other in range(size)]

        _init_with(rank, size, gather_in_store)
    else:
        routine("init")()
    _device, _has_started = torch.device("cuda", torch.cuda.current_device()), True


def _init_with(rank: int, size: int, gather: Callable[[bytes], list[Any]]) -> None:
    def allgather(mine: int, everyones: int, length: int, _: int) -> int:
        try:
            gathered = b"".join(gather(ctypes.string_at(mine, length)))
        except BaseException:  # noqa: BLE001 - ctypes would drop it, and return anything.
            traceback.print_exc()
            return 1
        ctypes.memmove(everyones, gathered, min(len(gathered), length * size))
        return 0

    routine("init_with_allgather")(rank, size, Allgather(allgather), None)


def finalize() -> None:
    """Waits for the GPU and every PE, and ends the job. Symmetric tensors become ordinary ones."""
    global _device
    device()
    routine("finalize")()
    _device = None


def my_pe() -> int:
    device()
    return int(routine("my_pe")())


def n_pes() -> int:
    device()
    return int(routine("n_pes")())
