import pytest

from sweeper.core.errors import InputError
from sweeper.core.position import Position
from sweeper.formats import mine

TEXT = "4x2x3\n01FH\n01?H\n"
CONTENT = (Position.from_rows(["01..", "01*."], 3), {2})


def test_flags_are_closed_cells_and_are_returned():
    assert mine.read(TEXT.encode()) == CONTENT


def test_writing():
    assert mine.write(*CONTENT) == TEXT


@pytest.mark.parametrize(
    "data",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.lower().encode(),
        b"\n 4 X 2 X 3 \n\n0 1 F H\t\n01?M",
    ],
)
def test_files_as_people_save_them(data):
    assert mine.read(data) == CONTENT


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("01FH\n", "not written like 30x16x99"),
        ("2x1\nHH", "no mine count"),
        ("0x1x1\n", "width must be"),
        ("2x1x3\nHH", "3 mines do not fit"),
        ("2x2x1\nHH", "promises 2 rows, but the file has 1"),
        ("2x2x1\nHH\n\nH", "Line 4 has 1 cell"),
        ("2x1x1\nH9", 'Line 2 holds "9"'),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        mine.read(text.encode())
