"""A room with people in it, each of whom follows it through a mirror."""

from sweeper.core.fields import Fields, to_json
from sweeper.core.game import Move
from sweeper.core.layout import Layout
from sweeper.core.rng import Rng
from sweeper.flags.rules import GRID
from sweeper.online.kind import Kind
from sweeper.online.mirror import Mirror
from sweeper.online.room import Room
from sweeper.online.seating import Person

GREEN, BLUE, WATCHER, STRANGER = 10, 20, 30, 40
PEOPLE = {
    GREEN: Person("g", "Green", "g"),
    BLUE: Person("b", "Blue", "b"),
    WATCHER: Person("w", "Watcher", "w"),
    STRANGER: None,
}


class Party:
    def __init__(self, kind="flags", *, seated=True, seed="party"):
        self.now = 0
        self.room = Room.created("0" * 16, Kind(kind), PEOPLE[GREEN], Rng(seed), lambda: self.now)
        self.heard = {visitor: [] for visitor in PEOPLE}
        self.mirrors = {}
        for visitor in PEOPLE:
            self.enter(visitor)
        if seated and kind != "practice":
            self.send(BLUE, {"type": "sit"})

    @property
    def layout(self):
        return Layout.unpacked(GRID, self.room.stored()["record"]["setup"]["layout"])

    def enter(self, visitor):
        return self.deliver(self.room.enter(visitor, PEOPLE[visitor]))

    def leave(self, visitor):
        return self.deliver(self.room.leave(visitor))

    def wait(self, ms):
        self.now += ms
        return self.deliver(self.room.tick())

    def send(self, visitor, message):
        return self.deliver(self.room.receive(visitor, Fields.parse(to_json(message))))

    def move(self, visitor, cell, action="o"):
        return self.send(visitor, self.mirrors[visitor].move(Move(action, cell)))

    def refusal(self, visitor, message):
        """Sends what must be refused, without harm to anybody, and returns the reason."""
        before = self.room.stored(), self.room.revision
        ((to, answer),) = self.send(visitor, message)
        assert (to, answer["type"]) == ((visitor,), "error")
        assert (self.room.stored(), self.room.revision) == before
        return answer["text"]

    def deliver(self, posts):
        for visitors, message in posts:
            for visitor in visitors:
                self.heard[visitor].append(message)
                fields = Fields.parse(to_json(message))
                if message["type"] == "room":
                    self.mirrors[visitor] = Mirror(fields)
                elif message["type"] in ("moved", "ended", "company"):
                    getattr(self.mirrors[visitor], f"on_{message['type']}")(fields)
        return posts
