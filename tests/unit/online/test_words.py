from sweeper.online.messages import Player
from sweeper.online.room import Patience
from sweeper.web.online import words
from tests.unit.online.visitors import BLUE, GREEN, WATCHER, Party


def test_the_time_left_counts_down_and_the_loss_names_its_cause():
    party = Party()
    party.room.patience = patience = Patience(away_ms=90_000, move_ms=600_000)
    assert "away for 90 seconds, or by taking 10 minutes" in words.terms(patience)
    party.leave(GREEN)
    news = words.company(party.mirrors[BLUE], 5_000)
    assert news == "Green is away, and has 01:25 to come back."
    party.wait(90_000)
    assert words.result(party.mirrors[BLUE]) == "Green stayed away too long. You won"
    assert words.result(party.mirrors[WATCHER]) == "Green stayed away too long. Blue won"
    assert words.company(party.mirrors[BLUE]) == "Green has left."


def test_a_game_is_called_unverified_once_its_reveal_is_overdue():
    mirror = Party().mirrors[BLUE]
    assert words.verdict(mirror, connected=True) == ""
    assert words.verdict(mirror, connected=False).startswith("Unverified")
    assert words.verdict(Party("five").mirrors[BLUE], connected=False) == ""


def test_a_room_that_has_closed_offers_no_rematch():
    party = Party()
    party.send(GREEN, party.mirrors[GREEN].resign())
    party.send(GREEN, party.mirrors[GREEN].rematch())
    mirror = party.mirrors[BLUE]
    assert (mirror.may_rematch, words.company(mirror)) == (True, "Green would like a rematch.")
    mirror.closed = True
    assert (mirror.may_rematch, words.company(mirror)) == (False, "")
    assert words.result(mirror) == "Green resigned. You won"


def test_a_name_that_is_blank_or_means_the_reader_gives_way_to_the_seat():
    names = [words.name_of(Player(2, name, "")) for name in ("\u202e", " you", "Youssef")]
    assert names == ["Player 2", "Player 2", "Youssef"]
