"""Who sits where in a room, who is watching, and who has been away since when."""

from __future__ import annotations

from typing import NamedTuple

from sweeper.core.fields import Fields
from sweeper.online.round import Clock


class Person(NamedTuple):
    key: str  # Proved by the transport, and never sent to anybody.
    name: str
    avatar: str  # The text from which their picture is drawn.

    @classmethod
    def from_stored(cls, stored: Fields) -> Person:
        return cls(stored.text("key"), stored.text("name"), stored.text("avatar"))


class Seating:
    """A visitor is one connection, known by a number. A person may have several."""

    def __init__(self, people: dict[int, Person], now: Clock) -> None:
        self.people = people  # By seat.
        self.visitors: dict[int, Person | None] = {}
        self.away_since = dict.fromkeys(people, now())
        self._now = now

    @property
    def watchers(self) -> int:
        return sum(self.seat_of(person) is None for person in self.visitors.values())

    def seat_of(self, person: Person | None) -> int | None:
        seats = (
            seat for seat, sitter in self.people.items() if person and sitter.key == person.key
        )
        return next(seats, None)

    def enter(self, visitor: int, person: Person | None) -> bool:
        """Returns whether a player has come back."""
        self.visitors[visitor] = person
        seat = self.seat_of(person)
        if seat is None or person is None:
            return False
        self.people[seat] = person
        return self.away_since.pop(seat, None) is not None

    def leave(self, visitor: int) -> bool:
        """Returns whether a player is now away."""
        seat = self.seat_of(self.visitors.pop(visitor, None))
        if seat is None or seat in map(self.seat_of, self.visitors.values()):
            return False
        self.away_since[seat] = self._now()
        return True

    def restart_waits(self) -> None:
        """Time away from before a game began does not count against it."""
        self.away_since = dict.fromkeys(self.away_since, self._now())
