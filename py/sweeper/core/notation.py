"""Sizes and cells as people write them in links, files and commands."""

import re

from sweeper.core.errors import InputError, quoted
from sweeper.core.grid import Grid

_NUMBER = r"\s*(-?[0-9]{1,9})\s*"
_SIZE = f"{_NUMBER}[xX×]{_NUMBER}(?:[xX×]{_NUMBER})?"
_CELL = f"{_NUMBER},{_NUMBER}"


def parse_size(text: str) -> tuple[Grid, int | None]:
    """Read `WIDTHxHEIGHT` or `WIDTHxHEIGHTxMINES`. The caller judges the mine count."""
    match = re.fullmatch(_SIZE, text)
    if not match:
        raise InputError(f"The size {quoted(text)} is not written like 30x16x99.")
    return Grid.checked(int(match[1]), int(match[2])), int(match[3]) if match[3] else None


def parse_size_with_mines(text: str) -> tuple[Grid, int]:
    grid, mines = parse_size(text)
    if mines is None:
        raise InputError(f"The size {quoted(text)} has no mine count, as in 30x16x99.")
    return grid, mines


def parse_cell(text: str, grid: Grid, name: str = "start") -> int:
    """Read `X,Y`, counted from 0."""
    match = re.fullmatch(_CELL, text)
    if not match:
        raise InputError(f"The {name} {quoted(text)} is not written like 3,3.")
    x, y = int(match[1]), int(match[2])
    if not grid.contains(x, y):
        raise InputError(f"The {name} {x},{y} is off the {grid.width}×{grid.height} board.")
    return grid.cell(x, y)


def format_cell(cell: int, grid: Grid) -> str:
    x, y = grid.xy(cell)
    return f"{x},{y}"


def describe_cell(cell: int, grid: Grid) -> str:
    """A cell's place in a sentence, counted from 1."""
    x, y = grid.xy(cell)
    return f"row {y + 1}, column {x + 1}"


def turn_places(text: str, height: int) -> str:
    """Rewrite what `describe_cell` wrote, for a board that is shown turned clockwise."""
    return re.sub(
        r"([Rr]ow) (\d+), column (\d+)",
        lambda place: f"{place[1]} {place[3]}, column {height + 1 - int(place[2])}",
        text,
    )


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def clock_time(ms: int) -> str:
    """`mm:ss`, with more digits of minutes when they are needed."""
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes:02}:{seconds:02}"


def exact_time(ms: int) -> str:
    """`49.250 s`, or `2:09.073` from a minute on."""
    minutes, rest = divmod(ms, 60_000)
    return f"{minutes}:{rest / 1000:06.3f}" if minutes else f"{rest / 1000:.3f} s"
