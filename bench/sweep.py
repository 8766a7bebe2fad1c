#!/usr/bin/env python3
"""Times every family of operations in rushmem and its peers, and prints the worst rows first."""

from __future__ import annotations

import argparse
import contextlib
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cases
import libraries
import report
from cases import MIB, Case
from jobs import Failure, Workers, run_whole
from libraries import Library
from report import LIMIT, Row

CPUS = sorted(os.sched_getaffinity(0))
# A batch is long enough for the clock, and short enough for the libraries to alternate often.
SHORTEST_BATCH_NS = 500_000
LONGEST_WARMED_NS = 5_000_000

LIBRARIES_HELP = """
A file of libraries has a section for each. --show prints one to start from.
  [name]
  compiler = /opt/x/bin/oshcc
  launcher = /opt/x/bin/oshrun -n {pes}    every PE must run on this machine
  environment = NAME=value NAME=value
  pes = 2 8                                only at these PE counts
  api = mpi                                for an MPI library
  role = peer                              or ours, preloaded, or shown (timed, but no peer)
"""


def say(text: str) -> None:
    print(f"bench: {text}", file=sys.stderr, flush=True)


def words(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()


def counts(text: str) -> list[int]:
    numbers = [int(word) for word in words(text)]
    if not numbers or min(numbers) < 2:
        raise argparse.ArgumentTypeError("a job needs at least 2 PEs")
    return numbers


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog=f"Families: {' '.join(cases.FAMILIES)}\n{LIBRARIES_HELP}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("prefixes", nargs="*", type=Path, help="our installation, then the peers'")
    add("--libraries", type=Path, help="a file of libraries, in place of prefixes")
    add("--show", action="store_true", help="print the file for these prefixes")
    add("--tcp", action="store_true", help="put all traffic on loopback TCP")
    add("--two-hosts", action="store_true", help="under two_hosts.sh, use both hosts")
    add("--quick", action="store_true", help="fewer sizes, and no memory family")
    add("--pes", type=counts, help="default: 2,3,8,16, as far as there are cores")
    add("--families", type=words, help="default: all")
    add("--match", default="", help="a regular expression for 'operation variant'")
    add(
        "--seconds",
        type=float,
        help="time for the sweep; default 1200, or 150 if quick",
    )
    add("--samples", type=int, default=7, help="of each case in each library")
    add("--batch", type=float, default=20, help="the most milliseconds for a sample")
    add("--step", type=int, help="between sizes; default 4, or 16 if quick")
    add("--largest", type=int, default=64, help="buffer, in MiB")
    add("--threads", type=int, choices=range(1, cases.MOST_THREADS + 1))
    add("--seed", type=int, default=1, help="for the sizes and alignments")
    add("--timeout", type=float, default=15, help="seconds until a job counts as hung")
    add("--build", type=Path, help="keep the compiled programs in this folder")
    add("--save", type=Path, help="write the samples here, for report.py")
    report.add_options(parser)
    options = parser.parse_args()
    if bool(options.prefixes) == bool(options.libraries):
        parser.error("give either prefixes or --libraries")
    if min(options.samples, options.largest, (options.step or 2) - 1) < 1:
        parser.error("--samples and --largest must be at least 1, and --step 2")
    options.pes = options.pes or [n for n in (2, 3, 8, 16) if n <= max(2, len(CPUS))]
    options.seconds = options.seconds or (150 if options.quick else 1200)
    options.step = options.step or (16 if options.quick else 4)
    options.threads = options.threads or min(cases.MOST_THREADS, max(1, len(CPUS) - 1))
    options.families = options.families or [
        family for family in cases.FAMILIES if family != "memory" or not options.quick
    ]
    for family in set(options.families) - set(cases.FAMILIES):
        parser.error(f"there is no family {family}; --help lists them")
    return options


def libraries_at(options: argparse.Namespace, pes: int) -> list[Library]:
    if options.libraries:
        sections = libraries.read(options.libraries)
    else:
        ours, *peers = (prefix.resolve() for prefix in options.prefixes)
        sections = libraries.describe(ours, peers, options.tcp, pes > len(CPUS))
        if options.two_hosts:
            libraries.on_two_hosts(sections)
    if options.show:
        sections.write(sys.stdout)
        sys.exit(0)
    return [lib for lib in libraries.parse(sections) if pes in (lib.pes or [pes])]


def built(
    wanted: list[Library], program: str, folder: Path
) -> Iterator[tuple[Library, Path]]:
    for library in wanted:
        try:
            yield library, libraries.build(library, program, folder)
        except (OSError, subprocess.CalledProcessError) as error:
            if library.role == "ours":
                raise
            say(f"skipping {library.name}, whose compiler failed: {error}")


def takes_part(library: Library, case: Case) -> bool:
    if library.is_mpi:
        return not (case.on_globals or case.on_context)
    return library.role == "peer" or case.preloaded == (library.role == "preloaded")


@dataclass
class Contestant:
    """A library at one case, or the limit, which runs in our job."""

    name: str
    workers: Workers
    form: str
    repeats: int = 1

    def time(self, case: Case, sample: int = 0) -> float | None:
        """Nanoseconds for each repeat."""
        memory = "globals" if case.on_globals else "heap"
        ns = self.workers.run(
            f"{case.operation.name} {self.form} {memory} {case.size} "
            f"{case.source_offset} {case.dest_offset} {case.threads} {self.repeats} "
            f"{sample}"
        )
        return None if ns is None else max(ns, 1) / self.repeats

    def calibrate(self, case: Case, batch_ns: float) -> bool:
        """Finds the repeats that fill a batch. False if the operation is missing."""
        for _ in range(8):
            ns = self.time(case)
            if ns is None:
                return False
            # The first call may set things up, so a second follows unless it was long.
            is_enough = ns * self.repeats > batch_ns * (4 if self.repeats == 1 else 0.1)
            # A lone repeat gets no warm-up, so it is for what no cache holds.
            wanted = max(int(batch_ns / ns), 2 if ns < LONGEST_WARMED_NS else 1)
            self.repeats = (
                wanted if is_enough else max(2, min(wanted, self.repeats * 200))
            )
            if is_enough:
                break
        return True


def measure(
    case: Case,
    pes: int,
    jobs: list[Workers],
    seconds: float,
    options: argparse.Namespace,
) -> Row:
    """The libraries take turns, so that a change in the machine's load falls on all."""
    operation = case.operation
    row = Row(pes, operation.family, operation.name, case.size, case.variant())
    form = "context" if case.on_context else "default"
    contestants = []
    for job in jobs:
        if takes_part(job.library, case):
            contestants.append(Contestant(job.library.name, job, form))
            row.roles[job.library.name] = job.library.role
        if job.library.role == "ours" and not (
            case.threads or options.tcp or options.two_hosts
        ):
            contestants.append(Contestant(LIMIT, job, "limit"))
    # Warming up and calibrating take about as long again as the timed part.
    batch_ns = seconds * 1e9 / len(contestants) / options.samples / 2
    batch_ns = min(max(batch_ns, SHORTEST_BATCH_NS), options.batch * 1e6)
    deadline = time.monotonic() + 3 * seconds
    for sample in range(options.samples):
        if sample >= report.FEWEST_SAMPLES and time.monotonic() > deadline:
            break
        for contestant in list(contestants):
            try:
                contestant.workers.connect(options.timeout)
                is_there = sample > 0 or contestant.calibrate(case, batch_ns)
                ns = contestant.time(case, sample) if is_there else None
            except Failure as failure:
                say(f"{contestant.name}, {row.title()}: {failure}")
                row.failures.append(contestant.name)
                ns = None
            if ns is None:
                contestants.remove(contestant)
            else:
                row.samples.setdefault(contestant.name, []).append(
                    ns / (case.threads or 1)
                )
    return row


def sweep(
    todo: list[Case], pes: int, seconds: float, options: argparse.Namespace
) -> Iterator[Row]:
    """Runs cases that share jobs: all have threads, or none has."""
    has_threads = todo[0].threads > 0
    wanted = [
        library
        for library in libraries_at(options, pes)
        if not (has_threads and library.is_mpi)
        and (library.role == "ours" or any(takes_part(library, case) for case in todo))
    ]
    programs = list(built(wanted, "worker", options.build))
    largest = max(case.operation.buffer_bytes(case.size, pes) for case in todo)
    # Threads take the CPUs from the last, since the PEs are bound to the first.
    cpus = [str(CPUS[~thread % len(CPUS)]) for thread in range(cases.MOST_THREADS)]
    arguments = [str(max(largest, 2 * MIB)), "threads" if has_threads else "single"]
    with contextlib.ExitStack() as stack:
        jobs = []
        for library, program in programs:
            jobs.append(Workers(library, program, pes, arguments + cpus))
            stack.callback(jobs[-1].close)
        for job in list(jobs):
            try:
                job.connect(options.timeout)
            except Failure as failure:
                if job.library.role == "ours":
                    raise
                say(f"skipping {job.library.name}, which {failure}")
                jobs.remove(job)
        if not any(job.library.role == "preloaded" for job in jobs):
            todo = [case for case in todo if not case.preloaded]
        deadline = time.monotonic() + seconds
        # In a random order, what the time allows is a fair sample of the whole.
        random.Random(options.seed).shuffle(todo)
        for done, case in enumerate(todo):
            left = deadline - time.monotonic()
            if left < 0:
                say(
                    f"no time for {len(todo) - done} cases at {pes} PEs; raise --seconds"
                )
                break
            row = measure(case, pes, jobs, left / (len(todo) - done), options)
            if row.failures:  # A hang must not cost the other cases their time.
                deadline = time.monotonic() + left
            yield row


def whole_jobs(pes: int, options: argparse.Namespace) -> Iterator[Row]:
    """Runs the programs that print rows of their own: a name, a figure and its limit."""
    wanted = [
        library
        for library in libraries_at(options, pes)
        if not library.is_mpi and library.role != "preloaded"
    ]
    for family, source, argument in cases.JOBS:
        if family not in options.families or not re.search(
            options.match, argument or source
        ):
            continue
        say(f"{argument or source} at {pes} PEs")
        programs = dict(built(wanted, source, options.build))
        roles = {library.name: library.role for library in programs}
        rows: dict[str, Row] = {}
        failures = []
        for _ in range(min(options.samples, 3) if argument else options.samples):
            for library, program in list(programs.items()):
                try:
                    command = library.command(pes, [str(program), argument])
                    ns, output = run_whole(command, 8 * options.timeout)
                except Failure as failure:
                    say(f"{library.name}, {argument or source}: {failure}")
                    failures.append(library.name)
                    del programs[library]
                    continue
                if not argument:
                    output += f"whole job (ms)\t{ns / 1e6}\t-\n"
                for name, figure, limit in re.findall(r"(.+)\t([\d.]+)\t(.+)", output):
                    row = rows.setdefault(name, Row(pes, family, name, roles=roles))
                    row.samples.setdefault(library.name, []).append(float(figure))
                    if library.role == "ours" and limit != "-":
                        row.samples.setdefault(LIMIT, []).append(float(limit))
        for row in rows.values() or [Row(pes, family, argument or source, roles=roles)]:
            row.failures = failures
            yield row


def all_rows(options: argparse.Namespace) -> Iterator[Row]:
    operations = [op for op in cases.OPERATIONS if op.family in options.families]
    largest, fewest = options.largest * MIB, min(options.pes)
    groups = [
        (
            pes,
            [
                case
                for op in operations
                for case in cases.generate(op, pes, largest, options.step, options.seed)
            ],
        )
        for pes in options.pes
    ]
    groups.append(
        (
            fewest,
            [
                case
                for op in operations
                for case in cases.generate_threaded(op, options.threads)
            ],
        )
    )
    for _, todo in groups:
        todo[:] = [
            case
            for case in todo
            if re.search(
                options.match, f"{case.operation.name} {case.variant()}".strip()
            )
        ]
    total = sum(len(todo) for _, todo in groups)
    for pes, todo in groups:
        if todo:
            say(f"{len(todo)} cases at {pes} PEs")
            yield from sweep(todo, pes, options.seconds * len(todo) / total, options)
    for pes in sorted({fewest, max(options.pes)}):
        yield from whole_jobs(pes, options)


def main() -> int:
    options = parse_options()
    rows = []
    with contextlib.ExitStack() as stack:
        if not options.build:
            options.build = Path(tempfile.mkdtemp())
            stack.callback(shutil.rmtree, options.build)
        try:
            options.build = options.build.resolve()
            options.build.mkdir(parents=True, exist_ok=True)
            saved = stack.enter_context(open(options.save or os.devnull, "w"))
            for row in all_rows(options):
                print(row.to_json(), file=saved, flush=True)
                rows.append(row)
        except (
            Failure,
            OSError,
            ValueError,
            re.error,
            subprocess.CalledProcessError,
        ) as error:
            say(str(error))
            return 1
    report.show(rows, options)
    return int(any(row.we_failed() for row in rows))


if __name__ == "__main__":
    sys.exit(main())
