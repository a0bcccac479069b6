"""Shows a game for two and turns intents into moves, whoever then referees them."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from sweeper.core.errors import IllegalMoveError
from sweeper.core.game import Move, Outcome
from sweeper.gestures.intent import Gesture, Intent
from sweeper.gestures.mouse import Press
from sweeper.web import effects, notices
from sweeper.web.board.board import Scene
from sweeper.web.duel.panels import Rename, shared_panels
from sweeper.web.duel.seating import Seating
from sweeper.web.duel.visible import Visible
from sweeper.web.page import Page
from sweeper.web.screen import Action

Marks = Mapping[str, tuple[Sequence[int], str]]

_CHOICES = (Gesture.CLICK, Gesture.ENTER, Gesture.SPACE, Gesture.TAP)


V = TypeVar("V", bound=Visible)


class DuelView(Generic[V]):
    """A screen shows `scene` on the board and calls `begin`; after each move, `tell` and `refresh`.

    It also takes on `actions` and `keys`, and calls `end` when it is left.
    """

    keys: ClassVar[Mapping[str, str]] = {}

    def __init__(self, page: Page) -> None:
        self.page = page
        self.board = page.board
        self.panels = shared_panels()
        self.actions: dict[str, Action] = {}
        self.game: V
        self.seating: Seating
        self._over = False
        self._last_words = ""

    # What each game provides

    @classmethod
    def scene(cls, game: V) -> Scene:
        raise NotImplementedError

    @classmethod
    def marks(cls, game: V) -> Marks:
        """As `Table.marks`."""
        return {}

    def goal(self) -> str:
        """What it takes to win, in a sentence."""
        raise NotImplementedError

    def narrate(self, seat: int, move: Move, changed: Sequence[int]) -> str:
        """The move just made, and who is next if the game goes on."""
        raise NotImplementedError

    def sound(self, move: Move, changed: Sequence[int]) -> str:
        raise NotImplementedError

    def choose(self, intent: Intent) -> Move | None:
        """The move that the player to move means, or None if that only aimed."""
        raise NotImplementedError

    def drop_aim(self) -> None:
        """Forget a move that was aimed and not made."""

    def point(self, cell: int | None, press: Press) -> None:
        """As `Screen.on_point`."""

    # What a screen calls

    @property
    def may_move(self) -> bool:
        return not self._over and self.game.turn in self.seating.here

    def begin(self, game: V, seating: Seating, rename: Rename | None = None) -> None:
        self.game, self._over, self._last_words = game, False, ""
        self.seat(seating, rename)
        self.drop_aim()

    def seat(self, seating: Seating, rename: Rename | None = None) -> None:
        self.seating = seating
        self.panels.seat(seating, rename)

    def invite(self) -> None:
        turn = "" if self.seating.is_alone else self.seating.whose_turn(self.game.turn)
        notices.say(f"{self.goal()} {turn}".strip())

    def end(self) -> None:
        self._over = True
        self.drop_aim()
        self.board.element.removeAttribute("data-inviting")

    def move_for(self, intent: Intent) -> Move | None:
        """Raises `IllegalMoveError` out of turn. The rules have yet to judge the move."""
        if self._over or intent.gesture not in _CHOICES:
            return None
        if not self.may_move:
            why = "It is not your turn." if self.seating.here else "You are only watching."
            raise IllegalMoveError(why)
        return self.choose(intent)

    def tell(self, seat: int, move: Move, changed: Sequence[int]) -> None:
        """Sound and narrate the move that `seat` has just made."""
        self.drop_aim()
        self.page.audio.play(self.sound(move, changed))
        words = self.narrate(seat, move, changed)
        if self.game.outcome:
            self._last_words = words
        else:
            notices.say(words)

    def refresh(self, outcome: Outcome | None) -> None:
        """`outcome` is the match's, which a forfeit can decide before the game does."""
        self._over = outcome is not None
        if outcome:
            self.drop_aim()
            self.panels.show_turn(None, outcome.winner, "The game is over.")
        else:
            self.panels.show_turn(self.game.turn, None, self.seating.whose_turn(self.game.turn))
        self.board.element.toggleAttribute("data-inviting", self.may_move)
        for name, (cells, spoken) in self.marks(self.game).items():
            self.board.mark(name, cells, spoken)

    def tell_result(self, outcome: Outcome, title: str) -> None:
        status = self.seating.status(outcome, started=True)
        tone = {"won": "good", "lost": "bad"}.get(status, "")
        notices.say(self._last_words, title=title, tone=tone)
        if status == "lost":
            self.page.audio.play("lose")
        elif status == "won" and self.seating.here:
            self.page.audio.play("win")
            effects.throw_confetti()
