"""Writers for the recording formats, so that the tests can make their own files."""

import struct

from sweeper.core.grid import Grid
from sweeper.core.layout import Layout
from sweeper.core.match import Match
from sweeper.mines.metrics import measure
from sweeper.mines.rules import Minesweeper

# 1 * 1 0 0
# 1 1 1 1 1
# 0 0 0 1 *     Two openings, and the cell at 0,0: 3BV 3.
LAYOUT = Layout(Grid(5, 3), [1, 14])

# An event is its time in ms, its RAWVF code, and the cell's x and y.
WIN = [
    (0, "lc", 4, 0),
    (80, "lr", 4, 0),
    (300, "mv", 2, 0),
    (500, "rc", 1, 0),
    (550, "rr", 1, 0),
    (900, "lc", 2, 1),
    (910, "rc", 2, 1),
    (980, "lr", 2, 1),
    (990, "rr", 2, 1),
    (1500, "lc", 0, 0),
    (1580, "lr", 0, 0),
]
WIN_FIGURES = (1500, 3, 3, 2, 1, 1)

_AVF_KINDS = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11}
_EVF_TYPES = {"mv": 1, "lc": 2, "lr": 3, "rc": 4, "rr": 5, "mc": 6, "mr": 7}


def played(record):
    return Match.replayed(Minesweeper, record)


def figures(record):
    return tuple(measure(played(record)))


def centre(index, pixels=16):
    return index * pixels + pixels // 2


def rawvf(events=WIN, layout=LAYOUT, header="", pixels=16):
    width, height = layout.grid
    cells = "".join("*" if cell in layout.mines else "0" for cell in range(layout.grid.size))
    lines = [
        "RawVF_Version: Rev5",
        "Player: Ada",
        f"Width: {width}",
        f"Height: {height}",
        f"Mines: 77\nTime: 0.01\nBBBV: 999\n{header}",
        "Board:",
        *(cells[start : start + width] for start in range(0, len(cells), width)),
        "Events:",
        *(
            f"{ms / 1000:.3f} {code} {x + 1} {y + 1} ({centre(x, pixels)} {centre(y, pixels)})"
            for ms, code, x, y in events
        ),
    ]
    return "\n".join(lines) + "\n"


def avf(events=WIN, layout=LAYOUT, name=b"Ada", marks=False, level=6):
    width, height = layout.grid
    data = bytes([52, 1, 2, 3, 4, level])
    if level == 6:
        data += struct.pack(">BBH", width - 1, height - 1, len(layout.mines))
    data += b"".join(bytes([mine // width + 1, mine % width + 1]) for mine in sorted(layout.mines))
    summary = b"[3|1.2.2025.17:33:58:9980|B999T1,01]"
    data += b"\x05[\x07" + bytes([17 if marks else 127, len(summary)]) + summary
    data += bytes([11, 3, 9, 5, 3])
    for ms, code, column, row in events:
        x, y = centre(column).to_bytes(2), centre(row).to_bytes(2)
        seconds = (ms // 1000 + 1).to_bytes(2)
        kind, hundredths = _AVF_KINDS.get(code, code), ms % 1000 // 10
        data += bytes([kind, x[0], seconds[1], x[1], hundredths, y[0], seconds[0], y[1]])
    data += bytes([1, 0, 0, 0, 0, 0, 0, 0])
    return data + b"cs=0\rSkin: 3.1\r" + name + b"\rMinesweeper Arbiter 0.52.3. Copyright"


def evf3(events=WIN, layout=LAYOUT, pixels=16, mode=0):
    data = _evf_start(3, 0x80, layout, pixels, mode) + bytes(3)
    data += b"Metasweeper\0Ada\0" + bytes(6) + _bitmap(layout)
    for ms, code, x, y in events:
        data += bytes([_EVF_TYPES.get(code, code)]) + ms.to_bytes(3)
        data += struct.pack(">HH", centre(x, pixels), centre(y, pixels))
    return data + b"\0" + bytes(range(32))


def evf4(events=WIN, layout=LAYOUT, pixels=16, mode=0, converted=False, extra=b""):
    """`extra` is put before every event."""
    data = _evf_start(4, 0x88 if converted else 0x80, layout, pixels, mode) + bytes(22)
    data += b"Metasweeper\0" + (b"Converter\0utf-8\0" if converted else b"") + b"Ada\0\0\0"
    data += b"\0\2id" + _bitmap(layout) + b"\0\1speed\0"
    last_ms = last_x = last_y = 0
    for ms, code, column, row in events:
        wait, x, y = ms - last_ms, centre(column, pixels), centre(row, pixels)
        if wait > 255:
            data += struct.pack(">BH", 255, wait - 255)
        kind = _EVF_TYPES.get(code, code)
        data += extra + struct.pack(">BBhh", kind, min(wait, 255), x - last_x, y - last_y)
        last_ms, last_x, last_y = ms, x, y
    return data + b"\0\0\3sum"


def _evf_start(version, summary, layout, pixels, mode):
    width, height = layout.grid
    return struct.pack(">5BHBHH", version, summary, 0, height, width, 77, pixels, mode, 999)


def _bitmap(layout):
    length = (layout.grid.size + 7) // 8
    return sum(1 << length * 8 - 1 - mine for mine in layout.mines).to_bytes(length)
