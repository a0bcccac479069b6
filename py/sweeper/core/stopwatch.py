"""A game's clock."""

from collections.abc import Callable


class Stopwatch:
    """Measures by a monotonic `now`, in milliseconds, and never by counting ticks."""

    def __init__(self, now: Callable[[], float], elapsed_ms: int = 0) -> None:
        self._now = now
        self._banked = float(elapsed_ms)
        self._started_at: float | None = None

    @property
    def running(self) -> bool:
        return self._started_at is not None

    @property
    def ms(self) -> int:
        lap = 0 if self._started_at is None else self._now() - self._started_at
        return round(self._banked + lap)

    def start(self) -> None:
        if self._started_at is None:
            self._started_at = self._now()

    def stop(self) -> None:
        self._banked, self._started_at = self.ms, None
