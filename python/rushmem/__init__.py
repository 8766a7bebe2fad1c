"""Symmetric PyTorch tensors on AMD and NVIDIA GPUs. `rushmem.triton` has the calls for kernels.

PyTorch is imported on first use, so the commands start quickly and work without it.
"""

from ._job import device, finalize, init, local_pe, my_pe, n_pes
from ._library import PREFIX
from ._tensors import (
    Compare,
    Signal,
    all_reduce,
    all_to_all,
    barrier,
    broadcast,
    empty,
    get,
    is_symmetric,
    put,
    put_signal,
    quiet,
    signal_wait,
    zeros,
)

__all__ = [
    "PREFIX",
    "Compare",
    "Signal",
    "all_reduce",
    "all_to_all",
    "barrier",
    "broadcast",
    "device",
    "empty",
    "finalize",
    "get",
    "init",
    "is_symmetric",
    "local_pe",
    "my_pe",
    "n_pes",
    "put",
    "put_signal",
    "quiet",
    "signal_wait",
    "zeros",
]
