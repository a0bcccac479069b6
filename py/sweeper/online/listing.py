"""What the lobby tells a page besides the game itself: a profile, and the list of games."""

from __future__ import annotations

from typing import NamedTuple

from sweeper.core.fields import Fields
from sweeper.online.kind import Kind
from sweeper.online.messages import read_id


class Member(NamedTuple):
    name: str
    avatar: str
    won: int
    lost: int
    drawn: int

    @classmethod
    def from_stored(cls, stored: Fields) -> Member:
        record = map(stored.integer, ("won", "lost", "drawn"))
        return cls(stored.text("name"), stored.text("avatar"), *record)


class Listing(NamedTuple):
    room: str
    kind: Kind
    names: tuple[str, ...]  # The creator's comes first.
    avatar: str  # The creator's.

    @classmethod
    def from_stored(cls, stored: Fields) -> Listing:
        return cls(
            read_id(stored, "room"),
            Kind.from_stored(stored.child("kind")),
            tuple(stored.list_of("names", str)),
            stored.text("avatar"),
        )

    @property
    def is_open(self) -> bool:
        return len(self.names) < len(self.kind.seats)
