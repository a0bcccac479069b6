import pytest

from sweeper.gestures.intent import Gesture
from sweeper.gestures.mouse import LEFT, MIDDLE, RIGHT, Mouse

BOTH = LEFT | RIGHT
CLICK, MARK, CHORD = Gesture.CLICK, Gesture.MARK, Gesture.CHORD

# The buttons held and the cell under the pointer, and the gesture that each step must give.
SEQUENCES = {
    "left follows the pointer": [(LEFT, 1, None), (LEFT, 2, None), (0, 2, CLICK)],
    "release off the board": [(LEFT, 1, None), (0, None, None)],
    "right flags on press": [(RIGHT, 1, MARK), (RIGHT, 2, None), (0, 2, None)],
    "left first": [(LEFT, 1, None), (BOTH, 1, None), (LEFT, 1, CHORD), (0, 1, None)],
    "flag then chord": [(RIGHT, 1, MARK), (BOTH, 2, None), (RIGHT, 2, CHORD), (0, 2, None)],
    "both at once": [(BOTH, 1, None), (0, 1, CHORD)],
    "middle": [(MIDDLE, 1, None), (0, 1, CHORD)],
    "chords with one held": [(BOTH, 1, None), (LEFT, 1, CHORD), (BOTH, 2, None), (LEFT, 2, CHORD)],
    "other buttons": [(8, 1, None), (0, 1, None)],
}


@pytest.mark.parametrize("name", SEQUENCES)
def test_sequence(name):
    mouse = Mouse()
    for buttons, cell, gesture in SEQUENCES[name]:
        assert mouse.update(buttons, cell) == (gesture and (gesture, cell))


def test_shift_makes_the_left_button_chord():
    mouse = Mouse()
    mouse.update(LEFT, 1, shift=True)
    assert mouse.update(0, 1) == (CHORD, 1)
