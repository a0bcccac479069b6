"""Answers that share no reasoning with the solver: brute force, stored positions and a peer."""

import json
import lzma
from functools import cache
from itertools import combinations
from pathlib import Path

import ms_toollib
from hypothesis import strategies as st

from sweeper.core.grid import Grid
from sweeper.core.layout import Layout
from sweeper.core.position import CLOSED, MINE, Position
from sweeper.core.rng import Rng

_PEER_CLOSED = 10


def position_of(picture, mines):
    return Position.from_rows(picture.split(), mines)


def fitting_layouts(position):
    visible = [cell for cell, value in enumerate(position.cells) if value == MINE]
    hidden = position.mines - len(visible)
    choices = combinations(position.closed(), hidden) if hidden >= 0 else ()
    layouts = (Layout(position.grid, [*visible, *mines]) for mines in choices)
    return [layout for layout in layouts if fits(position, layout)]


def fits(position, layout):
    pairs = zip(position.cells, layout.values, strict=True)
    return len(layout.mines) == position.mines and all(a in (CLOSED, b) for a, b in pairs)


def wins_by_cell(position):
    """For each first move, the layouts that the best of all strategies goes on to win."""
    closed = position.closed()

    def opening(layouts, cell):
        shown = [{one for one in layouts if one.values[cell] == value} for value in range(9)]
        return [frozenset(part) for part in shown if part]

    @cache
    def wins(layouts):
        if len(layouts) == 1:
            return 1
        splits = (opening(layouts, cell) for cell in closed)
        return max(sum(map(wins, parts)) for parts in splits if parts != [layouts])

    layouts = frozenset(fitting_layouts(position))
    return {cell: sum(map(wins, opening(layouts, cell))) for cell in closed}


@st.composite
def small_positions(draw, most_closed=11):
    """Some cells of a real layout are shown, mines among them, as in Flags."""
    grid = Grid(draw(st.integers(1, 6)), draw(st.integers(2, 5)))
    rng = Rng(str(draw(st.integers(0, 10**6))))
    density = draw(st.sampled_from([0.15, 0.3, 0.5]))
    layout = Layout(grid, [cell for cell in range(grid.size) if rng.fraction() < density])
    closed = rng.sample(range(grid.size), min(most_closed, grid.size - 1))
    cells = bytes(CLOSED if cell in closed else value for cell, value in enumerate(layout.values))
    return Position(grid, cells, len(layout.mines))


def lattice(side, step=2):
    """Lone numbers, whose clues form one two-dimensional web if `step` is 2, and their layout."""
    grid = Grid(side, side)
    shown = {grid.cell(x, y) for x in range(1, side, step) for y in range(1, side, step)}
    hidden = [cell for cell in range(grid.size) if cell not in shown]
    layout = Layout(grid, Rng("lattice").sample(hidden, len(hidden) // 3))
    cells = bytes(value if cell in shown else CLOSED for cell, value in enumerate(layout.values))
    return Position(grid, cells, len(layout.mines)), layout


@cache
def stored_positions():
    """250 positions from played games, on which JSMinesweeper and ms_toollib agree."""
    with lzma.open(Path(__file__).with_name("positions.jsonl.xz"), "rt") as lines:
        entries = [json.loads(line) for line in lines]
    return [(Position.from_rows(entry["rows"], entry["mines"]), entry) for entry in entries]


def peer_board(position):
    return [[_PEER_CLOSED if char == "." else int(char) for char in row] for row in position.rows()]


def peer_chances(board, mines):
    return ms_toollib.cal_probability_onboard(board, mines)[0]
