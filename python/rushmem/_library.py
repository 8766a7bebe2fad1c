"""The C library, as ctypes sees it."""

from __future__ import annotations

import ctypes
import functools
from ctypes import c_char_p, c_int, c_size_t, c_uint64, c_void_p
from pathlib import Path
from typing import Any

PREFIX = Path(__file__).resolve().parent / "prefix"
WORLD = 1

Allgather = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p, c_size_t, c_void_p)

_TRANSFER = (c_void_p, c_void_p, c_size_t)
_REDUCTION = (c_int, c_void_p, c_void_p, c_void_p, c_int, c_void_p)
# Each routine's result, and then its parameters.
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "init": (None,),
    "init_with_allgather": (c_int, c_int, c_int, Allgather, c_void_p),
    "finalize": (None,),
    "my_pe": (c_int,),
    "n_pes": (c_int,),
    "malloc_dlpack": (c_void_p, c_size_t),
    "ptr": (c_void_p, c_void_p, c_int),
    "hipmodule_init": (c_int, c_void_p, c_void_p),
    "putmem_on_stream": (None, *_TRANSFER, c_int, c_void_p),
    "getmem_on_stream": (None, *_TRANSFER, c_int, c_void_p),
    "putmem_signal_on_stream": (
        None,
        *_TRANSFER,
        c_void_p,
        c_uint64,
        c_int,
        c_int,
        c_void_p,
    ),
    "signal_wait_until_on_stream": (None, c_void_p, c_int, c_uint64, c_void_p),
    "quiet_on_stream": (None, c_void_p),
    "barrier_all_on_stream": (None, c_void_p),
    "broadcastmem_on_stream": (None, c_void_p, *_TRANSFER, c_int, c_void_p),
    "alltoallmem_on_stream": (None, c_void_p, *_TRANSFER, c_void_p),
}

# What stands in a reduction's name for each of PyTorch's and Triton's types.
TYPE_NAMES = {
    **{
        f"{sign}int{bits}": f"{sign}int{bits}"
        for sign in ("", "u")
        for bits in (8, 16, 32, 64)
    },
    **dict.fromkeys(("float16", "fp16"), "half"),
    **dict.fromkeys(("bfloat16", "bf16"), "bfloat16"),
    **dict.fromkeys(("float32", "fp32"), "float"),
    **dict.fromkeys(("float64", "fp64"), "double"),
}


@functools.cache
def routine(name: str) -> Any:
    function = ctypes.CDLL(str(PREFIX / "lib/librushmem.so.0"))[f"rocshmem_{name}"]
    signature = _REDUCTION if name.endswith("_reduce_on_stream") else _SIGNATURES[name]
    function.restype, *function.argtypes = signature
    return function


def reduction_name(dtype: object, op: str) -> str:
    """As in float_sum_reduce."""
    name = TYPE_NAMES.get(str(dtype).removeprefix("torch."))
    if name is None:
        raise TypeError(f"dest has dtype {dtype}, which cannot be reduced")
    ops = ("sum", "prod", "min", "max") + (
        ("and", "or", "xor") if "int" in name else ()
    )
    if op not in ops:
        raise ValueError(
            f"op is {op!r}; for {dtype} it must be one of {', '.join(ops)}"
        )
    return f"{name}_{op}_reduce"


def dlpack_capsule(tensor: int) -> object:
    prototype = ctypes.PYFUNCTYPE(ctypes.py_object, c_void_p, c_char_p, c_void_p)
    # The capsule keeps the name's address, and a constant lives as long as this function.
    return prototype(("PyCapsule_New", ctypes.pythonapi))(tensor, b"dltensor", None)
