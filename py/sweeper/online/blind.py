"""The rules of Flags, followed without the layout."""

from collections.abc import Mapping

from sweeper.core.errors import InputError
from sweeper.core.game import Face
from sweeper.core.layout import Layout
from sweeper.core.position import CLOSED, MINE
from sweeper.flags.rules import GRID, MINES, Flags

_STAND_IN = Layout(GRID, range(MINES))
_VALUES = (*range(CLOSED), MINE)


class BlindFlags(Flags):
    """Is told what each move opens, and works out the turns, scores and bombs for itself."""

    def __init__(self, *, practice: bool) -> None:
        super().__init__(_STAND_IN, practice=practice)
        self._told: Mapping[int, int] = {}

    def expect(self, shown: Mapping[int, int]) -> None:
        """Say what the next move opens."""
        for cell, value in shown.items():
            if not 0 <= cell < GRID.size or cell in self._owners or value not in _VALUES:
                raise InputError("A move shows something that cannot be on the board.")
        self._told = shown

    def face(self, cell: int) -> Face:
        return super().face(cell) if cell in self._owners else Face("closed")

    def _open(self, start: int) -> list[int]:
        told, self._told = self._told, {}
        for cell, value in told.items():
            self._shown[cell] = value
            self._owners[cell] = self.turn
        return list(told)
