import pytest
from hypothesis import given

from sweeper.core.errors import InputError
from sweeper.core.grid import Grid
from sweeper.core.layout import Layout
from sweeper.formats import mbf
from tests.unit.formats.layouts import layouts


def test_the_bytes_are_width_height_count_then_x_and_y():
    assert mbf.write_hex(Layout(Grid(3, 2), [2])) == "03 02 00 01 02 00"


def test_mines_come_in_any_order_and_hex_in_any_case_and_spacing():
    assert mbf.read_hex(" 0b02\n00 02\t0A 01 00 00 ") == Layout(Grid(11, 2), [0, 21])


@given(layouts())
def test_round_trip(layout):
    assert mbf.read(mbf.write(layout)) == mbf.read_hex(mbf.write_hex(layout)) == layout


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("03 02", "cut off"),
        ("03 02 00 01 02 0", "odd number"),
        ("03 02 00 01 02 0g", "not a hex digit"),
        ("03 02 00 02 02 00", "wrong length"),
        ("00 02 00 00", "width must be"),
        ("03 02 00 01 03 00", "off the 3×2 board"),
        ("03 02 00 02 01 01 01 01", "repeated"),
    ],
)
def test_a_damaged_board_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        mbf.read_hex(text)
