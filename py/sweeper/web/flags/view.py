"""Minesweeper Flags as its players see it: scores, marks, and the aiming of a bomb."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from sweeper.core.errors import IllegalMoveError
from sweeper.core.game import Move, Outcome
from sweeper.core.notation import counted
from sweeper.flags.rules import MINES, WINNING_SCORE
from sweeper.flags.view import BOMB, OPEN, bomb_area, bomb_centre
from sweeper.gestures.intent import Intent
from sweeper.gestures.mouse import Press
from sweeper.web import dom, effects, notices
from sweeper.web.board.board import Scene
from sweeper.web.duel.view import DuelView, Marks
from sweeper.web.flags import words
from sweeper.web.flags.words import COLOURS, VisibleFlags
from sweeper.web.page import Page


class FlagsView(DuelView[VisibleFlags]):
    keys: ClassVar[Mapping[str, str]] = {"b": "bomb", "escape": "disarm"}

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._armed = False
        self._centre: int | None = None
        self.actions |= {"bomb": lambda _: self._toggle_bomb(), "disarm": lambda _: self._disarm()}
        dom.listen(self.board.element, "focusin", self._on_focus)

    @classmethod
    def scene(cls, game: VisibleFlags) -> Scene:
        return Scene("flags", "Minesweeper Flags", game.grid, game.face, words.describe_face)

    @classmethod
    def marks(cls, game: VisibleFlags) -> Marks:
        return {
            f"last-{seat}": (game.marked(seat), f"{colour}'s last move")
            for seat, colour in COLOURS.items()
        }

    def goal(self) -> str:
        if self._is_practice():
            return f"Take {WINNING_SCORE} mines in as few turns as you can."
        return f"Find the mines: the first to take {WINNING_SCORE} wins."

    def narrate(self, seat: int, move: Move, changed: Sequence[int]) -> str:
        return words.narrate(self.game, self.seating, seat, move, changed)

    def sound(self, move: Move, changed: Sequence[int]) -> str:
        return words.sound(self.game, move, changed)

    def tell(self, seat: int, move: Move, changed: Sequence[int]) -> None:
        super().tell(seat, move, changed)
        if move.action == BOMB:
            effects.shake()

    def refresh(self, outcome: Outcome | None) -> None:
        super().refresh(outcome)
        game, part = self.game, self.panels.part
        dom.set_text(dom.by_id("duel-mines-left"), str(MINES - sum(game.scores.values())))
        for seat in self.seating.names:
            dom.set_text(part(seat, "score"), str(game.scores[seat]))
            dom.set_text(part(seat, "turns"), counted(game.turns[seat], "turn"))
            bomb = part(seat, "bomb")
            bomb.hidden = self._is_practice()
            bomb.classList.toggle("spent", not game.bombs[seat])
            bomb.setAttribute("aria-label", "Bomb unused" if game.bombs[seat] else "Bomb used")
        for button in dom.select_all("[data-action=bomb]"):
            button.hidden = self._is_practice() or not self.seating.here
            dom.set_attribute(button, "aria-disabled", not self._may_bomb())

    def _is_practice(self) -> bool:
        return len(self.seating.names) == 1

    # The bomb

    def choose(self, intent: Intent) -> Move | None:
        """A bomb falls only where it is already shown, so a finger has to tap twice."""
        if not self._armed:
            return Move(OPEN, intent.cell)
        if bomb_centre(self.game.grid, intent.cell) == self._centre:
            return Move(BOMB, self._centre)
        self.preview(intent.cell)
        notices.say("Choose the same cell again to drop the bomb there.")
        return None

    def point(self, cell: int | None, press: Press) -> None:
        if self._armed and cell is not None and press is Press.NOTHING:
            self.preview(cell)
        self.board.mark("pressed", [cell] if cell is not None and self._pushes(cell, press) else [])

    def preview(self, aim: int) -> None:
        self._centre = bomb_centre(self.game.grid, aim)
        self.board.mark("blast", bomb_area(self.game.grid, aim), "in the bomb's reach")
        self.board.mark("blast-centre", [self._centre])

    def drop_aim(self) -> None:
        self._set_armed(False)
        self._centre = None
        for name in ("blast", "blast-centre"):
            self.board.mark(name, ())

    def _pushes(self, cell: int, press: Press) -> bool:
        is_closed = self.game.face(cell).state == "closed"
        return press is Press.CELL and is_closed and self.may_move and not self._armed

    def _may_bomb(self) -> bool:
        return self.may_move and words.may_bomb(self.game)

    def _toggle_bomb(self) -> None:
        if self._armed:
            self._disarm()
            return
        if self._is_practice():
            raise IllegalMoveError("There is no bomb in practice.")
        if not self._may_bomb():
            raise IllegalMoveError("You have one bomb, to use on your turn while you are behind.")
        self._set_armed(True)
        notices.clear_refusals()
        notices.say("Aim the bomb: it takes every mine in its 5×5 square, and ends your turn.")
        self.board.move_cursor(self.board.cursor)
        self.preview(self.board.cursor)

    def _disarm(self) -> None:
        if self._armed:
            self.drop_aim()
            notices.say(f"The bomb is put away. {self.seating.whose_turn(self.game.turn)}")

    def _set_armed(self, armed: bool) -> None:
        self._armed = armed
        for button in dom.select_all("[data-action=bomb]"):
            dom.set_attribute(button, "aria-pressed", armed)

    def _on_focus(self, event: dom.Event) -> None:
        if self._armed and (cell := self.board.cell_of(event.target)) is not None:
            self.preview(cell)
