"""An online game: sends the player's moves down a line, and shows what the room answers."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from sweeper.core.errors import IllegalMoveError
from sweeper.core.fields import Fields, JsonObject
from sweeper.formats.links import Link
from sweeper.gestures.intent import Gesture, Intent
from sweeper.gestures.mouse import Press
from sweeper.online.handshake import Invitation
from sweeper.online.mirror import Mirror
from sweeper.online.room import Room
from sweeper.web import device, dialogs, dom, notices
from sweeper.web.flags.view import FlagsView
from sweeper.web.online import words
from sweeper.web.online.display import Display, title_of
from sweeper.web.online.guest import JoinDialog
from sweeper.web.online.host import HostLine, saved_rooms
from sweeper.web.online.invite import InviteDialog
from sweeper.web.online.line import Line
from sweeper.web.online.lobby import LobbyDialog
from sweeper.web.page import Page
from sweeper.web.panels.share import address_of
from sweeper.web.screen import Action, Screen

_LONGEST_ERROR = 300
_INTERRUPTED = "Your game by link was interrupted. A new invitation from your friend resumes it."


class OnlineScreen(Screen):
    name = "online"
    keys: ClassVar[Mapping[str, str]] = {**FlagsView.keys, "r": "rematch"}

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.line: Line | None = None
        self.mirror: Mirror
        self._display = Display(page)
        self._own_actions: dict[str, Action] = {
            "invite": lambda _: self._invite(),
            "lobby": lambda _: self.lobby.open(),
            "share": lambda _: self._share(),
            "sit": lambda _: self._sit(),
            "cancel": lambda _: self._send(self.mirror.resign()),
            "resign": lambda _: self.run(self._resign()),
            "rematch": lambda _: self._offer_rematch(),
            "review": lambda _: page.screen("replay").open_record(words.named_record(self.mirror)),
        }

    @cached_property
    def lobby(self) -> LobbyDialog:
        return LobbyDialog(self)

    @cached_property
    def _invitations(self) -> InviteDialog:
        return InviteDialog(self.page)

    @cached_property
    def _replies(self) -> JoinDialog:
        return JoinDialog(self)

    # Ways in and out

    def open_link(self, link: Link) -> None:
        if link.route == "join":
            self._replies.open(Invitation.read(link.parameters.get("code", "")))
        elif link.route == "online":
            self.page.panel("online").open()
        elif "game" in link.parameters:
            self.lobby.watch(link.parameters["game"])
        else:
            self.lobby.open()

    def reopen(self, place: str) -> bool:
        way, _, room_id = place.partition("/")
        if way == "host" and (room := saved_rooms(self.page.store).get(room_id)):
            HostLine(self, room).open()
            return True
        # These wait until another game has filled the page, which clears its messages.
        if way == "lobby":
            self.run(self._return_to_lobby(room_id))
        elif way == "guest":
            dom.later(0, lambda: notices.refuse(_INTERRUPTED))
        return False

    async def _return_to_lobby(self, room_id: str) -> None:
        self.lobby.watch(room_id)

    def host(self, room: Room) -> None:
        HostLine(self, room).open()
        self._invite()

    def take_page(self, *, same_match: bool = False) -> None:
        """Show the game that the line leads to."""
        assert self.line is not None
        arriving = self.page.current is not self
        calls_player = arriving or (not same_match and self.mirror.seat is not None)
        if arriving:
            self.page.switch_to(self)
        if calls_player:
            dialogs.close_all()
            notices.clear_refusals()
        self._display.begin(self.line, self.mirror, same_match=same_match)
        self.actions = self._own_actions | self._display.view.actions
        self.page.remember_place(self.name, "" if self.mirror.over else self.line.place())
        if calls_player:
            self.board.move_cursor(self.board.cursor)

    def leave(self) -> None:
        super().leave()
        self._display.end()
        line = self.line
        if line and self.mirror.seat and self.mirror.full and not self.mirror.over:
            dom.later(0, lambda: notices.refuse(line.parting))
        if line and not line.stays_open:
            self._hang_up()

    def _hang_up(self) -> None:
        line, self.line = self.line, None
        if line:
            line.hang_up()

    # From the room

    def on_line(self, line: Line) -> None:
        if line is self.line and self.page.current is self:
            self._display.show_company()

    def receive(self, line: Line, message: Fields) -> None:
        """Raises `InputError` if the message is malformed."""
        kind = message.choice("type", ("room", "moved", "ended", "company", "closed", "error"))
        if kind == "room":
            self._on_room(line, message)
        elif kind == "closed":
            self._on_closed(line, message.text("room"))
        elif kind == "error":
            notices.refuse(message.text("text")[:_LONGEST_ERROR])
            if line is self.line:
                self.mirror.pending = None
                self.on_line(line)
        elif line is self.line and kind == "company":
            self.mirror.on_company(message)
            self.on_line(line)
        elif line is self.line:
            self._on_progress(line, kind, message)

    def _on_room(self, line: Line, message: Fields) -> None:
        mirror = Mirror(message, line.recall(message.text("match")), sole=line.opponent_referees)
        same_line = line is self.line
        same_match = same_line and mirror.same_game_as(self.mirror)
        if same_line:
            mirror.take_over(self.mirror)
        else:
            self.cancel_tasks()
            self._hang_up()
        self.line, self.mirror = line, mirror
        self._keep(line)
        if self.page.current is self or not same_line:
            self.take_page(same_match=same_match)
        if mirror.pending:
            line.send(mirror.move(mirror.pending))

    def _on_progress(self, line: Line, kind: str, message: Fields) -> None:
        mirror, showing = self.mirror, self.page.current is self
        seat, count, was_over = mirror.match.game.turn, len(mirror.steps), mirror.over
        if kind == "ended":
            mirror.on_ended(message)
        else:
            changed = mirror.on_moved(message)
            if showing and len(mirror.steps) > count:
                self._display.show_move(seat, changed)
        self._keep(line)
        if showing and mirror.over and not was_over:
            self.page.remember_place("", "")
            self._display.show_ending()

    def _on_closed(self, line: Line, room_id: str) -> None:
        current = line is self.line and room_id == self.mirror.room
        if not current:
            notices.refuse("That game has been cancelled, or has ended.")
        elif self.page.current is not self:
            self._hang_up()
        elif self.mirror.over:
            self.mirror.seat = None  # The result stays on show, but there can be no rematch.
            self._display.refresh()
        else:
            self._hang_up()
            self.page.screen(self.mirror.match.game.name).open_latest()
            notices.say("The online game is closed.")

    def _keep(self, line: Line) -> None:
        """A finished game goes into the history of those who played it."""
        mirror, history = self.mirror, self.page.history
        line.remember(mirror)
        if mirror.seat and mirror.replayable and not history.find(mirror.match.id):
            title = f"{title_of(mirror.kind)}, {line.where}"
            history.add(words.named_record(mirror), title, words.result(mirror), device.date_ms())

    # From the player

    def on_intent(self, intent: Intent) -> None:
        mirror = self.mirror
        if intent.gesture is Gesture.MARK or mirror.over:
            return
        if not mirror.full:
            raise IllegalMoveError(words.waiting(mirror))
        self._connected_line()
        if mirror.pending is None and (move := self._display.view.move_for(intent)):
            self._send(mirror.move(move))

    def on_point(self, cell: int | None, press: Press) -> None:
        self._display.view.point(cell, press)

    def _connected_line(self) -> Line:
        assert self.line is not None
        if not self.line.connected:
            raise IllegalMoveError(self.line.trouble)
        return self.line

    def _send(self, message: JsonObject) -> None:
        # A host needs no guest in order to give up.
        line = self.line if isinstance(self.line, HostLine) else self._connected_line()
        line.send(message)
        if self.page.current is self:
            self._display.refresh()

    def _invite(self) -> None:
        if isinstance(self.line, HostLine):
            self._invitations.open(self.line)

    def _share(self) -> None:
        link = address_of(Link("lobby", {"game": self.mirror.room}))
        self.page.panel("share").show("Share this game", "It opens on the empty seat.", link)

    def _sit(self) -> None:
        if self.lobby.line().member:
            self._send({"type": "sit"})
        else:
            self.lobby.open()
            notices.refuse("Log in or sign up, and then join the game.")

    async def _resign(self) -> None:
        match_id = self.mirror.match.id
        sure = await dialogs.confirm("Forfeit this game?", "It ends at once, as a loss.", "Forfeit")
        if sure and self.mirror.match.id == match_id:
            self._send(self.mirror.resign())

    def _offer_rematch(self) -> None:
        if self.mirror.over and self.mirror.seat:
            self._send(self.mirror.rematch())
