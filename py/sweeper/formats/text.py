"""Text as people really save it."""

import codecs


def decode(data: bytes) -> str:
    """Read UTF-8 or UTF-16, with or without a byte-order mark, and end every line with LF.

    Bytes of any other encoding become U+FFFD: in these formats only names can hold them.
    """
    text = data.decode(_encoding(data), errors="replace").lstrip("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, UTF-16 shows by the zero half of each ASCII character.
    head = data[:8]
    if len(head) >= 4 and all(head[::2]) and not any(head[1::2]):
        return "utf-16-le"
    if len(head) >= 4 and all(head[1::2]) and not any(head[::2]):
        return "utf-16-be"
    return "utf-8"
