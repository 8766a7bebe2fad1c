#!/usr/bin/env python3
"""Makes the sweep's table, summary and picture from its samples."""

from __future__ import annotations

import argparse
import json
import math
from dataclasses import asdict, dataclass, field
from pathlib import Path
from statistics import median, quantiles

import picture

LIMIT = "limit"
FEWEST_SAMPLES = 3
# A ratio's quartiles may always be this many times apart.
TOLERATED_SPREAD = 1.3


@dataclass
class Row:
    pes: int
    family: str
    operation: str
    size: int = 0
    variant: str = ""
    # These two are by the library's name. Samples with the same index were taken together.
    roles: dict[str, str] = field(default_factory=dict)
    samples: dict[str, list[float]] = field(default_factory=dict)
    failures: list[str] = field(default_factory=list)

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    def title(self) -> str:
        size = f"{self.size:,} B" if self.size else ""
        return " ".join(filter(None, (self.operation, size, self.variant)))

    def _timed(self, *roles: str) -> list[str]:
        timed = (name for name in self.samples if name not in self.failures)
        return [name for name in timed if self.roles.get(name) in roles]

    def ours(self) -> str | None:
        return next(iter(self._timed("ours", "preloaded")), None)

    def we_failed(self) -> bool:
        return any(self.roles.get(name) != "peer" for name in self.failures)

    def best_peer(self) -> str | None:
        peers = self._timed("peer")
        return min(peers, key=lambda name: median(self.samples[name]), default=None)

    def ratio(self, slower: str | None, faster: str | None) -> float | None:
        """The median ratio of two libraries' times. None if its spread swamps it: if its
        quartiles are further apart than is tolerated, and than it is from 1."""
        pairs = zip(
            self.samples.get(slower or "", []), self.samples.get(faster or "", [])
        )
        ratios = [above / below for above, below in pairs if above and below]
        if len(ratios) < FEWEST_SAMPLES:
            return None
        low, middle, high = quantiles(ratios, method="inclusive")
        is_clear = high / low <= max(TOLERATED_SPREAD, middle, 1 / middle)
        return middle if is_clear else None

    def speedup(self) -> float | None:
        return self.ratio(self.best_peer(), self.ours())

    def over_limit(self) -> float | None:
        return self.ratio(self.ours(), LIMIT)


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _ratio(value: float | None, was_timed: object) -> str:
    return f"{value:.2f}" if value else "noisy" if was_timed else ""


def table(rows: list[Row]) -> str:
    def column(row: Row, name: str) -> str:
        name = (
            next((n for n, role in row.roles.items() if role == "preloaded"), name)
            if name == ours
            else name
        )
        if name in row.failures:
            return "FAILED"
        return _figure(median(row.samples[name])) if name in row.samples else ""

    roles = {name: role for row in rows for name, role in row.roles.items()}
    ours = next((name for name, role in roles.items() if role == "ours"), "rushmem")
    names = [
        ours,
        *(n for n, role in roles.items() if role in ("peer", "shown")),
        LIMIT,
    ]
    lines = [["ns for each operation", "PEs", "speed-up", *names, "/ limit"]]
    for row in rows:
        speedup = _ratio(row.speedup(), row.best_peer() and row.ours())
        over_limit = _ratio(row.over_limit(), LIMIT in row.samples and row.ours())
        times = (column(row, name) for name in names)
        lines.append([row.title(), str(row.pes), speedup, *times, over_limit])
    first, *widths = (max(map(len, cells)) for cells in zip(*lines))
    lines.insert(1, ["-" * first, *("-" * (width - 1) + ":" for width in widths)])
    return "\n".join(
        "| " + " | ".join([title.ljust(first), *map(str.rjust, cells, widths)]) + " |"
        for title, *cells in lines
    )


def summary(pes: int, rows: list[Row]) -> str:
    rated = [(ratio, row) for row in rows if (ratio := row.speedup())]
    if not rated:
        return f"{pes} PEs: no row has a ratio to a peer."
    ratios = [ratio for ratio, _ in rated]
    (worst, worst_row), (best, best_row) = (
        pick(rated, key=lambda pair: pair[0]) for pick in (min, max)
    )
    at_limit = sum(
        0.95 <= ratio < 2 and (row.over_limit() or math.inf) <= 1.1
        for ratio, row in rated
    )
    noisy = sum(bool(row.best_peer() and row.ours()) for row in rows) - len(rated)
    return (
        f"{pes} PEs: the median of {len(rated)} rows is {median(ratios):.2f} times as fast as "
        f"the best peer; {sum(ratio >= 2 for ratio in ratios)} are twice as fast, "
        f"{at_limit} more are within 1.1 times the limit, "
        f"and {sum(ratio < 0.95 for ratio in ratios)} are over 5% behind; "
        f"worst {worst:.2f} ({worst_row.title()}), best {best:.2f} ({best_row.title()}); "
        f"{noisy} more are too noisy to say."
    )


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--worst", type=int, help="print only this many rows")
    parser.add_argument(
        "--by-name", action="store_true", help="sort by operation and size"
    )
    parser.add_argument("--picture", type=Path, help="draw the ratios in this SVG file")


def show(rows: list[Row], options: argparse.Namespace) -> None:
    rows = sorted(rows, key=lambda row: (row.pes, row.family, row.operation, row.size))
    if options.picture:
        cells = [
            picture.Cell(row.pes, row.operation, row.size, ratio)
            for row in rows
            if (ratio := row.speedup())
        ]
        options.picture.write_text(picture.draw(cells))
    if not options.by_name:
        rows.sort(key=lambda row: 0 if row.we_failed() else row.speedup() or math.inf)
    print(table(rows[: options.worst]), end="\n\n")
    for pes in sorted({row.pes for row in rows}):
        print(summary(pes, [row for row in rows if row.pes == pes]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "samples", nargs="+", type=argparse.FileType(), help="from sweep.py --save"
    )
    add_options(parser)
    options = parser.parse_args()
    lines = (line for file in options.samples for line in file if line.strip())
    show([Row(**json.loads(line)) for line in lines], options)


if __name__ == "__main__":
    main()
