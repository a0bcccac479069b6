"""The little that a view needs of any game for two."""

from typing import Protocol

from sweeper.core.game import Face, Outcome
from sweeper.core.grid import Grid


class Visible(Protocol):
    """What everybody can see of a game."""

    @property
    def grid(self) -> Grid: ...
    @property
    def turn(self) -> int: ...
    @property
    def outcome(self) -> Outcome | None: ...
    def face(self, cell: int) -> Face: ...
