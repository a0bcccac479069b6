"""One game in a room, as the referee holds it: the only place where hidden mines are."""

from __future__ import annotations

from collections.abc import Callable

from sweeper.core.errors import IllegalMoveError, InputError
from sweeper.core.fields import Fields, JsonObject
from sweeper.core.game import Move
from sweeper.core.match import Match
from sweeper.core.record import Record
from sweeper.core.rng import Rng
from sweeper.core.stopwatch import Stopwatch
from sweeper.online.kind import Kind, OnlineGame
from sweeper.online.messages import PLAYED, REASONS, Step, commitment, read_id

Clock = Callable[[], float]  # Monotonic milliseconds.


class Round:
    def __init__(self, match: Match[OnlineGame], salt: str, now: Clock) -> None:
        self.match = match
        self.steps: list[Step] = []
        self.clock = Stopwatch(now)
        self._salt = salt
        self._reason = PLAYED

    @classmethod
    def dealt(cls, kind: Kind, rng: Rng, now: Clock) -> Round:
        match = Match(f"{rng.below(2**64):016x}", kind.deal(rng))
        return cls(match, f"{rng.below(2**128):032x}", now)

    @classmethod
    def from_stored(cls, stored: Fields, kind: Kind, now: Clock) -> Round:
        record = Record.from_stored(stored.child("record"))
        game = kind.rules.from_setup(Fields(record.setup))
        played = cls(Match(read_id(stored.child("record"), "id"), game), stored.text("salt"), now)
        try:
            played.steps = [Step.played(played.match, move, ms) for ms, move in record.moves]
            if record.forfeited_by:
                played.forfeit(record.forfeited_by, stored.choice("reason", REASONS))
        except IllegalMoveError as error:
            raise InputError(f"A stored move breaks the rules. {error}") from None
        played.clock = Stopwatch(now, played.match.last_ms)
        return played

    def stored(self) -> JsonObject:
        return {"record": self.match.record().stored(), "salt": self._salt, "reason": self._reason}

    @property
    def over(self) -> bool:
        return self.match.outcome is not None

    def play(self, move: Move) -> None:
        self.steps.append(Step.played(self.match, move, self.clock.ms))

    def forfeit(self, seat: int, reason: str) -> None:
        self.match.forfeit(seat)
        self._reason = reason

    def visible(self) -> JsonObject:
        return {
            "match": self.match.id,
            "commitment": commitment(self.match.game.stored_setup(), self._salt),
            "steps": [step.stored() for step in self.steps],
            "ending": self._ending(),
        }

    def moved(self, number: int) -> JsonObject:
        """The message that tells of a move, and so acknowledges it. Moves count from 0."""
        return {
            "type": "moved",
            "match": self.match.id,
            "number": number,
            "step": self.steps[number].stored(),
            "ending": self._ending() if number == len(self.steps) - 1 else None,
        }

    def ended(self) -> JsonObject:
        return {"type": "ended", "match": self.match.id, "ending": self._ending()}

    def _ending(self) -> JsonObject | None:
        if not self.over:
            return None
        return {
            "reason": self._reason,
            "forfeited_by": self.match.forfeited_by,
            "reveal": {"setup": self.match.game.stored_setup(), "salt": self._salt},
        }
