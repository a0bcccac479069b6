"""The mouse, as Minesweeper experts expect it. Live play and recordings both go through here."""

from enum import Enum, auto

from sweeper.gestures.intent import Gesture, Intent

# The bits of a pointer event's `buttons`.
LEFT = 1
RIGHT = 2
MIDDLE = 4


class Press(Enum):
    """What the held buttons push in under the pointer."""

    NOTHING = auto()
    CELL = auto()
    AREA = auto()
    MARKING = auto()  # The right button alone: nothing, but the left may yet join it.


class Mouse:
    def __init__(self) -> None:
        self.buttons = 0
        self.press = Press.NOTHING
        self.cell: int | None = None

    def update(self, buttons: int, cell: int | None, *, shift: bool = False) -> Intent | None:
        """Take the buttons now held and the cell under the pointer, None when off the board.

        It works from the whole state because a second button arrives as a move, not as a press.
        """
        buttons &= LEFT | RIGHT | MIDDLE
        pressed, released = buttons & ~self.buttons, self.buttons & ~buttons
        self.buttons, self.cell = buttons, cell
        gesture = None
        if released:
            gesture = self._release()
        if pressed:
            gesture = self._push(shift) or gesture
        return None if gesture is None or cell is None else Intent(gesture, cell)

    def cancel(self) -> None:
        self.buttons = 0
        self.press = Press.NOTHING

    def _push(self, shift: bool) -> Gesture | None:
        if self.buttons == RIGHT:
            self.press = Press.MARKING
            return Gesture.MARK
        self.press = Press.CELL if self.buttons == LEFT and not shift else Press.AREA
        return None

    def _release(self) -> Gesture | None:
        press, self.press = self.press, Press.NOTHING
        return {Press.CELL: Gesture.CLICK, Press.AREA: Gesture.CHORD}.get(press)
