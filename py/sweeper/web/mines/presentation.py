"""Minesweeper in words, sounds and statistics pages."""

from collections.abc import Sequence

from sweeper.core.game import Face, Move
from sweeper.core.match import Match
from sweeper.core.notation import counted, exact_time
from sweeper.mines.rules import CHORD, CYCLE, FLAG, LOST, OPEN, WON, Minesweeper
from sweeper.mines.setup import CLASSIC, CUSTOM, DIFFICULTIES, FAIR, NO_GUESS, RULE_SETS, Setup
from sweeper.web.mines.dealing import DAILY
from sweeper.web.table import Category

ACTION_NAMES = {OPEN: "open", CHORD: "chord", FLAG: "flag", CYCLE: "mark"}

_INVITATIONS = {
    CLASSIC: "Open any cell to start. The first is always safe.",
    NO_GUESS: "Open any cell. Logic alone can finish this board.",
    FAIR: "Fair rules: a needless guess always fails, and a forced one always succeeds.",
}
_FACE_NAMES = {
    "flag": "flagged",
    "question": "question mark",
    "0": "empty",
    "exploded": "exploded mine",
    "wrong-flag": "wrong flag",
}


def category_name(rules: str, difficulty: str) -> str:
    return f"mines/{rules}/{difficulty}"


CATEGORIES = (
    *(
        Category(
            category_name(rules, difficulty),
            tab=difficulty.capitalize(),
            title=rules.capitalize(),
            unit="" if difficulty == CUSTOM else "ms",
        )
        for difficulty in (*DIFFICULTIES, CUSTOM)
        for rules in RULE_SETS
    ),
    Category(DAILY, "Daily", "Daily challenge", "ms"),
)


def describe_face(face: Face) -> str:
    return _FACE_NAMES.get(face.state, face.state)


def describe_setup(setup: Setup) -> str:
    size = f"{setup.grid.width}×{setup.grid.height} with {counted(setup.mines, 'mine')}"
    level = size if setup.difficulty == CUSTOM else setup.difficulty.capitalize()
    return f"Minesweeper, {level}" + ("" if setup.rules == CLASSIC else f", {setup.rules}")


def describe_result(match: Match[Minesweeper], ms: int) -> str:
    verbs = {WON: "Won in", LOST: "Lost after", None: "Unfinished after"}
    return f"{'Gave up after' if match.forfeited_by else verbs[match.outcome]} {exact_time(ms)}"


def invitation(setup: Setup) -> str:
    if setup.start is not None:
        return "Open the marked cell to start."
    if setup.layout:
        return "The mines are already laid, so even the first cell may hold one."
    return _INVITATIONS[setup.rules]


def narrate(game: Minesweeper, move: Move, changed: Sequence[int]) -> str:
    """What a screen reader says of a move that did not end the game."""
    if not changed:
        return "Nothing changed."
    face = describe_face(game.face(changed[0] if len(changed) == 1 else move.cell))
    if move.action in (FLAG, CYCLE):
        return f"{face.capitalize()}. {counted(game.mines_left, 'mine')} left."
    return f"Opened: {face}." if len(changed) == 1 else f"Opened {len(changed):,} cells."


def sounds(game: Minesweeper, move: Move, changed: Sequence[int]) -> tuple[str, ...]:
    if game.outcome == WON:
        return ("win",)
    if game.outcome == LOST:
        return ("explosion", "lose")
    if not changed:
        return ()
    if move.action in (FLAG, CYCLE):
        return ("flag",) if move.cell in game.flags else ("unflag",)
    return ("sweep",) if len(changed) > len(game.grid.neighbours[move.cell]) else ("reveal",)
