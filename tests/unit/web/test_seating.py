import pytest

from sweeper.core.game import Outcome
from sweeper.formats.duel_link import Lineup
from sweeper.web.duel.seating import Seating, tidy_name

SECOND_WON = Outcome(winner=2, loser=1)


def test_names_follow_their_players_to_either_seat():
    names = {"you": "Ann", "opponent": "  "}
    assert Seating.of(Lineup("local", first="opponent"), names).names == {2: "Ann", 1: "Player 2"}
    assert Seating.of(Lineup("bot", "hard"), names).names == {1: "Ann", 2: "Hard bot"}
    assert Seating.of(Lineup("practice"), {}).names == {1: "You"}


@pytest.mark.parametrize(
    ("here", "status", "result"),
    [
        ((1,), "lost", "Bo won"),
        ((2,), "won", "You won"),
        ((1, 2), "won", "Bo won"),
        ((), "won", "Bo won"),
    ],
)
def test_only_a_lone_player_at_the_device_can_lose(here, status, result):
    seating = Seating({1: "Ann", 2: "Bo"}, here)
    assert seating.status(SECOND_WON, started=True) == status
    assert seating.result(SECOND_WON, forfeited=False) == result
    assert seating.status(Outcome(), started=True) == "draw"


def test_a_name_is_one_short_printable_line():
    assert tidy_name(" Ann\n\tLee\u202e ") == "Ann Lee"
    assert tidy_name("x" * 99) == "x" * 20
    assert tidy_name("<b>Zoë</b>") == "<b>Zoë</b>"
