"""Classic layouts: every one that keeps the first click safe is equally likely."""

from sweeper.core.layout import Layout
from sweeper.core.rng import Rng
from sweeper.mines.setup import AREA, Setup


def kept_clear(setup: Setup, start: int) -> list[int]:
    """The 3×3 around the first click, or only that cell if the setup says so or is too dense."""
    area = setup.grid.square(start)
    fits = setup.mines <= setup.grid.size - len(area)
    return area if setup.opening == AREA and fits else [start]


def classic_layout(setup: Setup, start: int) -> Layout:
    rng = Rng(setup.seed)
    clear = set(kept_clear(setup, start))
    allowed = [cell for cell in range(setup.grid.size) if cell not in clear]
    if setup.density is None:
        return Layout(setup.grid, rng.sample(allowed, setup.mines))
    density = setup.density
    return Layout(setup.grid, [cell for cell in allowed if rng.fraction() < density])
