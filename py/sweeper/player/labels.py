"""Why a game is left out of the statistics. Records store these words."""

HELPED = "helped"
BOT = "bot"
SEEDED = "seeded"
LINKED = "linked"
IMPORTED = "imported"
RETRIED = "retried"
SHARED = "shared"
LENIENT = "lenient"
UNDONE = "undone"
ONLINE = "online"
LATE = "late"
COUNTED = "counted"

_WORDS = {
    HELPED: "played with help",
    BOT: "the bot played",
    SEEDED: "seeded board",
    LINKED: "linked board",
    IMPORTED: "imported",
    RETRIED: "retried board",
    SHARED: "shared before it ended",
    LENIENT: "needless guesses allowed",
    UNDONE: "a move was undone",
    ONLINE: "played online",
    LATE: "a later daily challenge has counted",
    COUNTED: "already counted",
}


def explain(labels: list[str] | tuple[str, ...]) -> str:
    """`Unranked: seeded board`, or nothing for a ranked game."""
    return "Unranked: " + ", ".join(_WORDS.get(label, label) for label in labels) if labels else ""
