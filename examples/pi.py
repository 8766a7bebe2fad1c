"""Integrates 4 / (1 + x^2) from 0 to 1, with a share of the strips on each PE.

With rushmem's oshcc on PATH: pip install shmem4py && oshrun -n 4 python3 pi.py
"""

import numpy as np
from shmem4py import shmem

STRIPS = 1_000_000


def main() -> None:
    x = (np.arange(shmem.my_pe(), STRIPS, shmem.n_pes()) + 0.5) / STRIPS
    mine = shmem.full(1, np.sum(4 / (1 + x * x)) / STRIPS)
    total = shmem.zeros(1)
    shmem.sum_reduce(total, mine)
    if shmem.my_pe() == 0:
        print(f"pi is about {total[0]:.10f}")
    shmem.free(total)
    shmem.free(mine)


if __name__ == "__main__":
    main()
