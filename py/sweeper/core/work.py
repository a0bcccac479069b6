"""Long work: bounded by a count of steps, and sliced so that it can be cancelled."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# Work that yields its progress, from 0 to 1, wherever it can be paused, and returns a result.
Steps = Generator[float, None, T]


def finish(steps: Steps[T]) -> T:
    """Run sliced work to its end in one go."""
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        result: T = stop.value
        return result


class OverBudgetError(Exception):
    """The work needs more steps than it was allowed."""


class Budget:
    """Counts work and not seconds, so that a result is the same on any device."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise OverBudgetError
