import pytest

from sweeper.gestures.intent import Gesture
from sweeper.gestures.touch import Drag, Point, Touch

HERE, NEAR, FAR = Point(0, 0), Point(4, 4), Point(40, 0)


@pytest.fixture
def touch():
    touch = Touch()
    touch.down(1, HERE, 7, first=True)
    return touch


def test_a_tap_may_wobble(touch):
    assert touch.move(1, NEAR) is None
    assert touch.up(1, NEAR) == (Gesture.TAP, 7)
    assert touch.hold() is None


def test_a_hold_counts_once_whatever_follows(touch):
    assert touch.hold() == (Gesture.HOLD, 7)
    assert touch.hold() is None
    assert touch.up(1, HERE) is None


def test_a_slide_pans_and_makes_no_move_even_if_it_comes_back(touch):
    assert touch.move(1, FAR) == Drag(HERE, FAR, 1)
    assert touch.move(1, HERE) == Drag(FAR, HERE, 1)
    assert (touch.hold(), touch.up(1, HERE)) == (None, None)


def test_a_pinch_zooms_about_the_fingers_and_makes_no_move(touch):
    touch.down(2, FAR, 8, first=False)
    assert touch.move(2, Point(80, 0)) == Drag(Point(20, 0), Point(40, 0), 2)
    assert (touch.up(2, Point(80, 0)), touch.hold(), touch.up(1, HERE)) == (None, None, None)


def test_a_cancelled_touch_makes_no_move(touch):
    touch.cancel(1)
    assert (touch.hold(), touch.up(1, HERE)) == (None, None)


def test_a_lift_that_never_came_does_not_spoil_the_next_tap(touch):
    touch.down(2, FAR, 8, first=True)
    assert touch.up(2, FAR) == (Gesture.TAP, 8)
