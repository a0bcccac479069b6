import pytest

from sweeper.core.errors import InputError
from sweeper.core.grid import Grid
from sweeper.five.rules import Setup
from sweeper.formats.duel_link import BOT, LOCAL, PRACTICE, Lineup, five_parameters, read_five


def test_a_bare_link_is_plain_five_against_the_medium_bot():
    lineup = Lineup.read({}, (BOT, LOCAL))
    assert (lineup.kind, lineup.own_seat) == ("medium", 1)
    assert read_five({}) == Setup(Grid(15, 15), 5, exact=False)


def test_going_second_takes_the_second_seat_unless_there_is_none():
    modes = (BOT, PRACTICE)
    assert Lineup.read({"first": " Opponent"}, modes).own_seat == 2
    assert Lineup.read({"first": "opponent", "players": "practice"}, modes).own_seat == 1


@pytest.mark.parametrize(("name", "text"), [("players", PRACTICE), ("level", "x"), ("first", "")])
def test_an_unknown_choice_is_named(name, text):
    with pytest.raises(InputError, match=f"The {name} must be one of"):
        Lineup.read({name: text}, (BOT, LOCAL))


def test_the_line_fits_a_small_board_unless_it_is_given():
    assert read_five({"size": "3x4"}).line == 4


def test_a_setup_survives_its_parameters():
    setup = Setup(Grid(25, 3), 7, exact=True)
    assert read_five(five_parameters(setup)) == setup


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ({"size": "15"}, "such as 15x15"),
        ({"size": "15x15x5"}, "such as 15x15"),
        ({"size": "300x300"}, "from 3 to 25"),
        ({"size": "2x9"}, "width must be from 3 to 25"),
        ({"line": "5.5"}, "not a whole number"),
        ({"line": "²"}, "not a whole number"),
        ({"size": "4x4", "line": "5"}, "from 3 to 4"),
        ({"exact": "perhaps"}, "exact must be one of"),
    ],
)
def test_a_bad_board_is_refused_with_its_cause(parameters, cause):
    with pytest.raises(InputError, match=cause):
        read_five(parameters)
