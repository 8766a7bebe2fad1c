"""A Triton kernel that makes every call of rushmem.triton.

As a program, it compiles that kernel for each GPU that its arguments name, and needs none.
"""

import sys

import rushmem.triton as shmem
import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

# The rows of `dest`, each of `count` elements.
PUT, GET, STORE, SIGNAL, BROADCAST, ALL_TO_ALL, SUM, MAX = (
    tl.constexpr(row) for row in range(8)
)


@triton.jit
def use_everything(
    dest: tl.tensor, source: tl.tensor, signal: tl.tensor, count: tl.tensor
) -> None:
    right = (shmem.my_pe() + 1) % shmem.n_pes()
    shmem.put(dest + PUT * count, source, count, right)
    shmem.fence()
    shmem.get(dest + GET * count, source, count, right)
    remote = shmem.pointer(dest + STORE * count, right)
    if remote.to(tl.int64) != 0:
        tl.store(remote, tl.load(source + 1))
    shmem.quiet()
    shmem.put_signal(
        dest + SIGNAL * count, source, count, signal, 5, shmem.SIGNAL_ADD, right
    )
    shmem.signal_wait(signal, shmem.CMP_GE, 5)
    shmem.broadcast(dest + BROADCAST * count, source, count, 0)
    shmem.all_to_all(dest + ALL_TO_ALL * count, source, count // shmem.n_pes())
    shmem.all_reduce(dest + SUM * count, source, count)
    shmem.all_reduce(dest + MAX * count, source, count, "max")
    shmem.barrier()


def compile_for(gpu: str) -> str:
    is_amd = gpu.startswith("gfx")
    target = (
        GPUTarget("hip", gpu, 64 if gpu.startswith("gfx9") else 32)
        if is_amd
        else GPUTarget("cuda", int(gpu[3:]), 32)
    )
    signature = {"dest": "*bf16", "source": "*bf16", "signal": "*i64", "count": "i32"}
    source = triton.compiler.ASTSource(use_everything, signature)
    compiled = triton.compile(
        source, target=target, options={"extern_libs": shmem.extern_libs(target)}
    )
    return str(compiled.asm["amdgcn" if is_amd else "ptx"])


if __name__ == "__main__":
    for gpu in sys.argv[1:]:
        with open(f"{gpu}.s", "w") as file:
            file.write(compile_for(gpu))
