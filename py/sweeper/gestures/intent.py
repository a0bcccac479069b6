"""What a player asked of a cell, before any game has decided what that means."""

from enum import Enum, auto
from typing import NamedTuple


class Gesture(Enum):
    CLICK = auto()  # The left button, or a screen reader's click.
    TAP = auto()
    ENTER = auto()
    SPACE = auto()
    MARK = auto()  # The right button.
    HOLD = auto()
    CHORD = auto()


class Intent(NamedTuple):
    gesture: Gesture
    cell: int
