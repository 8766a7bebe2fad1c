"""Each PE's Triton kernel sends a tile to the next PE, waits for its own, and adds one to it.

pip install rushmem-*.whl && oshrun -n 2 python3 triton_ring.py
It also starts under torchrun --nproc-per-node 2.
"""

import rushmem
import rushmem.triton as shmem
import torch
import triton
import triton.language as tl

TILE = 1024
TILES = 8


@triton.jit
def pass_on(
    result: tl.tensor,
    inbox: tl.tensor,
    source: tl.tensor,
    signals: tl.tensor,
    TILE: tl.constexpr,
) -> None:
    tile = tl.program_id(0)
    start = tile * TILE
    right = (shmem.my_pe() + 1) % shmem.n_pes()
    shmem.put_signal(
        inbox + start, source + start, TILE, signals + tile, 1, shmem.SIGNAL_SET, right
    )
    shmem.signal_wait(signals + tile, shmem.CMP_EQ, 1)
    places = start + tl.arange(0, TILE)
    tl.store(result + places, tl.load(inbox + places) + 1)


def values_of(pe: int) -> torch.Tensor:
    return torch.arange(TILES * TILE, dtype=torch.float32, device="cuda") + 10_000 * pe


def main() -> None:
    torch.cuda.set_device(rushmem.local_pe() % torch.cuda.device_count())
    rushmem.init()
    me, left = rushmem.my_pe(), (rushmem.my_pe() - 1) % rushmem.n_pes()
    source, expected = values_of(me), values_of(left) + 1
    result = torch.empty_like(source)
    inbox = rushmem.empty(TILES * TILE, torch.float32)
    signals = rushmem.zeros(TILES, torch.int64)

    pass_on[(TILES,)](
        result, inbox, source, signals, TILE, extern_libs=shmem.extern_libs()
    )

    torch.testing.assert_close(result, expected, rtol=0, atol=0)
    print(f"PE {me} received {result.numel()} correct values from PE {left}")
    rushmem.finalize()


if __name__ == "__main__":
    main()
