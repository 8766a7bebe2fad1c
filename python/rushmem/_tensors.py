"""Symmetric tensors, and the calls on them. Each call runs on PyTorch's current stream."""

from __future__ import annotations

import enum
import operator
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ._job import device, my_pe, n_pes
from ._library import WORLD, dlpack_capsule, reduction_name, routine

if TYPE_CHECKING:
    import torch


class Signal(enum.IntEnum):
    """How a signal is updated."""

    SET = 0
    ADD = 1


class Compare(enum.IntEnum):
    """How a signal is compared with a value. Both are unsigned."""

    EQ = 0
    NE = 1
    GT = 2
    GE = 3
    LT = 4
    LE = 5


def empty(shape: int | Sequence[int], dtype: torch.dtype | None = None) -> torch.Tensor:
    """A symmetric tensor. Collective. Its memory is reused once every PE has dropped it."""
    import torch

    device()
    model = torch.empty(shape, dtype=dtype, device="meta")
    managed = routine("malloc_dlpack")(model.nbytes)
    if not managed:
        raise MemoryError(
            f"{model.nbytes} more bytes do not fit in the symmetric heap; raise ROCSHMEM_HEAP_SIZE"
        )
    storage = torch.from_dlpack(dlpack_capsule(managed)).untyped_storage()
    return torch.empty(0, dtype=model.dtype, device=device()).set_(
        storage, 0, model.shape
    )


def zeros(shape: int | Sequence[int], dtype: torch.dtype | None = None) -> torch.Tensor:
    """Like empty(). A barrier on the stream keeps peers' puts from coming before the zeros."""
    tensor = empty(shape, dtype).zero_()
    barrier()
    return tensor


def is_symmetric(tensor: torch.Tensor) -> bool:
    """Whether the tensor is one from empty() or zeros(), or a view of one."""
    return tensor.device == device() and bool(
        routine("ptr")(tensor.untyped_storage().data_ptr(), my_pe())
    )


def put(dest: torch.Tensor, source: torch.Tensor, pe: int) -> None:
    """Copies source to the symmetric dest on pe."""
    addresses = _symmetric("dest", dest), _local("source", source)
    routine("putmem_on_stream")(
        *addresses, _bytes(dest, source), _pe("pe", pe), _stream()
    )


def get(dest: torch.Tensor, source: torch.Tensor, pe: int) -> None:
    """Copies the symmetric source on pe to dest."""
    addresses = _local("dest", dest), _symmetric("source", source)
    routine("getmem_on_stream")(
        *addresses, _bytes(dest, source), _pe("pe", pe), _stream()
    )


def put_signal(
    dest: torch.Tensor,
    source: torch.Tensor,
    signal: torch.Tensor,
    value: int,
    pe: int,
    op: Signal = Signal.SET,
) -> None:
    """A put, and then an update of signal on pe. A signal is one symmetric 64-bit integer."""
    transfer = _symmetric("dest", dest), _local("source", source), _bytes(dest, source)
    routine("putmem_signal_on_stream")(
        *transfer, _signal(signal), value, Signal(op), _pe("pe", pe), _stream()
    )


def signal_wait(signal: torch.Tensor, value: int, cmp: Compare = Compare.GE) -> None:
    """Holds the stream until this PE's signal compares with value as cmp says."""
    routine("signal_wait_until_on_stream")(
        _signal(signal), Compare(cmp), value, _stream()
    )


def quiet() -> None:
    """Completes the puts that earlier kernels have started."""
    routine("quiet_on_stream")(_stream())


def barrier() -> None:
    """Completes this PE's puts, and holds the stream until every PE's has got here."""
    routine("barrier_all_on_stream")(_stream())


def broadcast(dest: torch.Tensor, source: torch.Tensor, root: int) -> None:
    """Copies source on root to dest on every PE. They may be the same tensor."""
    addresses = _collective_buffers(dest, source, may_be_same=True)
    routine("broadcastmem_on_stream")(
        WORLD, *addresses, dest.nbytes, _pe("root", root), _stream()
    )


def all_to_all(dest: torch.Tensor, source: torch.Tensor) -> None:
    """Sends the i-th of source's equal parts to PE i, where it is this PE's part of dest."""
    addresses = _collective_buffers(dest, source, may_be_same=False)
    if source.numel() % n_pes():
        raise ValueError(
            f"source has {source.numel()} elements, which {n_pes()} PEs cannot share equally"
        )
    routine("alltoallmem_on_stream")(
        WORLD, *addresses, source.nbytes // n_pes(), _stream()
    )


def all_reduce(dest: torch.Tensor, source: torch.Tensor, op: str = "sum") -> None:
    """Combines every PE's source into dest, by sum, prod, min, max, and, or or xor. They may be the same."""
    addresses = _collective_buffers(dest, source, may_be_same=True)
    if source.numel() >= 2**31:
        raise ValueError(
            f"source has {source.numel()} elements; a reduction takes fewer than 2**31"
        )
    routine(f"{reduction_name(dest.dtype, op)}_on_stream")(
        WORLD, *addresses, source.numel(), _stream()
    )


def _stream() -> int:
    import torch

    return int(torch.cuda.current_stream(device()).cuda_stream)


def _local(name: str, tensor: torch.Tensor) -> int:
    import torch

    if not isinstance(tensor, torch.Tensor):
        raise TypeError(f"{name} is a {type(tensor).__name__}, not a tensor")
    if tensor.device != device():
        raise ValueError(
            f"{name} is on device {tensor.device}, but this PE uses {device()}"
        )
    if not tensor.is_contiguous() or tensor.is_conj() or tensor.is_neg():
        raise ValueError(
            f"{name} is not contiguous, or is a lazily negated or conjugated view"
        )
    return int(tensor.data_ptr())


def _symmetric(name: str, tensor: torch.Tensor) -> int:
    address = _local(name, tensor)
    if not is_symmetric(tensor):
        raise ValueError(
            f"{name} is not symmetric; make it with rushmem.empty() or rushmem.zeros()"
        )
    return address


def _signal(signal: torch.Tensor) -> int:
    address = _symmetric("signal", signal)
    if str(signal.dtype) not in ("torch.int64", "torch.uint64"):
        raise TypeError(
            f"signal has dtype {signal.dtype}; it must be torch.int64 or torch.uint64"
        )
    if signal.numel() != 1:
        raise ValueError(f"signal has {signal.numel()} elements; it must have one")
    return address


def _bytes(dest: torch.Tensor, source: torch.Tensor) -> int:
    if dest.dtype != source.dtype:
        raise TypeError(f"dest has dtype {dest.dtype}, but source has {source.dtype}")
    if dest.numel() != source.numel():
        raise ValueError(
            f"dest has {dest.numel()} elements, but source has {source.numel()}"
        )
    return int(source.nbytes)


def _collective_buffers(
    dest: torch.Tensor, source: torch.Tensor, may_be_same: bool
) -> tuple[int, int]:
    addresses = _symmetric("dest", dest), _symmetric("source", source)
    distance = abs(addresses[0] - addresses[1])
    if distance < _bytes(dest, source) and not (may_be_same and distance == 0):
        raise ValueError("dest and source overlap")
    return addresses


def _pe(name: str, pe: int) -> int:
    if not 0 <= operator.index(pe) < n_pes():
        raise ValueError(f"{name} is {pe}; it must be from 0 to {n_pes() - 1}")
    return operator.index(pe)
