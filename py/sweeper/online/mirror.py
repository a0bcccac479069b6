"""A room as one visitor knows it, built from the referee's messages and trusting none of them."""

from __future__ import annotations

from collections.abc import Sequence

from sweeper.core.errors import IllegalMoveError, InputError
from sweeper.core.fields import Fields, JsonObject
from sweeper.core.game import Move
from sweeper.core.match import Match
from sweeper.five.rules import FiveInARow
from sweeper.online.audit import FAILED, UNVERIFIED, VERIFIED, Witness, audited
from sweeper.online.blind import BlindFlags
from sweeper.online.kind import FIVE, PRACTICE, Kind, OnlineGame
from sweeper.online.messages import PLAYED, REASONS, Player, Step, read_id, read_seat


class Mirror:
    """Methods that take a message raise `InputError` if it is malformed or breaks the rules."""

    def __init__(
        self, state: Fields, witness: Witness | None = None, *, sole: bool = False
    ) -> None:
        """`sole`: nobody else can act for this seat, so a move that it did not send is forged."""
        self.room = read_id(state, "room")
        self.kind = kind = Kind.from_stored(state.child("kind"))
        self.seat = read_seat(state, "seat")
        game: OnlineGame = (
            FiveInARow(kind.setup)
            if kind.name == FIVE
            else BlindFlags(practice=kind.name == PRACTICE)
        )
        self.match = Match(read_id(state, "match"), game)
        self.steps: list[Step] = []
        self.pending: Move | None = None  # A move that is sent but not yet acknowledged.
        self.reason = PLAYED
        self.verdict = UNVERIFIED
        self.closed = False  # The room is gone.
        self._promise = state.text("commitment")[:64]
        self._sole = sole
        self._resigning = False
        self.on_company(state)
        self._wants_rematch = self.seat is not None and self.players[self.seat].wants_rematch
        for step in state.children("steps"):
            self._apply(Step.from_stored(step))
        if witness and witness.contradicts(self.match.id, self._promise, self.steps):
            self.verdict = FAILED
        if state.has("ending"):
            self._end(state.child("ending"))

    @property
    def full(self) -> bool:
        return len(self.players) == len(self.kind.seats)

    @property
    def over(self) -> bool:
        return self.match.outcome is not None

    @property
    def playing(self) -> bool:
        """Or waiting for an opponent."""
        return self.seat is not None and not self.over

    @property
    def may_rematch(self) -> bool:
        deserted = self.closed or any(player.away for player in self.players.values())
        return self.seat is not None and self.over and not deserted

    @property
    def my_turn(self) -> bool:
        return self.full and not self.over and self.match.game.turn == self.seat

    @property
    def replayable(self) -> bool:
        return self.over and not isinstance(self.match.game, BlindFlags)

    def same_game_as(self, other: Mirror) -> bool:
        return (self.match.id, self.kind, self.full) == (other.match.id, other.kind, other.full)

    def witness(self) -> Witness:
        witness = Witness.of(self.match.id, self._promise, self.steps)
        # A game that has failed stays failed, since nothing has an empty digest.
        return witness._replace(digest="") if self.verdict == FAILED else witness

    def take_over(self, earlier: Mirror) -> None:
        """Follow on from what the same referee said before. A lost move stays pending."""
        same_match = earlier.match.id == self.match.id
        if self._sole and not (self._repeats(earlier) or self._is_rematch_of(earlier)):
            raise InputError("The game was swapped for another.")
        self._wants_rematch = same_match and earlier._wants_rematch
        if same_match and earlier.steps == self.steps and self.my_turn:
            self.pending = earlier.pending

    # To the referee

    def move(self, move: Move) -> JsonObject:
        self.pending = move
        return self._request("move", number=len(self.steps), seat=self.seat, **move._asdict())

    def resign(self) -> JsonObject:
        self._resigning = True
        return self._request("resign")

    def rematch(self) -> JsonObject:
        self._wants_rematch = True
        return self._request("rematch")

    # From the referee

    def on_company(self, message: Fields) -> None:
        players = {each.seat: each for each in map(Player.from_stored, message.children("players"))}
        if not players.keys() <= set(self.kind.seats) or self.seat not in (None, *players):
            raise InputError("The players do not fit the seats.")
        self.players, self.watchers = players, message.integer("watchers")

    def on_moved(self, message: Fields) -> Sequence[int]:
        """Returns the cells that changed, which are none if the move was known."""
        number, step = message.integer("number"), Step.from_stored(message.child("step"))
        if message.text("match") != self.match.id or self.steps[number : number + 1] == [step]:
            return []
        if number != len(self.steps):
            raise InputError("A move came out of order.")
        if self._sole and self.match.game.turn == self.seat and step.move != self.pending:
            raise InputError("A move was made in your name.")
        changed = self._apply(step)
        self.pending = None
        if message.has("ending"):
            self._end(message.child("ending"))
        return changed

    def on_ended(self, message: Fields) -> None:
        if message.text("match") == self.match.id and not self.over:
            ending = message.child("ending")
            forged = self._sole and not self._resigning
            if forged and read_seat(ending, "forfeited_by") == self.seat:
                raise InputError("A resignation was made in your name.")
            self._end(ending)

    def _repeats(self, earlier: Mirror) -> bool:
        def gist(mirror: Mirror) -> object:
            return mirror.kind, mirror.seat, mirror.match.id, mirror.steps, mirror.match.outcome

        return gist(self) == gist(earlier)

    def _is_rematch_of(self, earlier: Mirror) -> bool:
        untouched = not (self.steps or self.over) and self.match.id != earlier.match.id
        agreed = earlier._wants_rematch and (self.kind, self.seat) == (earlier.kind, earlier.seat)
        return untouched and agreed

    def _request(self, name: str, **fields: object) -> JsonObject:
        return {"type": name, "match": self.match.id, **fields}

    def _apply(self, step: Step) -> Sequence[int]:
        if isinstance(self.match.game, BlindFlags):
            self.match.game.expect(step.shown)
        try:
            changed = self.match.play(step.move, step.ms)
        except IllegalMoveError as error:
            raise InputError(f"A move breaks the rules. {error}") from None
        self.steps.append(step)
        return changed

    def _end(self, ending: Fields) -> None:
        reason, loser = ending.choice("reason", REASONS), read_seat(ending, "forfeited_by")
        reveal = ending.child("reveal") if ending.has("reveal") else None
        if (loser is None) != self.over or loser not in (None, *self.players):
            raise InputError("The ending does not fit the game.")
        self.reason, self.pending = reason, None
        if reveal and self.verdict != FAILED:
            real = audited(self.kind, self.match.id, self._promise, self.steps, reveal)
            self.match, self.verdict = (real, VERIFIED) if real else (self.match, FAILED)
        if loser:
            self.match.forfeit(loser)
