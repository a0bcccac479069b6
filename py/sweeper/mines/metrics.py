"""The figures by which Minesweeper players compare games."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from sweeper.core.layout import flood
from sweeper.core.match import Match
from sweeper.core.position import CLOSED
from sweeper.mines.rules import CHORD, CYCLE, FLAG, OPEN, Minesweeper


class Metrics(NamedTuple):
    ms: int
    bbbv: int  # 3BV: the fewest left clicks that clear the whole board.
    solved_bbbv: int
    left_clicks: int
    right_clicks: int
    chords: int

    @property
    def clicks(self) -> int:
        return self.left_clicks + self.right_clicks + self.chords

    @property
    def bbbv_per_second(self) -> float | None:
        """None for a game that took no time."""
        return self.solved_bbbv * 1000 / self.ms if self.ms else None

    @property
    def efficiency(self) -> float | None:
        """Solved 3BV per click, which good chords take above 1. None before any click."""
        return self.solved_bbbv / self.clicks if self.clicks else None


def measure(match: Match[Minesweeper]) -> Metrics:
    actions = Counter(move.action for _, move in match.moves)
    return Metrics(
        match.last_ms,
        *_count_bbbv(match.game),
        left_clicks=actions[OPEN],
        right_clicks=actions[FLAG] + actions[CYCLE],
        chords=actions[CHORD],
    )


def _count_bbbv(game: Minesweeper) -> tuple[int, int]:
    """The board's 3BV and how much of it is solved. An opening is solved when its zeros are."""
    layout = game.setup.layout
    if layout is None:
        return 0, 0
    shown, zeros = game.view().cells, layout.zeros()
    closed = {cell for cell, value in enumerate(shown) if value == CLOSED} - layout.mines
    closed_zeros = {cell for cell in closed if zeros[cell]}
    in_openings: set[int] = set()
    openings = unsolved_openings = start = 0
    while (start := zeros.find(1, start)) >= 0:
        opening = flood(game.grid, zeros, start)
        in_openings |= opening
        openings += 1
        unsolved_openings += not closed_zeros.isdisjoint(opening)
    bbbv = openings + game.grid.size - len(layout.mines) - len(in_openings)
    return bbbv, bbbv - unsolved_openings - len(closed - in_openings)
