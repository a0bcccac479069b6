"""Judging a guess by what it may show: the chance of surviving it and the move after."""

from __future__ import annotations

from collections.abc import Iterator

from sweeper.core.work import Budget
from sweeper.solver.census import Census

RISK_MARGIN = 0.88  # Only cells this safe, compared with the safest, are worth a look.
MOST_UNTOUCHED = 8
SECOND_CHOICE = 0.2
STUCK = 0.99
LONE = 0.0


def candidates(census: Census, budget: Budget) -> list[int]:
    """The cells worth judging, safest first."""
    chances = census.probabilities
    cells = [cell for component in census.parts.components for cell in component.cells]
    budget.spend(10 * len(cells) + 3 * len(census.parts.mines))
    cells += _promising_untouched(census, cells)
    cells = [cell for cell in cells if chances[cell] < 1]
    return sorted(cells, key=lambda cell: (chances[cell], len(census.unknown_around(cell)), cell))


def _promising_untouched(census: Census, touched: list[int]) -> list[int]:
    """Those most likely to clear their neighbours: in corners, by mines, and next to clues."""
    grid, untouched = census.position.grid, census.parts.untouched
    if not untouched:
        return []
    neighbours = grid.neighbours
    pool = {0, grid.width - 1, grid.size - grid.width, grid.size - 1, min(untouched)}
    pool.update(*(neighbours[cell] for cell in (*touched, *census.parts.mines)))
    pool.update((1, grid.size - 2, grid.width * (grid.height // 2)))
    alike: dict[tuple[int, tuple[int, ...]], int] = {}
    for cell in sorted(pool & untouched):
        around = census.unknown_around(cell)
        in_components = tuple(other for other in around if other not in untouched)
        alike.setdefault((2 * len(around) - len(in_components), in_components), cell)
    return [alike[kind] for kind in sorted(alike)[:MOST_UNTOUCHED]]


def prospects(census: Census, cell: int, to_beat: float, budget: Budget) -> float:
    """From 0 to 1, how well the game stands if the cell is safe; 0 if it cannot tell anything.

    It returns early, with an upper bound, once that is no more than `to_beat`.
    """
    survivors = 1 - census.probabilities[cell]
    hope = 1.0
    for _, outcome in census.outcomes(cell, budget):
        chance = outcome.layouts / census.layouts / survivors
        if chance > 1 - 1e-12:
            return 0
        hope -= chance * (1 - _standing(outcome))
        if hope <= to_beat:
            break
    return hope


def _standing(census: Census) -> float:
    """The chance of surviving the next move, less a little if there is no second choice."""
    safeties = _useful_safeties(census)
    best = next(safeties, None)
    if best is None:
        return 1 / census.layouts if census.layouts < 4 else 0.25
    if best == 1:
        return 1 - LONE * (1 - next(safeties, best))
    return STUCK * (best + SECOND_CHOICE * (next(safeties, best) - best))


def _useful_safeties(census: Census) -> Iterator[float]:
    """The safety of each cell that may tell something, from the safest down."""
    for cell in census.parts.safe:
        if census.unknown_around(cell):
            yield 1
    for chance, cells in sorted(
        ((part / whole, cells) for cells, part, whole in census.shares), key=lambda pair: pair[0]
    ):
        for cell in cells:
            if chance < 1 and not _is_dead(census, cell):
                yield 1 - chance


def _is_dead(census: Census, cell: int) -> bool:
    """A quick test for a cell that can show only one number: a clue covers just what it sees."""
    around = census.unknown_around(cell)
    if not around or len(around) > 4:
        return not around
    seen = tuple(sorted((cell, *around)))
    return any(
        cells in (seen, around)
        for component in census.parts.components
        if around[0] in component.cells
        for cells, _ in component.clues
    )
