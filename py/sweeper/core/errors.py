"""The two ways in which a request is refused. Their messages are written for the player."""


class InputError(ValueError):
    """A link, file, argument or stored entry is malformed."""


class IllegalMoveError(ValueError):
    """A well-formed move that the rules do not allow now. It has changed nothing."""


def printable(text: str) -> str:
    """Somebody's text, with a space for each character that could break a line or a terminal."""
    return "".join(char if char.isprintable() else " " for char in text)


def quoted(text: str, limit: int = 40) -> str:
    """Quote somebody's text for a one-line message."""
    shown = printable(text[:limit])
    return f'"{shown}…"' if len(text) > limit else f'"{shown}"'
