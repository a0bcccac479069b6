"""The forms in which a game, a board or a position leaves the page."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from sweeper.core.game import Game
from sweeper.core.layout import Layout
from sweeper.core.match import Match
from sweeper.core.position import Position
from sweeper.core.record import Record
from sweeper.five.rules import FiveInARow
from sweeper.formats import board_link, mbf, mine, move_list, replay_link
from sweeper.formats.links import Link
from sweeper.mines.rules import Minesweeper
from sweeper.player import labels


class Export(NamedTuple):
    title: str
    note: str
    text: Callable[[], str | Link]
    label: str  # What it makes of a game that is still being played.
    file_name: str = ""  # Empty if it can only be copied.
    binary: Callable[[], bytes] | None = None  # The file, if that is not the text.


def of_match(match: Match[Any], shown: Game) -> list[Export]:
    """`shown` is the game as it is on the board, which in a replay is some way through."""
    found = []
    if match.outcome or shown is not match.game:
        found.append(of_replay(match.record()))
    if isinstance(shown, Minesweeper):
        if shown.setup.layout:
            found += _of_layout(shown.setup.layout)
        found.append(of_position(shown.view(), shown.flags))
    if isinstance(shown, FiveInARow) and match.moves:
        note = "Every move, written like h8 i9."
        found.append(
            Export("Move list", note, lambda: move_list.write(match), labels.HELPED, "sweeper.txt")
        )
    return found


def of_replay(record: Record) -> Export:
    def link() -> Link:
        return Link("replay", {"game": replay_link.write(record)})

    return Export("Replay link", "The link holds the whole game.", link, labels.SHARED)


def of_position(position: Position, flags: Collection[int]) -> Export:
    text = mine.write(position, flags)
    note = "What can be seen now, for a solver."
    return Export(".mine position", note, lambda: text, labels.HELPED, "sweeper.mine")


def _of_layout(layout: Layout) -> list[Export]:
    return [
        Export(
            "MBF board",
            "The mines, as hex text or as a binary file.",
            lambda: mbf.write_hex(layout),
            labels.SHARED,
            "sweeper.mbf",
            lambda: mbf.write(layout),
        ),
        Export(
            "b=…&m=… link",
            "The mines, to put after the address of a ZiNi calculator.",
            lambda: f"?{board_link.write(layout)}",
            labels.SHARED,
        ),
    ]
