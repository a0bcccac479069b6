"""What one number, or two that overlap, settle: the reasoning that people do at a glance.

No result depends on the order of a set, because seeded no-guess boards are built on these.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from sweeper.core.grid import Grid
from sweeper.core.position import CLOSED, MINE, Position

# The ways to choose a move, easiest first.
SATISFIED, FULL, OVERLAP, COUNTING, GUESSING = range(1, 6)


class Deduction(NamedTuple):
    """One that concludes nothing is a clash: its clues cannot all be met."""

    layer: int
    clues: tuple[int, ...]  # Of two that overlap, the one that is short of room comes first.
    safe: tuple[int, ...] = ()
    mines: tuple[int, ...] = ()

    @property
    def cells(self) -> tuple[int, ...]:
        return self.safe + self.mines


class Reasoner:
    """Tracks what each number still needs as cells become known."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.known: dict[int, bool] = {}  # True for a mine.
        self.room: dict[int, set[int]] = {}  # Each unfinished number's unknown neighbours.
        self.needs: dict[int, int] = {}  # The mines among them.
        self._neighbours = grid.neighbours
        self._changed: dict[int, None] = {}  # Dictionaries, for their order.
        self._unpaired: dict[int, None] = {}

    @classmethod
    def reading(
        cls, position: Position, within: Iterable[int], mines: Iterable[int] = ()
    ) -> Reasoner:
        """Start from the numbers `within` some cells of a position, and from proven `mines`."""
        reasoner = cls(position.grid)
        cells, neighbours = position.cells, position.grid.neighbours
        known = reasoner.known
        known.update(dict.fromkeys(mines, True))
        for clue in within:
            need = cells[clue]
            if need >= CLOSED:
                continue
            room = set()
            for cell in neighbours[clue]:
                if cells[cell] < CLOSED:
                    continue
                if cell in known or cells[cell] == MINE:
                    need -= 1
                else:
                    room.add(cell)
            if room:
                reasoner.require(clue, room, need)
        return reasoner

    def limited_to(self, clues: Iterable[int]) -> Reasoner:
        """A copy that has only some of the unfinished numbers, for trying things out."""
        copy = Reasoner(self.grid)
        for clue in clues:
            copy.room[clue] = set(self.room[clue])
            copy.needs[clue] = self.needs[clue]
        return copy

    def require(self, clue: int, room: set[int], need: int) -> None:
        self.room[clue] = room
        self.needs[clue] = need
        self._changed[clue] = None

    def forget(self, clue: int) -> None:
        for table in (self.room, self.needs, self._changed):
            table.pop(clue, None)

    def learn(self, cell: int, is_mine: bool) -> None:
        self.known[cell] = is_mine
        rooms = self.room
        for clue in self._neighbours[cell]:
            if clue in rooms:
                rooms[clue].remove(cell)
                self.needs[clue] -= is_mine
                self._changed[clue] = None

    def accept(self, deduction: Deduction) -> list[int]:
        """Learn what a deduction concludes, and return the cells that were news."""
        news = [cell for cell in deduction.cells if cell not in self.known]
        for cell in news:
            self.learn(cell, cell in deduction.mines)
        return news

    def clues_around(self, cell: int) -> list[int]:
        return [clue for clue in self._neighbours[cell] if clue in self.room]

    def overlapping(self, clue: int) -> list[int]:
        """The other numbers that share an unknown cell with this one."""
        rooms, neighbours = self.room, self._neighbours
        around = {other for cell in rooms[clue] for other in neighbours[cell] if other in rooms}
        around.discard(clue)
        return sorted(around)

    def easiest(self) -> list[Deduction]:
        """What follows at once, from the simplest layer that gives anything. Accept them all."""
        return self.singles() or self.overlaps()

    def exhaust(self) -> set[int]:
        """Accept all that follows, and return the safe cells."""
        while deductions := self.easiest():
            for deduction in deductions:
                self.accept(deduction)
        return {cell for cell, is_mine in self.known.items() if not is_mine}

    def singles(self) -> list[Deduction]:
        found = []
        changed, self._changed = self._changed, {}
        for clue in changed:
            room, need = self.room[clue], self.needs[clue]
            if 0 < need < len(room):
                self._unpaired[clue] = None
            elif not 0 <= need <= len(room):
                found.append(Deduction(SATISFIED if need < 0 else FULL, (clue,)))
            elif not room:
                del self.room[clue], self.needs[clue]
            elif need:
                found.append(Deduction(FULL, (clue,), (), tuple(sorted(room))))
            else:
                found.append(Deduction(SATISFIED, (clue,), tuple(sorted(room))))
        return found

    def overlaps(self) -> list[Deduction]:
        """Call it only when `singles` gives nothing."""
        found = []
        done = set()
        unpaired, self._unpaired = self._unpaired, {}
        for clue in unpaired:
            if clue not in self.room:
                continue
            done.add(clue)
            for other in self.overlapping(clue):
                if other in done:
                    continue
                if deduction := self._overlap(clue, other) or self._overlap(other, clue):
                    found.append(deduction)
        return found

    def _overlap(self, first: int, second: int) -> Deduction | None:
        """The mines that `first` needs beyond all of `second`'s must lie in its own cells."""
        excess = self.needs[first] - self.needs[second]
        if excess < 0:
            return None
        own = self.room[first] - self.room[second]
        if excess < len(own):
            return None
        if excess > len(own):
            return Deduction(OVERLAP, (first, second))
        safe = self.room[second] - self.room[first]
        if not own and not safe:
            return None
        return Deduction(OVERLAP, (first, second), tuple(sorted(safe)), tuple(sorted(own)))
