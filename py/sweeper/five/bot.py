"""The bot: chooses a point for the side to move."""

from collections.abc import Callable

from sweeper.core.rng import Rng
from sweeper.core.work import Steps
from sweeper.five.rules import EMPTY, View


def choose_move(
    view: View, level: str, seed: str, seconds: float, clock: Callable[[], float]
) -> Steps[int]:
    """Choose an empty cell within `seconds` by `clock`. A new seed gives a new game."""
    yield 0.0
    grid, stones = view.setup.grid, view.stones
    empty = [cell for cell, owner in enumerate(stones) if owner == EMPTY]
    near = [cell for cell in empty if any(stones[other] for other in grid.neighbours[cell])]
    return Rng(seed).choice(near or empty)
