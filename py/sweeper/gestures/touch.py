"""Fingers: a tap, a hold, or a slide or pinch that moves the view and never makes a move."""

import math
from typing import NamedTuple

from sweeper.gestures.intent import Gesture, Intent

SLOP = 10  # How many pixels a finger may wander before it is sliding.


class Point(NamedTuple):
    x: float
    y: float


class Drag(NamedTuple):
    """What lay under `start` should now lie under `end`, `scale` times as large."""

    start: Point
    end: Point
    scale: float


class Touch:
    def __init__(self) -> None:
        self.cell: int | None = None  # Set while the touch can still become a tap or a hold.
        self._fingers: dict[int, Point] = {}
        self._dragging = False

    def down(self, finger: int, point: Point, cell: int | None, *, first: bool) -> None:
        """`first` says that no other finger is down, which also mends a missed lift."""
        if first:
            self._fingers.clear()
        self._fingers[finger] = point
        self._dragging = not first
        self.cell = cell if first else None

    def move(self, finger: int, point: Point) -> Drag | None:
        if finger not in self._fingers:
            return None
        if not self._dragging and math.dist(point, self._fingers[finger]) <= SLOP:
            return None
        self._dragging, self.cell = True, None
        start, old_spread = self._centre_and_spread()
        self._fingers[finger] = point
        end, spread = self._centre_and_spread()
        return Drag(start, end, spread / old_spread if old_spread and spread else 1)

    def hold(self) -> Intent | None:
        """The hold delay has passed, or the browser sent `contextmenu`: the first one counts."""
        return self._conclude(Gesture.HOLD)

    def up(self, finger: int, point: Point) -> Intent | None:
        self.move(finger, point)
        if self._fingers.pop(finger, None) is None:
            return None
        return self._conclude(Gesture.TAP)

    def cancel(self, finger: int) -> None:
        self._fingers.pop(finger, None)
        self.cell = None

    def _conclude(self, gesture: Gesture) -> Intent | None:
        cell, self.cell = self.cell, None
        return None if cell is None else Intent(gesture, cell)

    def _centre_and_spread(self) -> tuple[Point, float]:
        points = self._fingers.values()
        centre = Point(*(sum(axis) / len(points) for axis in zip(*points, strict=True)))
        return centre, sum(math.dist(point, centre) for point in points)
