"""Checks a referee, who may be the opponent, against what it promised."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from sweeper.core.errors import IllegalMoveError, InputError
from sweeper.core.fields import Fields, to_json
from sweeper.core.match import Match
from sweeper.flags.rules import Flags
from sweeper.online.kind import PRACTICE, Kind, OnlineGame
from sweeper.online.messages import Step, commitment

VERIFIED, UNVERIFIED, FAILED = "verified", "unverified", "failed"


class Witness(NamedTuple):
    """Enough of a game to notice, after a reload, that it has been rewritten."""

    match: str
    commitment: str
    moves: int
    digest: str

    @classmethod
    def of(cls, match: str, promise: str, steps: Sequence[Step]) -> Witness:
        text = to_json({"steps": [step.stored() for step in steps]})
        return cls(match, promise, len(steps), hashlib.sha256(text.encode()).hexdigest())

    @classmethod
    def from_stored(cls, stored: Fields) -> Witness:
        text = stored.text
        return cls(text("match"), text("commitment"), stored.integer("moves"), text("digest"))

    def contradicts(self, match: str, promise: str, steps: Sequence[Step]) -> bool:
        return match == self.match and self != Witness.of(match, promise, steps[: self.moves])


def audited(
    kind: Kind, match_id: str, promise: str, steps: Sequence[Step], reveal: Fields
) -> Match[OnlineGame] | None:
    """The game on the revealed layout, if that is the promised one and explains every step."""
    try:
        game = kind.rules.from_setup(reveal.child("setup"))
        match = Match(match_id, game)
        honest = (
            _is_of_kind(game, kind)
            and commitment(game.stored_setup(), reveal.text("salt")) == promise
            and all(Step.played(match, step.move, step.ms) == step for step in steps)
        )
    except (InputError, IllegalMoveError):
        return None
    return match if honest else None


def _is_of_kind(game: OnlineGame, kind: Kind) -> bool:
    if isinstance(game, Flags):
        return game.practice == (kind.name == PRACTICE)
    return game.setup == kind.setup
