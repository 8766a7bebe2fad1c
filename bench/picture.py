"""Draws the speed-ups as a grid of operations and sizes, with a panel for each PE count."""

from __future__ import annotations

import math
from collections import defaultdict
from dataclasses import dataclass
from html import escape

# A column holds the sizes up to its bound. The first is for operations that have no size.
COLUMNS = {
    0: "",
    16: "16",
    256: "256",
    4 << 10: "4K",
    64 << 10: "64K",
    1 << 20: "1M",
    64 << 20: "64M",
}
WIDTH, HEIGHT, LEFT, TOP = 34, 15, 250, 64
PANEL = WIDTH * (len(COLUMNS) + 1)


@dataclass(frozen=True)
class Cell:
    pes: int
    operation: str
    size: int
    speedup: float


def _colour(speedup: float) -> str:
    """White at 1, and deepest at 4 times: blue if ahead, orange if behind."""
    depth = min(abs(math.log2(speedup)) / 2, 1) ** 0.7
    return f"hsl({210 if speedup > 1 else 20},85%,{100 - 42 * depth:.0f}%)"


def _text(x: float, y: float, text: str, anchor: str = "middle") -> str:
    return f'<text x="{x:g}" y="{y:g}" text-anchor="{anchor}">{escape(text)}</text>'


def draw(cells: list[Cell]) -> str:
    panels = sorted({cell.pes for cell in cells})
    operations = list(dict.fromkeys(cell.operation for cell in cells))
    speedups = defaultdict(list)
    for cell in cells:
        column = min(sum(cell.size > bound for bound in COLUMNS), len(COLUMNS) - 1)
        x = LEFT + panels.index(cell.pes) * PANEL + column * WIDTH
        speedups[x, TOP + operations.index(cell.operation) * HEIGHT].append(
            cell.speedup
        )

    title = "The best peer's time over rushmem's. A cell has the worst row up to its size in bytes."
    shapes = [_text(8, 16, title, "start")]
    for panel, pes in enumerate(panels):
        left = LEFT + panel * PANEL
        shapes.append(_text(left + (PANEL - WIDTH) / 2, TOP - 22, f"{pes} PEs"))
        for column, label in enumerate(COLUMNS.values()):
            shapes.append(_text(left + (column + 0.5) * WIDTH, TOP - 5, label))
    for line, operation in enumerate(operations):
        shapes.append(_text(LEFT - 6, TOP + line * HEIGHT + 11, operation, "end"))
    for (x, y), found in speedups.items():
        worst = min(found)
        shapes.append(
            f'<rect x="{x}" y="{y}" width="{WIDTH - 1}" height="{HEIGHT - 1}" fill="{_colour(worst)}"/>'
            + _text(x + WIDTH / 2, y + 11, f"{worst:.{2 if worst < 10 else 0}f}")
        )
    width, height = LEFT + len(panels) * PANEL, TOP + (len(operations) + 1) * HEIGHT
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        'font-family="sans-serif" font-size="11">\n<rect width="100%" height="100%" fill="white"/>\n'
        + "\n".join(shapes)
        + "\n</svg>\n"
    )
