"""What every game that was played elsewhere has in common."""

import zlib

from sweeper.core.fields import to_json
from sweeper.core.record import Record
from sweeper.player.labels import IMPORTED


def as_imported(record: Record) -> Record:
    """Label a game, so that it never ranks, and name it by its content, so it is kept once."""
    labels = record.labels if IMPORTED in record.labels else (*record.labels, IMPORTED)
    record = record._replace(id="", labels=labels)
    content = to_json(record.stored()).encode()
    return record._replace(id=f"{IMPORTED}-{zlib.crc32(content):08x}{len(content):x}")


def was_played_elsewhere(record: Record) -> bool:
    """False for a game that was played here, even on an imported board."""
    return record.id.startswith(f"{IMPORTED}-")
