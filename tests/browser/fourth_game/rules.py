"""A game that Sweeper lacks: two take cells from a strip, and whoever takes the last one wins."""

from sweeper.core.errors import IllegalMoveError
from sweeper.core.game import Face, Outcome, other_seat
from sweeper.core.grid import Grid


class Strip:
    name = "strip"
    grid = Grid(3, 1)
    seats = 2

    def __init__(self):
        self.owners = {}
        self.turn = 1
        self.outcome = None

    @classmethod
    def from_setup(cls, stored):
        return cls()

    def stored_setup(self):
        return {}

    def play(self, move):
        if move.cell in self.owners:
            raise IllegalMoveError("That cell is taken.")
        self.owners[move.cell] = self.turn
        if len(self.owners) == self.grid.size:
            self.outcome = Outcome(self.turn, other_seat(self.turn))
        self.turn = other_seat(self.turn)
        return [move.cell]

    def face(self, cell):
        return Face("stone", self.owners[cell]) if cell in self.owners else Face("empty")
