import pytest

from sweeper.core.game import Move
from sweeper.gestures.intent import Gesture, Intent
from sweeper.gestures.mouse import Press
from sweeper.mines.controls import WastedMarks, move_for
from sweeper.mines.rules import CHORD, CYCLE, FLAG, OPEN
from tests.boards import match_on

NUMBER, CLOSED = 4, 1


@pytest.mark.parametrize(
    ("gesture", "cell", "settings", "action"),
    [
        (Gesture.CLICK, CLOSED, {}, OPEN),
        (Gesture.CLICK, NUMBER, {}, CHORD),
        (Gesture.CLICK, NUMBER, {"click_chords": False}, OPEN),
        (Gesture.TAP, NUMBER, {"click_chords": False, "flag_mode": True}, CHORD),
        (Gesture.TAP, CLOSED, {"flag_mode": True}, FLAG),
        (Gesture.ENTER, CLOSED, {"flag_mode": True}, OPEN),
        (Gesture.HOLD, CLOSED, {"flag_mode": True}, FLAG),
        (Gesture.HOLD, NUMBER, {}, CHORD),
        (Gesture.MARK, CLOSED, {"question_marks": True}, CYCLE),
    ],
)
def test_gestures_become_moves(gesture, cell, settings, action):
    game = match_on("*..", "...", "..*").game
    game.play(Move(OPEN, NUMBER))
    assert move_for(Intent(gesture, cell), game, **settings) == Move(action, cell)


@pytest.mark.parametrize(
    ("gesture", "cell", "presses", "held", "wasted"),
    [
        (Gesture.MARK, NUMBER, [Press.MARKING, Press.NOTHING, Press.NOTHING], True, 1),
        (Gesture.MARK, NUMBER, [Press.AREA, Press.NOTHING], True, 0),
        (Gesture.MARK, CLOSED, [Press.NOTHING], False, 0),
        (Gesture.ENTER, NUMBER, [Press.NOTHING], False, 0),
    ],
)
def test_a_right_press_on_a_number_is_wasted_unless_it_begins_a_chord(
    gesture, cell, presses, held, wasted
):
    game = match_on("*..", "...", "..*").game
    game.play(Move(OPEN, NUMBER))
    marks, intent = WastedMarks(), Intent(gesture, cell)
    marks.follow(Press.MARKING)
    assert marks.hold(intent, game) == held
    assert list(filter(None, map(marks.follow, presses))) == [intent] * wasted
    assert not marks.hold(intent, game)
