"""Tests the installed Python package on a GPU, under a launcher. With `group`, the job is a process group."""

import gc
import re
import sys
from collections.abc import Callable

import kernels
import rushmem
import rushmem.triton
import torch

COUNT = 1200


def terms(pe: int, dtype: torch.dtype = torch.float32) -> torch.Tensor:
    return ((torch.arange(COUNT, device="cuda") * 7 + pe * 3) % 31).to(dtype)


def symmetric_terms(dtype: torch.dtype = torch.float32) -> torch.Tensor:
    source = rushmem.empty(COUNT, dtype).copy_(terms(rushmem.my_pe(), dtype))
    rushmem.barrier()
    return source


def everyones(dtype: torch.dtype = torch.float32) -> torch.Tensor:
    return torch.stack([terms(pe, dtype) for pe in range(rushmem.n_pes())])


def neighbour(distance: int) -> int:
    return (rushmem.my_pe() + distance) % rushmem.n_pes()


def transposed(dtype: torch.dtype = torch.float32) -> torch.Tensor:
    return (
        everyones(dtype)
        .view(rushmem.n_pes(), rushmem.n_pes(), -1)[:, rushmem.my_pe()]
        .flatten()
    )


def expect(found: torch.Tensor, wanted: torch.Tensor) -> None:
    torch.testing.assert_close(found, wanted, rtol=0, atol=0)


def refused(
    error: type[Exception], words: str, call: Callable[..., object], *arguments: object
) -> None:
    try:
        call(*arguments)
    except error as raised:
        assert re.search(words, str(raised)), raised
    else:
        raise AssertionError(f"nothing was raised for {words!r}")


def test_transfers_on_the_current_stream() -> None:
    with torch.cuda.stream(torch.cuda.Stream()):
        source, dest, signal = (
            symmetric_terms(),
            rushmem.zeros((2, COUNT)),
            rushmem.zeros(1, torch.int64),
        )
        got = torch.empty_like(source)
        rushmem.put(dest[0], source * 2, neighbour(1))
        rushmem.quiet()
        rushmem.put_signal(dest[1], source, signal, 3, neighbour(1), rushmem.Signal.ADD)
        rushmem.signal_wait(signal, 3, rushmem.Compare.EQ)
        rushmem.get(got, source, neighbour(1))
        rushmem.put(dest[0, :0], source[:0], 0)
        expect(dest, torch.stack([terms(neighbour(-1)) * 2, terms(neighbour(-1))]))
        expect(got, terms(neighbour(1)))


def test_collectives() -> None:
    for dtype in (
        torch.float16,
        torch.bfloat16,
        torch.float32,
        torch.float64,
        torch.uint8,
        torch.int64,
    ):
        source, dest = symmetric_terms(dtype), rushmem.empty(COUNT, dtype)
        rushmem.broadcast(dest, source, rushmem.n_pes() - 1)
        expect(dest, terms(rushmem.n_pes() - 1, dtype))
        rushmem.all_to_all(dest, source)
        expect(dest, transposed(dtype))
        rushmem.all_reduce(dest, source, "min")
        expect(dest, everyones(dtype).amin(0))
        rushmem.all_reduce(source, source)
        expect(source, everyones(dtype).sum(0, dtype=dtype))


def test_a_graph_replays_the_calls() -> None:
    source, dest, total = symmetric_terms(), rushmem.zeros(COUNT), rushmem.zeros(COUNT)
    dropped = rushmem.empty(8)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        del dropped
        made_in_capture = rushmem.empty(COUNT)
        source += 1
        rushmem.put(dest, source, neighbour(1))
        rushmem.barrier()
        rushmem.all_reduce(total, dest)
        made_in_capture.copy_(total)
    for replay in range(1, 6):
        graph.replay()
        expect(made_in_capture, (everyones() + replay).sum(0))


def test_memory_is_reused_only_when_every_pe_has_dropped_it() -> None:
    gc.collect()
    tensor = rushmem.empty(COUNT)
    address, view = tensor.data_ptr(), tensor[5:] if rushmem.my_pe() == 0 else None
    del tensor
    other = rushmem.empty(COUNT)
    assert other.data_ptr() != address
    del view
    assert rushmem.empty(COUNT).data_ptr() == address
    for _ in range(20):
        rushmem.empty(100 << 20, torch.uint8)
    refused(MemoryError, "ROCSHMEM_HEAP_SIZE", rushmem.empty, 1 << 40)
    assert rushmem.empty((0, 3)).shape == (0, 3)


def test_mistakes_are_named() -> None:
    good, plain = rushmem.empty(COUNT), terms(0)
    refused(ValueError, "dest is not symmetric", rushmem.put, plain, good, 0)
    refused(ValueError, "source is not symmetric", rushmem.get, good, plain, 0)
    refused(ValueError, "source is on device cpu", rushmem.put, good, plain.cpu(), 0)
    refused(TypeError, "source has torch.float16", rushmem.put, good, plain.half(), 0)
    refused(TypeError, "source is a list", rushmem.put, good, [1.0], 0)
    refused(ValueError, "dest is not contiguous", rushmem.put, good[::2], plain[::2], 0)
    refused(ValueError, "source has 3", rushmem.put, good, plain[:3], 0)
    refused(ValueError, "pe is -1", rushmem.put, good, plain, -1)
    refused(
        TypeError, "signal has dtype torch.float32", rushmem.signal_wait, good[0], 1
    )
    refused(ValueError, "overlap", rushmem.all_reduce, good[1:], good[:-1])
    refused(ValueError, "op is 'xor'", rushmem.all_reduce, good, good, "xor")
    refused(
        TypeError,
        "torch.bool",
        rushmem.all_reduce,
        good.view(torch.bool),
        good.view(torch.bool),
    )
    refused(RuntimeError, "already", rushmem.init)


def test_triton_calls_every_routine() -> None:
    for dtype in (torch.bfloat16, torch.int32):
        source, dest, signal = (
            symmetric_terms(dtype),
            rushmem.zeros((8, COUNT), dtype),
            rushmem.zeros(1, torch.int64),
        )
        kernels.use_everything[(1,)](
            dest, source, signal, COUNT, extern_libs=rushmem.triton.extern_libs()
        )
        left, right = terms(neighbour(-1), dtype), terms(neighbour(1), dtype)
        stored = torch.zeros_like(left)
        stored[0] = 0 if "offloaded" in sys.argv else left[1]
        reduced = everyones(dtype).sum(0, dtype=dtype), everyones(dtype).amax(0)
        expect(
            dest,
            torch.stack(
                [
                    left,
                    right,
                    stored,
                    left,
                    terms(0, dtype),
                    transposed(dtype),
                    *reduced,
                ]
            ),
        )
        assert signal.item() == 5


def main() -> None:
    torch.cuda.set_device(rushmem.local_pe() % torch.cuda.device_count())
    refused(RuntimeError, "rushmem.init", rushmem.empty, 1)
    if "group" in sys.argv:
        torch.distributed.init_process_group("gloo")
    rushmem.init()
    for name, test in list(globals().items()):
        if name.startswith("test_"):
            test()
            if rushmem.my_pe() == 0:
                print("passed", name[5:], flush=True)
    me, kept = rushmem.my_pe(), symmetric_terms()
    rushmem.finalize()
    expect(kept, terms(me))
    if "group" in sys.argv:
        torch.distributed.destroy_process_group()


if __name__ == "__main__":
    main()
