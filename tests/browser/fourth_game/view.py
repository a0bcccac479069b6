from sweeper.strip.rules import Strip

from sweeper.core.game import Move
from sweeper.web.board.board import Scene
from sweeper.web.duel.lineups import duel_categories
from sweeper.web.duel.table import DuelTable
from sweeper.web.duel.view import DuelView


class StripView(DuelView):
    @classmethod
    def scene(cls, game):
        return Scene(game.name, "Strip", game.grid, game.face, lambda face: face.state)

    def goal(self):
        return "Take the last cell."

    def narrate(self, seat, move, changed):
        return f"{self.seating.subject(seat)} took cell {move.cell + 1}."

    def sound(self, move, changed):
        return "reveal"

    def choose(self, intent):
        return Move("t", intent.cell)


class StripTable(DuelTable):
    name = "strip"
    rules = Strip
    categories = duel_categories(name, "Strip")
    view_class = StripView
    bot_pace = 0

    def new_game(self, lineup, parameters):
        return Strip()

    async def think(self):
        return Move("t", min({0, 1, 2} - self.match.game.owners.keys()))
