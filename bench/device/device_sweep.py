#!/usr/bin/env python3
"""Times kernels' calls in rushmem, directly and by reverse offload, and in NVSHMEM.

Where PEs share an NVIDIA GPU, run it under ctest/gpu/with_mps.sh.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent))

import report

# With no cache of compiled kernels, every init is a first one.
ENVIRONMENT = {
    "CUDA_CACHE_DISABLE": "1",
    "NVSHMEM_BOOTSTRAP_UID_SOCK_IFNAME": "lo",
    "NVSHMEM_REMOTE_TRANSPORT": "none",
    "ROCSHMEM_BOOTSTRAP_SOCKET_IFNAME": "lo",
}

Rows = dict[tuple[str, str, int, str], report.Row]


@dataclass
class Library:
    name: str
    role: str
    program: Path
    environment: dict[str, str]


def build(prefix: Path, program: Path, *flags: str) -> Path:
    if not program.exists():
        command = [f"{prefix}/bin/oshhipcc", "-O3", f"{HERE}/main.hip", "-o"]
        subprocess.run([*command, str(program), *flags], check=True)
    return program


def libraries(options: argparse.Namespace, folder: Path) -> list[Library]:
    ours = build(options.prefix, folder / "rushmem")
    paths = f"{options.prefix}/lib:{os.environ.get('LD_LIBRARY_PATH', '')}".rstrip(":")
    path = {"LD_LIBRARY_PATH": paths}
    found = [Library("rushmem", "ours", ours, path)]
    if peer := options.nvshmem:
        flags = ["-fgpu-rdc", "-DNVSHMEM", f"-I{peer}/include", f"-L{peer}/lib"]
        flags += ["-lnvshmem_device", "-Xlinker", "-l:libnvshmem_host.so.3"]
        program = build(options.prefix, folder / "nvshmem", *flags)
        both = {"LD_LIBRARY_PATH": f"{peer}/lib:{paths}"}
        found.append(Library("NVSHMEM", "peer", program, both))
    found.append(Library("offloaded", "shown", ours, path | {"ROCSHMEM_BACKEND": "ro"}))
    return [one for one in found if not options.only or one.name in options.only]


def run(library: Library, options: argparse.Namespace, rows: Rows) -> bool:
    """Adds one run's samples, and returns whether it reached its end."""
    command = [str(library.program), str(options.pes), options.match]
    finished = subprocess.run(
        ["timeout", "-k", "5", str(options.timeout), *command],
        env=os.environ | ENVIRONMENT | library.environment,
        stdout=subprocess.PIPE,
        text=True,
        check=False,
    )
    row = None
    for line in finished.stdout.splitlines():
        if line.startswith("sample\t"):
            _, family, operation, size, variant, is_limit, time = line.split("\t")
            key = (family, operation, int(size), variant)
            row = rows.setdefault(key, report.Row(options.pes, *key))
            name = report.LIMIT if is_limit == "1" else library.name
            row.roles[name] = report.LIMIT if is_limit == "1" else library.role
            row.samples.setdefault(name, []).append(float(time))
    if finished.returncode != 0:
        place = f"after {row.title()}" if row else "before its first row"
        print(f"{library.name} failed {place}", file=sys.stderr)
    return finished.returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", type=Path, help="where rushmem is installed")
    parser.add_argument("nvshmem", type=Path, nargs="?", help="where NVSHMEM is")
    parser.add_argument(
        "--pes", type=int, default=2, help="more than 2 time only what all PEs call"
    )
    parser.add_argument(
        "--match", default="", help="a regular expression on a row's family and title"
    )
    parser.add_argument(
        "--only", nargs="+", choices=["rushmem", "NVSHMEM", "offloaded"]
    )
    parser.add_argument("--runs", type=int, default=3, help="jobs of each library")
    parser.add_argument("--timeout", type=int, default=60, help="seconds for a job")
    parser.add_argument("--build", type=Path, help="keep the programs in this folder")
    parser.add_argument("--save", type=Path, help="write the samples, for report.py")
    report.add_options(parser)
    options = parser.parse_args()

    if "CUDA_MPS_PIPE_DIRECTORY" in os.environ:
        # Each PE gets its own part of the card, as NVSHMEM demands.
        os.environ.setdefault(
            "CUDA_MPS_ACTIVE_THREAD_PERCENTAGE", str(100 // options.pes)
        )
    rows: Rows = {}
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.build or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        chosen = libraries(options, folder) * options.runs
        outcomes = [run(library, options, rows) for library in chosen]
    if options.save:
        options.save.write_text("".join(f"{row.to_json()}\n" for row in rows.values()))
    report.show(list(rows.values()), options)
    sys.exit(not all(outcomes))


if __name__ == "__main__":
    main()
