"""Who sits where, and how to speak of them."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import NamedTuple

from sweeper.core.game import Outcome, other_seat
from sweeper.formats.duel_link import BOT, LOCAL, OPPONENT, PRACTICE, YOU, Lineup

MAX_NAME_LENGTH = 20


class Seating(NamedTuple):
    names: Mapping[int, str]  # By seat. Practice has only seat 1.
    here: Collection[int]  # The seats that people play on this device; none for a spectator.
    avatars: Mapping[int, str] = {}  # What a seat's picture is drawn from, if not from its name.

    @classmethod
    def of(cls, lineup: Lineup, chosen_names: Mapping[str, str]) -> Seating:
        """`chosen_names` holds what was typed for `YOU` and for a human `OPPONENT`."""
        own, other = lineup.own_seat, other_seat(lineup.own_seat)
        own_name = tidy_name(chosen_names.get(YOU, ""))
        if lineup.players == LOCAL:
            other_name = tidy_name(chosen_names.get(OPPONENT, ""))
            return cls({own: own_name or "Player 1", other: other_name or "Player 2"}, (1, 2))
        names = {own: own_name or "You"}
        if lineup.players == BOT:
            names[other] = describe_kind(lineup.kind)
        return cls(names, (own,))

    @property
    def is_alone(self) -> bool:
        return len(self.names) == 1

    def is_you(self, seat: int) -> bool:
        return seat in self.here and len(self.here) == 1

    def subject(self, seat: int) -> str:
        return "You" if self.is_you(seat) else self.names[seat]

    def whose_turn(self, seat: int) -> str:
        return "Your turn." if self.is_you(seat) else f"{self.names[seat]} to move."

    def status(self, outcome: Outcome | None, *, started: bool) -> str:
        """The page's `data-status`."""
        if outcome is None:
            return "playing" if started else "ready"
        if outcome.loser and self.is_you(outcome.loser):
            return "lost"
        return "won" if outcome.winner else "draw"

    def result(self, outcome: Outcome, *, forfeited: bool) -> str:
        if outcome.winner is None:
            return "A draw"
        return f"{self.subject(outcome.winner)} won" + (" by forfeit" if forfeited else "")


def tidy_name(text: str) -> str:
    """One short line, without the control characters that could reorder the words around it."""
    printable = "".join(char for char in " ".join(text.split()) if char.isprintable())
    return printable.strip()[:MAX_NAME_LENGTH].strip()


def describe_kind(kind: str) -> str:
    """A `Lineup.kind` in words."""
    return {LOCAL: "Two players", PRACTICE: "Practice"}.get(kind, f"{kind.capitalize()} bot")
