"""The device routines, for Triton 3.6 and later.

Launch a kernel that calls them with `extern_libs=rushmem.triton.extern_libs()`. All threads of a
program make each call together, and the arguments are scalars. Counts are in elements.
"""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import triton
import triton.language as tl
from triton.language import core

from ._job import device
from ._library import PREFIX, reduction_name, routine
from ._tensors import Compare, Signal

SIGNAL_SET, SIGNAL_ADD = (tl.constexpr(op.value) for op in Signal)
CMP_EQ, CMP_NE, CMP_GT, CMP_GE, CMP_LT, CMP_LE = (
    tl.constexpr(cmp.value) for cmp in Compare
)
_SUM = tl.constexpr("sum")


def extern_libs(target: Any = None) -> dict[str, str]:
    """The bitcode for one of Triton's targets, or else for the current GPU."""
    target = target or triton.runtime.driver.active.get_current_target()
    pattern = (
        f"librocshmem_device_{target.arch if target.backend == 'hip' else 'sm_*'}.bc"
    )
    for path in (PREFIX / "lib").glob(pattern):
        # On AMD GPUs, Triton links a library only if its key is part of a routine's name.
        return {"rocshmem": str(path)}
    raise FileNotFoundError(
        f"{PREFIX / 'lib'} has no {pattern}; install rushmem again with a clang that knows this GPU"
    )


def _prepare_module(
    module: int, function: int, name: str, files: dict[str, str], digest: str
) -> None:
    """Gives each kernel that was linked with the bitcode its copy of the job's state."""
    metadata = json.loads(Path(files[f"{name}.json"]).read_text())
    if "rocshmem" in dict(metadata.get("extern_libs") or ()):
        device()
        routine("hipmodule_init")(module, None)


triton.knobs.runtime.kernel_load_end_hook.add(_prepare_module)


@core.extern
def call(name: Any, result: Any, *arguments: Any, _semantic: Any = None) -> Any:
    """Calls `rocshmem_<name>` in the bitcode. Pass pointers as int64, and int32 for no result."""
    name, result = (getattr(constant, "value", constant) for constant in (name, result))
    tensors = [_semantic.to_tensor(argument) for argument in arguments]
    routines = {tuple(tensor.dtype for tensor in tensors): (f"rocshmem_{name}", result)}
    return core.extern_elementwise(
        "", "", tensors, routines, is_pure=False, _semantic=_semantic
    )


@core.extern
def _reduce(op: Any, dtype: Any, *arguments: Any, _semantic: Any = None) -> Any:
    op, dtype = (getattr(constant, "value", constant) for constant in (op, dtype))
    name = f"{reduction_name(dtype, op)}_wg"
    return call(name, tl.int32, *arguments, _semantic=_semantic)


@triton.jit
def _i64(value: tl.tensor) -> tl.tensor:
    return tl.cast(value, tl.int64)


@triton.jit
def _i32(value: tl.tensor) -> tl.tensor:
    return tl.cast(value, tl.int32)


@triton.jit
def _bytes(dest: tl.tensor, source: tl.tensor, count: tl.tensor) -> tl.tensor:
    tl.static_assert(
        dest.dtype == source.dtype, "dest and source have different dtypes"
    )
    return _i64(count) * dest.dtype.element_ty.itemsize


@triton.jit
def _int_bytes(dest: tl.tensor, source: tl.tensor, count: tl.tensor) -> tl.tensor:
    """The library refuses -1, which stands for what an int cannot hold."""
    total = _bytes(dest, source, count)
    return _i32(tl.where(total < 2**31, total, -1))


@triton.jit
def _signal(signal: tl.tensor) -> tl.tensor:
    tl.static_assert(
        signal.dtype.element_ty.primitive_bitwidth == 64,
        "signal must have dtype int64 or uint64",
    )
    return _i64(signal)


@triton.jit
def my_pe() -> tl.tensor:
    return call("my_pe", tl.int32)


@triton.jit
def n_pes() -> tl.tensor:
    return call("n_pes", tl.int32)


@triton.jit
def pointer(symmetric: tl.tensor, pe: tl.tensor) -> tl.tensor:
    """An address for tl.load and tl.store on pe, or null where that takes reverse offload."""
    return call("ptr", tl.int64, _i64(symmetric), _i32(pe)).to(symmetric.dtype)


@triton.jit
def put(dest: tl.tensor, source: tl.tensor, count: tl.tensor, pe: tl.tensor) -> None:
    call(
        "putmem_wg",
        tl.int32,
        _i64(dest),
        _i64(source),
        _bytes(dest, source, count),
        _i32(pe),
    )


@triton.jit
def get(dest: tl.tensor, source: tl.tensor, count: tl.tensor, pe: tl.tensor) -> None:
    call(
        "getmem_wg",
        tl.int32,
        _i64(dest),
        _i64(source),
        _bytes(dest, source, count),
        _i32(pe),
    )


@triton.jit
def put_signal(
    dest: tl.tensor,
    source: tl.tensor,
    count: tl.tensor,
    signal: tl.tensor,
    value: tl.tensor,
    op: tl.tensor,
    pe: tl.tensor,
) -> None:
    """A put, and then one update of the signal by SIGNAL_SET or SIGNAL_ADD."""
    call(
        "putmem_signal_wg",
        tl.int32,
        _i64(dest),
        _i64(source),
        _bytes(dest, source, count),
        _signal(signal),
        _i64(value),
        _i32(op),
        _i32(pe),
    )


@triton.jit
def signal_wait(signal: tl.tensor, cmp: tl.tensor, value: tl.tensor) -> tl.tensor:
    """Returns the value that satisfied the comparison."""
    return call("signal_wait_until", tl.int64, _signal(signal), _i32(cmp), _i64(value))


@triton.jit
def fence() -> None:
    call("fence", tl.int32)
    tl.debug_barrier()


@triton.jit
def quiet() -> None:
    call("quiet", tl.int32)
    tl.debug_barrier()


@triton.jit
def barrier() -> None:
    """One program of each PE calls it, as for the collectives below."""
    call("barrier_all_wg", tl.int32)


@triton.jit
def broadcast(
    dest: tl.tensor, source: tl.tensor, count: tl.tensor, root: tl.tensor
) -> None:
    call(
        "broadcastmem_wg",
        tl.int32,
        0,
        _i64(dest),
        _i64(source),
        _int_bytes(dest, source, count),
        _i32(root),
    )


@triton.jit
def all_to_all(dest: tl.tensor, source: tl.tensor, count: tl.tensor) -> None:
    """Sends count elements to each PE."""
    call(
        "alltoallmem_wg",
        tl.int32,
        0,
        _i64(dest),
        _i64(source),
        _int_bytes(dest, source, count),
    )


@triton.jit
def all_reduce(
    dest: tl.tensor, source: tl.tensor, count: tl.tensor, op: tl.constexpr = _SUM
) -> None:
    tl.static_assert(
        dest.dtype == source.dtype, "dest and source have different dtypes"
    )
    _reduce(op, dest.dtype.element_ty, 0, _i64(dest), _i64(source), _i32(count))
