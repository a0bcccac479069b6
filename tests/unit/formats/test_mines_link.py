import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper.core.errors import InputError
from sweeper.core.grid import Grid
from sweeper.formats import mines_link
from sweeper.formats.links import Link
from sweeper.mines.setup import Setup
from tests.boards import layout_of


def read(fragment):
    return mines_link.read(Link.parse(fragment).parameters)


def test_every_parameter_is_optional():
    assert read("#mines") == Setup(Grid(9, 9), 10)


def test_a_full_link():
    setup = read("#mines?size=30X16x99&Rules=Fair&seed=a%20b%26c&start=3%2C3&opening=cell")
    assert setup == Setup(Grid(30, 16), 99, "a b&c", "fair", "cell", start=93)


def test_a_shared_link_gives_the_same_layout_and_start():
    layout = layout_of("*..", "..*")
    setup = read(mines_link.write(layout, 3, "fair").fragment())
    assert (setup.layout, setup.start, setup.rules, setup.seed) == (layout, 3, "fair", "")


@pytest.mark.parametrize("query", ["size=7x5x3&rules=fair", "size=200x200&density=0.01"])
def test_another_board_of_the_same_kind(query):
    setup = read(f"#mines?{query}")
    assert mines_link.read(mines_link.same_kind(setup)) == setup


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("size=9x9x81", "from 1 to 80 mines"),
        ("size=9x9x-1", "from 1 to 80 mines"),
        ("size=256x9x9", "width"),
        ("size=1x1x1", "two cells"),
        ("size=9x9", "mine count"),
        ("density=nan", "between 0 and 1"),
        ("density=lots", "not a number"),
        ("size=9x9x9&density=0.1", "not both"),
        ("rules=easy", "rules must be"),
        ("start=9,0", "off the"),
        ("board=0302", "cut off"),
        ("board=030200010200&start=2,0", "is a mine"),
        ("size=3x2x5&layout=hA", "holds 2 mines"),
    ],
)
def test_a_bad_link_names_its_cause(query, cause):
    with pytest.raises(InputError, match=cause):
        read(f"#mines?{query}")


NAMES = st.sampled_from(["size", "density", "rules", "seed", "start", "board", "layout"])


@given(st.dictionaries(NAMES, st.text("0123456789x,.-e%é")))
def test_garbage_is_refused_or_playable(parameters):
    try:
        setup = read(Link("mines", parameters).fragment())
    except InputError:
        return
    assert 0 <= setup.mines < setup.grid.size
