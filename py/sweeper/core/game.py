"""The little that a game's rules must offer to be saved, replayed and drawn."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple, Protocol, Self

from sweeper.core.fields import Fields, JsonObject
from sweeper.core.grid import Grid

LEVELS = ("easy", "medium", "hard")


class Move(NamedTuple):
    action: str  # One lower-case letter, which each game defines and records store.
    cell: int


class Outcome(NamedTuple):
    """Seats are 1, who moved first, and 2. A draw names neither; a solo game names one."""

    winner: int | None = None
    loser: int | None = None


class Face(NamedTuple):
    """What everybody can see on a cell: the page's `data-state` and `data-owner`."""

    state: str
    owner: int | None = None


def other_seat(seat: int) -> int:
    return 3 - seat


class Game(Protocol):
    name: ClassVar[str]
    grid: Grid
    seats: int
    turn: int
    outcome: Outcome | None

    @classmethod
    def from_setup(cls, stored: Fields) -> Self:
        """The game before its first move. Raises `InputError`."""

    def stored_setup(self) -> JsonObject:
        """All that a replay needs besides the moves, hidden mines included."""

    def play(self, move: Move) -> Sequence[int]:
        """Make a move and return the cells whose faces changed. Raises `IllegalMoveError`."""

    def face(self, cell: int) -> Face: ...
