import re

import pytest

from sweeper.core.errors import InputError
from sweeper.formats import rawvf
from sweeper.formats.recording import replay
from tests.unit.formats import recordings
from tests.unit.formats.recordings import WIN_FIGURES, figures

TEXT = recordings.rawvf()


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.upper(),
        TEXT.replace("Events:\n", ""),
        TEXT.replace("\n", " \t\n\n  ").replace(":", " : "),
        TEXT.replace(".", ","),
        re.sub(r" \d+ \d+ \(", " (", TEXT),
        TEXT.replace(")\n", ") (lr)\nnumber3 4 2\n0.5 sx 3\n0.6 start\nwon\n"),
        recordings.rawvf(header="SquareSize: 21", pixels=21),
    ],
)
def test_every_dialect_gives_the_figures_of_the_events_and_not_of_the_header(text):
    assert figures(replay(rawvf.read(text))) == WIN_FIGURES


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT[:40], 'no "Board:" line'),
        (TEXT[: TEXT.index("Board:") + 13], "cut off in its board"),
        (TEXT[:-4], "Line 24 is cut off"),
        (TEXT.replace("Width: 5\n", ""), 'no "Width:" line'),
        (TEXT.replace("Width: 5", "Width: five"), "Width must be a whole number"),
        (TEXT.replace("Width: 5", "Width: 500"), "from 1 to 255"),
        (TEXT.replace("Width: 5", "Width: 6"), "Line 10 should be a row"),
        (TEXT.replace("Height: 3", "Height: 2"), "more rows than its height"),
        (TEXT.replace("0*000", "0*?00"), "Line 10 should be a row"),
        (recordings.rawvf(header="SquareSize: 0"), "SquareSize must be"),
        (recordings.rawvf(header="Level: Marathon"), "marathon"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        rawvf.read(text)
