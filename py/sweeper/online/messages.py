"""The parts of which messages are made. docs/online.md lists the messages themselves."""

from __future__ import annotations

import hashlib
import re
from typing import NamedTuple

from sweeper.core.errors import InputError, quoted
from sweeper.core.fields import Fields, JsonObject, to_json
from sweeper.core.game import Move
from sweeper.core.match import Match
from sweeper.core.position import CLOSED
from sweeper.flags.rules import Flags
from sweeper.online.kind import OnlineGame

PROTOCOL = 1
MAX_REQUEST = 2_000  # Characters in a message to the referee.
MAX_NAME = 20
BEAT_SECONDS = 15  # The lobby is never silent for longer.

PLAYED, RESIGNED, AWAY, IDLE = REASONS = ("played", "resigned", "away", "idle")

_ID = re.compile("[0-9a-f]{16}")
_LONGEST_GAME_MS = 2**40 - 1  # What a record can store.


def read_request(text: object) -> Fields:
    if not isinstance(text, str):
        raise InputError("A message must be text.")
    if len(text) > MAX_REQUEST:
        raise InputError(f"A message may be at most {MAX_REQUEST:,} characters long.")
    return Fields.parse(text)


def read_id(fields: Fields, name: str) -> str:
    text = fields.text(name)
    if not _ID.fullmatch(text):
        raise InputError(f'"{name}" must be 16 hexadecimal digits, not {quoted(text)}.')
    return text


def read_seat(fields: Fields, name: str) -> int | None:
    return fields.integer(name, 1, 2) if fields.has(name) else None


def read_move(fields: Fields) -> Move:
    return Move(fields.text("action"), fields.integer("cell"))


def error(cause: object) -> JsonObject:
    return {"type": "error", "text": str(cause)}


def commitment(setup: JsonObject, salt: str) -> str:
    """Binds the referee to a layout without showing it."""
    return hashlib.sha256(to_json({"salt": salt, **setup}).encode()).hexdigest()


class Step(NamedTuple):
    """A move, and what it showed to everybody."""

    ms: int
    move: Move
    shown: dict[int, int]  # The value of each cell that it opened.

    @classmethod
    def played(cls, match: Match[OnlineGame], move: Move, ms: int) -> Step:
        changed = match.play(move, ms)
        if not isinstance(match.game, Flags):
            return cls(match.last_ms, move, {})
        values = match.game.view().position.cells
        shown = {cell: values[cell] for cell in sorted(changed) if values[cell] != CLOSED}
        return cls(match.last_ms, move, shown)

    def stored(self) -> JsonObject:
        cells, values = list(self.shown), list(self.shown.values())
        return {"ms": self.ms, **self.move._asdict(), "cells": cells, "values": values}

    @classmethod
    def from_stored(cls, stored: Fields) -> Step:
        cells, values = stored.list_of("cells", int), stored.list_of("values", int)
        if len(cells) != len(values):
            raise InputError("A move must show one value for each cell.")
        shown = dict(zip(cells, values, strict=True))
        return cls(stored.integer("ms", 0, _LONGEST_GAME_MS), read_move(stored), shown)


class Player(NamedTuple):
    """Somebody in a seat, as the others see them."""

    seat: int
    name: str
    avatar: str
    away: bool = False
    wants_rematch: bool = False
    ms_left: int | None = None  # In which to come back.

    @classmethod
    def from_stored(cls, stored: Fields) -> Player:
        return cls(
            stored.integer("seat", 1, 2),
            stored.text("name")[:MAX_NAME],
            stored.text("avatar")[:MAX_NAME],
            stored.boolean("away"),
            stored.boolean("wants_rematch"),
            stored.integer("ms_left") if stored.has("ms_left") else None,
        )
