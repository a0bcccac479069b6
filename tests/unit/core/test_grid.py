import pytest

from sweeper.core.errors import InputError
from sweeper.core.grid import Grid
from sweeper.core.notation import clock_time, exact_time, parse_cell, parse_size


def test_neighbours_stop_at_the_edges():
    grid = Grid(4, 3)
    assert grid.neighbours[0] == (1, 4, 5)
    assert grid.neighbours[7] == (2, 3, 6, 10, 11)
    assert grid.neighbours[5] == (0, 1, 2, 4, 6, 8, 9, 10)
    assert Grid(1, 1).neighbours[0] == ()


@pytest.mark.parametrize("text", ["30x16x99", "30X16X99", " 30 × 16 × 99 "])
def test_a_size_is_read_as_people_write_it(text):
    assert parse_size(text) == (Grid(30, 16), 99)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "not written like"), ("9", "not written like"), ("0x9", "width"), ("9x256", "height")],
)
def test_a_bad_size_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_size(text)


def test_a_cell_must_be_on_the_board():
    assert parse_cell("2, 1", Grid(3, 2)) == 5
    with pytest.raises(InputError, match="off the 3×2 board"):
        parse_cell("3,1", Grid(3, 2))


def test_times():
    assert [clock_time(ms) for ms in (999, 61_000, 6_000_000)] == ["00:00", "01:01", "100:00"]
    assert [exact_time(ms) for ms in (0, 49_250, 129_073)] == ["0.000 s", "49.250 s", "2:09.073"]
