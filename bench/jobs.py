"""Starts the benchmark's programs, and talks to the PEs of worker/main.c."""

from __future__ import annotations

import contextlib
import os
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from typing import TextIO

from libraries import Library

# In seconds, however short the time for an answer is.
LONGEST_START = 15


class Failure(Exception):
    """A job crashed, hung or moved wrong data."""


class Process:
    """A launcher, whose output is kept to explain a failure."""

    def __init__(self, command: list[str]) -> None:
        self._output = tempfile.TemporaryFile("w+", errors="replace")  # noqa: SIM115
        self._popen = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=subprocess.STDOUT,
        )

    def has_ended(self) -> bool:
        return self._popen.poll() is not None

    def finish(self, seconds: float) -> tuple[int, str]:
        """Waits, and ends the job if it takes longer. Returns its status and output."""
        for end in (self._popen.terminate, self._popen.kill):
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._popen.wait(seconds)
            end()
            seconds = 5
        with self._output:
            self._output.seek(0)
            return self._popen.wait(), self._output.read()


def run_whole(command: list[str], seconds: float) -> tuple[float, str]:
    """Runs a job to its end. Returns its nanoseconds and its output."""
    started = time.perf_counter_ns()
    # Python's own timeouts poll, which would add to the time.
    run = subprocess.run(
        ["timeout", "--kill-after=5", str(seconds), *command],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
    if run.returncode != 0:
        raise Failure(f"status {run.returncode}: {run.stderr[-500:]}")
    return time.perf_counter_ns() - started, run.stdout


class Workers:
    """A job of one library whose PEs sleep between batches. It restarts after a failure."""

    def __init__(
        self, library: Library, program: Path, pes: int, arguments: list[str]
    ) -> None:
        self.library = library
        self._pes = pes
        self._folder = tempfile.TemporaryDirectory()
        path = os.path.join(self._folder.name, "socket")
        self._listener = socket.socket(socket.AF_UNIX)
        self._listener.bind(path)
        self._listener.listen(pes)
        self._listener.settimeout(0.1)
        self._command = library.command(pes, [str(program), path, *arguments])
        self._process: Process | None = Process(self._command)
        self._connections: list[TextIO] = []

    def connect(self, seconds: float) -> None:
        """Waits until every PE is ready. Each answer may then take `seconds`."""
        self._process = self._process or Process(self._command)
        deadline = time.monotonic() + max(seconds, LONGEST_START)
        while len(self._connections) < self._pes:
            if self._process.has_ended() or time.monotonic() > deadline:
                raise self._failure("did not start")
            with contextlib.suppress(socket.timeout), self._listener.accept()[0] as pe:
                pe.settimeout(seconds)
                self._connections.append(pe.makefile("rw"))
                # The wrong launcher starts separate jobs of one PE.
                if self._connections[-1].readline().strip() != str(self._pes):
                    raise self._failure("has the wrong number of PEs")

    def run(self, batch: str) -> int | None:
        """The slowest PE's nanoseconds, or None if the library lacks the operation."""
        try:
            for pe in self._connections:
                print(batch, file=pe, flush=True)
            answers = {pe.readline().strip() for pe in self._connections}
        except OSError as error:
            raise self._failure(str(error)) from error
        if "" in answers:
            raise self._failure("crashed")
        if "wrong" in answers:
            raise Failure("wrong data")
        return None if "none" in answers else max(map(int, answers))

    def _stop(self, seconds: float) -> str:
        for pe in self._connections:
            with contextlib.suppress(OSError):
                pe.close()
        process, self._process, self._connections = self._process, None, []
        return process.finish(seconds)[1] if process else ""

    def _failure(self, what: str) -> Failure:
        return Failure(f"{what}\n{self._stop(0)[-500:]}".strip())

    def close(self) -> None:
        self._stop(5)
        self._listener.close()
        self._folder.cleanup()
