"""Choosing the guess that is most likely to win the game, and not only to survive the move."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from sweeper.core.position import CLOSED, Position
from sweeper.core.work import Budget, OverBudgetError
from sweeper.solver import lookahead
from sweeper.solver.analysis import DEFAULT_BUDGET, Analysis, census_of
from sweeper.solver.census import Census
from sweeper.solver.component import Component
from sweeper.solver.endgame import Endgame
from sweeper.solver.swaps import find_swaps

ENDGAME_LAYOUTS = 2000
ENDGAME_STEPS = 400_000
LOOKAHEAD_STEPS = 400_000
SUNK = 0.9


def best_guess(analysis: Analysis) -> int:
    """The closed cell to open next: a safe one if there is any. Some cell must not be a mine."""
    position, chances = analysis.position, analysis.probabilities
    if analysis.safe:
        return min(analysis.safe)
    if len(chances) == position.grid.size:
        return _first_click(position)
    if analysis.exact:
        budget = Budget(LOOKAHEAD_STEPS)
        with suppress(OverBudgetError):
            return _best_counted(_census(analysis, budget), budget)
    return min(chances, key=lambda cell: (chances[cell], cell))


def is_unavoidable(analysis: Analysis, cell: int) -> bool:
    """Whether opening the cell takes a sealed guess, such as a 50/50, that no waiting can settle.

    It does not if the cell is riskier than the best way into its sealed region.
    """
    chances = analysis.probabilities
    if not analysis.exact or not 0 < chances.get(cell, 0) < 1:
        return False
    budget = Budget(DEFAULT_BUDGET)
    with suppress(OverBudgetError):
        census = _census(analysis, budget)
        for swap in find_swaps(census, [cell], budget):
            sealed = swap.sealed(census, budget) if cell in swap.cells else None
            if sealed and cell in swap.free_cells(census, sealed):
                return True
        for region in _sealed_regions(census):
            if cell in region.cells:
                best = _best_in_region(census, region, budget)
                return chances[cell] <= (
                    min(map(chances.__getitem__, region.cells)) if best is None else chances[best]
                )
    return False


def _first_click(position: Position) -> int:
    """Near a corner, where the opening is largest; further in on a board as dense as Hard."""
    grid = position.grid
    inset = 3 if position.mines > 0.18 * grid.size else 2
    return grid.cell(min(inset, (grid.width - 1) // 2), min(inset, (grid.height - 1) // 2))


def _census(analysis: Analysis, budget: Budget) -> Census:
    """The count with every proven cell taken out of the components, which often splits them."""
    census = census_of(analysis.position, budget)
    mines, safe = analysis.mines - census.parts.mines, analysis.safe - census.parts.safe
    return census.assuming(budget, mines=mines, safe=safe) or census


def _best_counted(census: Census, budget: Budget) -> int:
    search = Budget(ENDGAME_STEPS)
    for region in _sealed_regions(census):
        if (cell := _best_in_region(census, region, search)) is not None:
            return cell
    cells = lookahead.candidates(census, budget)
    # A mine costs nothing in the layouts that a 50/50 would have lost anyway.
    worth = {cell: 1 - census.probabilities[cell] for cell in cells}
    for swap in find_swaps(census, cells, budget):
        if sealed := swap.sealed(census, budget):
            if free := swap.free_cells(census, sealed):
                return free[0]
            lost = SUNK * sealed.layouts / census.layouts
            for cell in cells:
                if cell not in swap.cells:
                    safe = 1 - census.probabilities[cell]
                    worth[cell] *= max(1 - lost * (1 - sealed.probabilities[cell]) / safe, 0.5)
    if census.layouts <= ENDGAME_LAYOUTS:
        unknown = [
            cell for cell, chance in census.probabilities.items() if cell not in census.parts.mines
        ]
        with suppress(OverBudgetError):
            return Endgame(census.position.grid, unknown, census.every_layout(), search).best()[0]
    return _best_ahead(census, worth, budget)


def _best_ahead(census: Census, worth: dict[int, float], budget: Budget) -> int:
    cells = sorted(worth, key=worth.__getitem__, reverse=True)
    best, most = cells[0], 0.0
    with suppress(OverBudgetError):
        for cell in cells:
            if worth[cell] <= most:
                break
            score = worth[cell] * lookahead.prospects(census, cell, most / worth[cell], budget)
            if score > most + 1e-12:
                best, most = cell, score
    return best


def _sealed_regions(census: Census) -> Iterator[Component]:
    """Components that no other closed cell touches, and that hold a fixed number of mines."""
    neighbours, cells = census.position.grid.neighbours, census.position.cells
    for component in census.parts.components:
        if len(component.counts) == 1 and all(
            cells[other] != CLOSED or other in component.cells or other in census.parts.mines
            for cell in component.cells
            for other in neighbours[cell]
        ):
            yield component


def _best_in_region(census: Census, region: Component, budget: Budget) -> int | None:
    if region.counts[0] <= ENDGAME_LAYOUTS:
        with suppress(OverBudgetError):
            return Endgame(census.position.grid, region.cells, region.layouts(0), budget).best()[0]
    return None
