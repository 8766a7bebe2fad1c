"""Generates the sweep's cases from a table of operations and a seed."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

KIB = 1 << 10
MIB = 1 << 20
# These four are in worker/ too.
WINDOW = 16
STRIDE = 3
LARGEST_GLOBAL = MIB
MOST_THREADS = 8


@dataclass(frozen=True)
class Operation:
    family: str
    name: str
    # The size of an element, or 0 if the operation has no size.
    element: int = 0
    smallest: int = 1
    largest: int = 64 * MIB
    # A buffer is this many times the size, and again for each PE if `per_pe`.
    copies: float = 1
    per_pe: bool = False
    # Whether it is also timed on global variables, on a created context, and from threads.
    on_globals: bool = False
    on_context: bool = False
    on_threads: bool = False

    def buffer_bytes(self, size: int, pes: int) -> int:
        return int(size * self.copies * (pes if self.per_pe else 1))


def _one_sided(family: str, name: str, element: int = 0, copies: int = 1) -> Operation:
    return Operation(
        family, name, element, copies=copies, on_globals=True, on_context=True
    )


def _threaded(operation: Operation) -> Operation:
    return replace(operation, on_threads=True)


def _collective(family: str, name: str, element: int = 1) -> Iterator[Operation]:
    """The team's form and the active set's, which moves 8 bytes at least."""
    per_pe = family in ("collect", "alltoall")
    copies = {"broadcast": WINDOW, "alltoalls": 2}.get(name, 1)
    team = Operation(family, f"team_{name}", element, copies=copies, per_pe=per_pe)
    yield team
    yield replace(
        team,
        name=f"set_{name}",
        element=element if family == "reduce" else 8,
        # A reduction's work array follows its dest.
        copies=1.5 if family == "reduce" else copies,
        on_globals=True,
    )


def _plain(family: str, names: str) -> Iterator[Operation]:
    return (Operation(family, name) for name in names.split())


OPERATIONS = [
    _threaded(_one_sided("put", "p")),
    _one_sided("put", "p_quiet"),
    _threaded(_one_sided("put", "put_quiet", 1)),
    _threaded(_one_sided("get", "g")),
    _one_sided("get", "get", 1),
    _one_sided("nonblocking", "put_nbi", 1, WINDOW),
    _one_sided("nonblocking", "get_nbi", 1, WINDOW),
    _one_sided("strided", "iput", 8, STRIDE),
    _one_sided("strided", "iget", 8, STRIDE),
    _one_sided("signals", "put_signal", 1),
    _one_sided("signals", "put_fence_flag", 1),
    Operation("signals", "signal_fetch"),
    _threaded(_one_sided("atomics", "fetch_add")),
    _threaded(_one_sided("atomics", "atomic_add")),
    *(
        _one_sided("atomics", name)
        for name in ("swap", "compare_swap", "atomic_fetch", "atomic_set")
    ),
    *_plain("atomics", "fetch_add_nbi fetch_add_contended"),
    _one_sided("waits", "ping_pong"),
    *_plain("waits", "test_unmet wait_met"),
    Operation("waits", "test_any_unmet", 8, largest=8 * KIB),
    Operation("waits", "wait_all_met", 8, largest=8 * KIB),
    *_plain("locks", "lock_alone test_lock_alone"),
    Operation("locks", "lock_contended", on_globals=True),
    *_plain("barrier", "barrier_all sync_all set_barrier team_sync"),
    *_collective("broadcast", "broadcast"),
    *_collective("broadcast", "broadcast_barrier"),
    *_collective("reduce", "long_sum", 8),
    *_collective("reduce", "double_sum", 8),
    *_collective("reduce", "int_max", 4),
    Operation("reduce", "team_scan_barrier", 8),
    *_collective("collect", "fcollect"),
    *_collective("collect", "collect"),
    *_collective("alltoall", "alltoall"),
    *_collective("alltoall", "alltoalls", 8),
    Operation("allocation", "malloc_free", 1),
    Operation("allocation", "calloc_free", 1),
    Operation("allocation", "align_free", 1, largest=64 * KIB),
    Operation("allocation", "malloc_realloc_free", 1, largest=MIB),
    Operation("contexts", "context_create_destroy"),
    *_plain("teams", "team_split_destroy team_my_pe team_translate_pe"),
    *_plain("queries", "my_pe n_pes pe_accessible addr_accessible ptr"),
    *(
        Operation("programs", name, 8, smallest=32 * KIB)
        for name in ("histogram", "gather_by_index", "scatter_by_index")
    ),
    Operation("programs", "frontier"),
    Operation("programs", "stencil", 8, smallest=2 * KIB, largest=4 * MIB),
    Operation("programs", "transpose", 8, 512, MIB, copies=2, per_pe=True),
]

# Programs that each need a job of their own: the family, the source file and its argument.
JOBS = [
    ("start", "hello", ""),
    *(
        ("memory", "real_size", name)
        for name in ("updates", "histogram", "gather", "sort", "transpose", "steps")
    ),
]

FAMILIES = list(
    dict.fromkeys([op.family for op in OPERATIONS] + [job[0] for job in JOBS])
)


@dataclass(frozen=True)
class Case:
    operation: Operation
    size: int = 0
    source_offset: int = 0
    dest_offset: int = 0
    on_globals: bool = False
    on_context: bool = False
    # Timed in another library's binary, with ours preloaded.
    preloaded: bool = False
    threads: int = 0

    def variant(self) -> str:
        """What sets the case apart from a plain call on aligned heap memory."""
        notes = {
            "globals": self.on_globals,
            "context": self.on_context,
            "preloaded": self.preloaded,
            f"threads={self.threads}": self.threads,
            f"offsets={self.source_offset}/{self.dest_offset}": self.source_offset
            or self.dest_offset,
        }
        return " ".join(note for note, applies in notes.items() if applies)


def _sized(
    operation: Operation, pes: int, largest: int, step: int, draws: random.Random
) -> list[Case]:
    """One case in each band of sizes, whose ends are `step` times apart, and one at each
    extreme. Half are a power of two on aligned buffers, and the rest are drawn."""
    element = operation.element
    if not element:
        return [Case(operation)]
    low = max(operation.smallest, element)
    high = min(operation.largest, largest * KIB // operation.buffer_bytes(KIB, pes))
    if high < low:
        return []
    cases = {size: Case(operation, size) for size in (low, high // element * element)}
    while low < high:
        size = int(low * min(step, high / low) ** draws.random()) // element * element
        if draws.random() < 0.5:
            size = max(1 << size.bit_length() - 1, operation.smallest)
            offsets = [0, 0]
        elif operation.family in ("allocation", "waits"):
            offsets = [0, 0]  # They use no buffers.
        else:
            offsets = [draws.randrange(0, 4096, element) for _ in range(2)]
        cases.setdefault(size, Case(operation, size, offsets[0], offsets[1]))
        low *= step
    return sorted(cases.values(), key=lambda case: case.size)


def generate(
    operation: Operation, pes: int, largest: int, step: int, seed: int
) -> Iterator[Case]:
    """The cases of the main thread. No buffer is longer than `largest`. Each other way
    of calling gets one size, so that plain calls stay the most of the sweep."""
    draws = random.Random(f"{seed} {operation.name}")
    plain = _sized(operation, pes, largest, step, draws)
    yield from plain
    small = [c for c in plain if operation.buffer_bytes(c.size, pes) <= LARGEST_GLOBAL]
    if small and operation.on_globals:
        yield replace(draws.choice(small), on_globals=True)
    if small and operation.on_context:
        yield replace(draws.choice(small), on_context=True)
    if plain:
        yield replace(draws.choice(plain), preloaded=True)


def generate_threaded(operation: Operation, threads: int) -> Iterator[Case]:
    """One thread and `threads` of them, on the default context and on one each."""
    if operation.on_threads:
        size = KIB if operation.element else 0
        for count in sorted({1, threads}):
            for on_context in (False, True):
                yield Case(operation, size, on_context=on_context, threads=count)
