"""A little creature drawn from a name. A name gives the same one on every device."""

from typing import NamedTuple

from sweeper.core.rng import Rng

SIDE = 7

# The left half and the middle column, which are mirrored: `#` is drawn, and `?` left to chance.
_HALF = (
    "????",
    "?###",
    "?#.#",
    "?###",
    "?#??",
    "????",
    "????",
)


class Avatar(NamedTuple):
    hue: int
    path: str  # SVG path data, on a square of `SIDE` units.


def draw_avatar(name: str) -> Avatar:
    rng = Rng(f"avatar {name}")
    squares = {
        (column, y)
        for y, row in enumerate(_HALF)
        for x, symbol in enumerate(row)
        if symbol == "#" or (symbol == "?" and rng.below(2))
        for column in (x, SIDE - 1 - x)
    }
    return Avatar(rng.below(360), "".join(f"M{x} {y}h1v1h-1z" for x, y in sorted(squares)))
