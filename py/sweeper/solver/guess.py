"""Choosing the guess that is most likely to win the game."""

from __future__ import annotations

from sweeper.core.position import CLOSED
from sweeper.solver.analysis import Analysis


def best_guess(analysis: Analysis) -> int:
    """The closed cell to open next: a safe one if there is any."""
    chances = analysis.probabilities
    return min(chances, key=lambda cell: (chances[cell], cell))


def is_unavoidable(analysis: Analysis, cell: int) -> bool:
    """Whether the cell is in a sealed guess, which no later information can settle."""
    position, chances = analysis.position, analysis.probabilities
    neighbours = position.grid.neighbours
    if chances.get(cell) != 0.5:
        return False
    return any(
        chances.get(other) == 0.5
        and all(
            position.cells[seer] > CLOSED or seer in analysis.mines
            for seer in set(neighbours[cell]) ^ set(neighbours[other]) ^ {cell, other}
        )
        for other in neighbours[cell]
    )
