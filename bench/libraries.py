"""Finds the libraries of an installation, and builds the benchmark with each."""

from __future__ import annotations

import configparser
import hashlib
import os
import re
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROLES = ("ours", "preloaded", "peer", "shown")
# The launchers of the peers listen on every interface, so they are given only loopback.
ONLY_LOOPBACK = (
    "unshare --map-root-user --net sh -c 'ip link set lo up && exec \"$@\"' sh"
)
LOOPBACK = "UCX_NET_DEVICES=lo FI_TCP_IFACE=lo FI_SOCKETS_IFACE=lo HYDRA_IFACE=lo"
# The peers' heaps do not grow. Open MPI 4 knows only the second name.
LARGE_HEAP = "SHMEM_SYMMETRIC_SIZE=600M SMA_SYMMETRIC_SIZE=600M"


@dataclass(frozen=True)
class Library:
    name: str
    role: str
    is_mpi: bool
    compiler: str
    launcher: str
    environment: str
    # The PE counts that it runs at, or none for all.
    pes: tuple[int, ...]

    def command(self, pes: int, program: list[str]) -> list[str]:
        text = self.launcher.replace("{half}", str(-(-pes // 2)))
        launcher = shlex.split(text.replace("{pes}", str(pes)))
        return ["env", *shlex.split(self.environment), *launcher, *program]


def _succeeds(command: str) -> bool:
    run = subprocess.run(command, shell=True, capture_output=True, check=False)
    return run.returncode == 0


def _open_mpi_version(prefix: Path) -> int | None:
    info = prefix / "bin/ompi_info"
    if not info.exists():
        return None
    run = subprocess.run([info, "-V"], capture_output=True, text=True, check=False)
    version = re.search(r"v(\d+)", run.stdout)
    return int(version[1]) if version else None


def describe(
    ours: Path, peers: list[Path], tcp: bool, oversubscribed: bool
) -> configparser.ConfigParser:
    """A section for each library that the installations hold, ours first."""
    found = configparser.ConfigParser(interpolation=None)
    is_isolated = _succeeds(f"{ONLY_LOOPBACK} true")
    isolate = f"{ONLY_LOOPBACK} " if is_isolated else ""
    shared = LOOPBACK + (" UCX_TLS=tcp,self RUSHMEM_CONDUIT=ucx" if tcp else "")
    # Every library's PEs get the same processors, which on a shared host differ in speed.
    bind = (
        ""
        if oversubscribed
        else " --use-hwthread-cpus --bind-to hwthread --map-by core"
    )
    hydra = "" if oversubscribed else " HYDRA_BINDING=hwthread"

    def add(name: str, compiler: Path, launcher: str, more: str, **keys: str) -> None:
        while name in found:
            name += "'"
        found[name] = {
            "compiler": shlex.quote(str(compiler)),
            "launcher": launcher + " -n {pes}",
            "environment": f"{shared} {more}".strip(),
            **keys,
        }

    def command(prefix: Path, name: str) -> str:
        return shlex.quote(str(prefix / "bin" / name))

    for prefix in (ours, *peers):
        programs = prefix / "bin"
        version = _open_mpi_version(prefix)
        if prefix == ours or (programs / "rushmem").exists():
            # Our oshrun would obey the variable too, which is there for Sandia's.
            launcher = f"env -u OSHRUN_LAUNCHER {command(prefix, 'oshrun')}{bind}"
            name, role = (
                ("rushmem", "ours") if prefix == ours else (prefix.name, "shown")
            )
            add(name, programs / "oshcc", isolate * tcp + launcher, "", role=role)
        elif version and (version < 5 or is_isolated):
            # Version 4 crashes at exit with the patcher. Version 5 refuses lo by name.
            options = (
                f" --allow-run-as-root --oversubscribe --mca memory ^patcher{bind}"
            )
            if version < 5:
                options += " --mca oob_tcp_if_include lo --mca btl_tcp_if_include lo"
            if oversubscribed:
                options += " --bind-to none --mca mpi_yield_when_idle 1"
            if tcp:
                options += " --mca pml ob1 --mca btl tcp,self --mca osc ^sm"
            suffix = ".openmpi" if (programs / "mpicc.openmpi").exists() else ""
            launcher = isolate + command(prefix, f"mpirun{suffix}") + options
            add(
                f"OMPI{version}-MPI",
                programs / f"mpicc{suffix}",
                launcher,
                "",
                api="mpi",
            )
            if (programs / "oshcc").exists():
                launcher = isolate + command(prefix, "oshrun") + options
                add(f"OMPI{version}", programs / "oshcc", launcher, LARGE_HEAP)
                preload = shlex.quote(f"LD_PRELOAD={ours}/lib/librushmem.so")
                if "preloaded" not in found:
                    launcher += f" -x {preload}"
                    add("preloaded", programs / "oshcc", launcher, "", role="preloaded")
        elif not version and (programs / "oshcc").exists():
            launcher = isolate + command(prefix, "oshrun")
            more = (
                f"OSHRUN_LAUNCHER={os.environ.get('OSHRUN_LAUNCHER', 'mpiexec.hydra')}"
            )
            add(
                prefix.name, programs / "oshcc", launcher, f"{more} {LARGE_HEAP}{hydra}"
            )
        if (programs / "mpichversion").exists():
            suffix = ".mpich" if (programs / "mpicc.mpich").exists() else ""
            launcher = isolate + command(prefix, "mpiexec.hydra")
            more = "MPIR_CVAR_NOLOCAL=1" * tcp + hydra
            add("MPICH", programs / f"mpicc{suffix}", launcher, more, api="mpi")
    return found


def on_two_hosts(found: configparser.ConfigParser) -> None:
    """Changes what `describe` has found, so that each host of two_hosts.sh gets half of the PEs."""
    cpus = ",".join(map(str, sorted(os.sched_getaffinity(0))))
    hosts, bind = "h1:{half},h2:{half}", f"{shlex.quote(str(HERE / 'bind.sh'))} {cpus}"
    # Of UCX's kinds of shared memory, only System V's can tell these hosts apart.
    settings = {
        "FI_TCP_IFACE": "data",
        "UCX_NET_DEVICES": "data",
        "UCX_TLS": "tcp,sysv,self",
    }
    settings |= dict(word.split("=") for word in LARGE_HEAP.split())
    for name in found.sections():
        library = found[name]
        if match := re.search(
            r"(\S+ --allow-run-as-root).*?( -x .*)? -n", library["launcher"]
        ):
            launcher = f"{match[1]} --bind-to none -H {hosts}{match[2] or ''}"
            launcher += (
                " --mca btl tcp,vader,self --mca btl_tcp_if_include data --mca osc ^sm"
            )
            launcher += "".join(f" -x {setting}" for setting in settings)
        else:
            launcher = f"mpiexec.hydra -hosts {hosts}"
        library["launcher"] = f"{launcher} -n {{pes}} {bind}"
        library["environment"] = " ".join(map("=".join, settings.items()))


def read(path: Path) -> configparser.ConfigParser:
    sections = configparser.ConfigParser(interpolation=None)
    try:
        sections.read_string(path.read_text(encoding="utf-8-sig"), str(path))
    except configparser.Error as error:
        raise ValueError(error) from error
    return sections


def parse(sections: configparser.ConfigParser) -> list[Library]:
    libraries = []
    for name in sections.sections():
        keys = dict(sections[name])
        library = Library(
            name,
            role=keys.pop("role", "peer"),
            is_mpi=keys.pop("api", "shmem") == "mpi",
            compiler=keys.pop("compiler", ""),
            launcher=keys.pop("launcher", ""),
            environment=keys.pop("environment", ""),
            pes=tuple(map(int, keys.pop("pes", "").replace(",", " ").split())),
        )
        if keys:
            raise ValueError(f"[{name}] has the unknown key {next(iter(keys))}")
        if not library.compiler or "{pes}" not in library.launcher:
            raise ValueError(f"[{name}] needs a compiler, and a launcher with {{pes}}")
        if library.role not in ROLES:
            raise ValueError(f"the role of [{name}] must be one of {', '.join(ROLES)}")
        libraries.append(library)
    if [library.role for library in libraries].count("ours") != 1:
        raise ValueError("exactly one library must have the role ours")
    return libraries


def build(library: Library, program: str, folder: Path) -> Path:
    """Compiles `program`, unless `folder` has it from the same compiler and sources."""
    sources = sorted([*HERE.glob("*.[ch]"), *HERE.glob("worker/*.[ch]")])
    compiler = shlex.split(library.compiler)
    # An installation of ours has routines in its headers.
    sources += sorted(Path(compiler[0]).parent.glob("../include/rushmem/inline*.h"))
    inputs = library.compiler.encode() + b"".join(map(Path.read_bytes, sources))
    output = folder / f"{program}-{hashlib.sha256(inputs).hexdigest()[:12]}"
    if output.exists():
        return output

    def run(*arguments: str | Path) -> None:
        # Conda's Open MPI names a compiler that is not installed with it.
        environment = {"OSHMEM_CC": "cc", "OMPI_CC": "cc", **os.environ}
        # A hot loop that crosses a cache line in only one build would make a 30% difference.
        subprocess.run(
            [*compiler, "-O3", "-falign-loops=64", *arguments],
            check=True,
            env=environment,
        )

    if program != "worker":
        run(HERE / f"{program}.c", "-o", output)
        return output
    files = sorted(HERE.glob("worker/*.c"))
    forms = [(HERE / "worker/rma.c", "CONTEXT")]
    forms += [(file, "BARE") for file in files if file.name != "main.c"]
    objects = []
    for file, form in [] if library.is_mpi else forms:
        objects.append(Path(f"{output}-{file.stem}-{form}.o"))
        run(f"-DON_{form}", "-c", file, "-o", objects[-1])
    run(*["-DON_MPI"] * library.is_mpi, "-pthread", *files, *objects, "-o", output)
    return output
