"""The daily challenge: one no-guess Medium board a day, the same for everybody."""

from sweeper.core.notation import counted
from sweeper.core.rng import Rng
from sweeper.mines.setup import DIFFICULTIES, NO_GUESS, Setup

_MARGIN = 2  # Starts keep away from the edge, where openings are small.


def daily_setup(day: str) -> Setup:
    """The challenge of a UTC day, written YYYY-MM-DD. `no_guess_layout` lays its mines."""
    grid, mines = DIFFICULTIES["medium"]
    seed = f"daily/{day}"
    rng = Rng(f"{seed}/start")
    x, y = (_MARGIN + rng.below(side - 2 * _MARGIN) for side in grid)
    return Setup(grid, mines, seed=seed, rules=NO_GUESS, start=grid.cell(x, y))


def result_text(
    day: str,
    *,
    won: bool,
    ms: int,
    cleared: float,
    streak: int = 0,
    ranked: bool = True,
    link: str = "",
) -> str:
    """A result to share, which gives nothing of the board away. `cleared` is from 0 to 1."""
    time = f"{ms // 1000}.{ms % 1000 // 10:02} s"
    share = 100 if won else min(int(cleared * 100), 99)
    result = f"Won in {time}" if won else f"Lost after {time}, {share}% cleared"
    lines = [
        f"Sweeper daily {day}",
        ("🟩" * (share // 10) + ("" if won else "💥")).ljust(10, "⬜"),
        result if ranked else f"{result} (unranked)",
        f"Streak: {counted(streak, 'day')}" if streak else "",
        link,
    ]
    return "\n".join(filter(None, lines))
