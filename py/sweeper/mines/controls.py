"""Which move a gesture makes."""

from sweeper.core.game import Move
from sweeper.gestures.intent import Gesture, Intent
from sweeper.gestures.mouse import Press
from sweeper.mines.rules import CHORD, CYCLE, FLAG, OPEN, Minesweeper


def move_for(
    intent: Intent,
    game: Minesweeper,
    *,
    flag_mode: bool = False,
    click_chords: bool = True,
    question_marks: bool = False,
) -> Move:
    gesture, cell = intent
    mark = Move(CYCLE if question_marks else FLAG, cell)
    if gesture is Gesture.CHORD:
        return Move(CHORD, cell)
    if gesture in (Gesture.MARK, Gesture.SPACE):
        return mark
    if game.is_open(cell):
        return Move(OPEN if gesture is Gesture.CLICK and not click_chords else CHORD, cell)
    if gesture is Gesture.HOLD or (flag_mode and gesture is not Gesture.ENTER):
        return mark
    return Move(OPEN, cell)


class WastedMarks:
    """A right press on an open cell is a wasted click, but only if it does not begin a chord."""

    def __init__(self) -> None:
        self._press = Press.NOTHING
        self._held: Intent | None = None

    def hold(self, intent: Intent, game: Minesweeper) -> bool:
        """Keep the intent if it is such a press. False if it is to be played now."""
        pressed = intent.gesture is Gesture.MARK and self._press is Press.MARKING
        if not (pressed and game.is_open(intent.cell)):
            return False
        self._held = intent
        return True

    def follow(self, press: Press) -> Intent | None:
        """Take each new state of the buttons. Gives a kept intent back once it proves wasted."""
        self._press = press
        if press is Press.MARKING:
            return None
        held, self._held = self._held, None
        return held if press is Press.NOTHING else None


def pushed_in(game: Minesweeper, cell: int, press: Press, *, click_chords: bool) -> list[int]:
    """The closed cells that sink while the buttons are held over `cell`."""
    if press not in (Press.CELL, Press.AREA):
        return []
    chording = press is Press.AREA or (click_chords and game.is_open(cell))
    cells = game.grid.square(cell) if chording else [cell]
    return [each for each in cells if not game.is_open(each) and each not in game.flags]
