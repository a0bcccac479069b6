import pytest

from sweeper.core.game import Move
from sweeper.mines.rules import FLAG
from sweeper.player import history as limits
from sweeper.player.history import History
from sweeper.player.results import WON, Entry
from sweeper.player.statistics import Statistics
from sweeper.player.store import DAMAGED, PREFIX
from tests.boards import match_on


@pytest.fixture
def statistics(store):
    return Statistics(store, lambda: "here")


@pytest.fixture
def history(store, statistics):
    return History(store, statistics)


def add(history, match_id, moves=1, date=0):
    match = match_on("*..", match_id=match_id)
    for _ in range(moves):
        match.play(Move(FLAG, 0), match.last_ms + 100)
    history.add(match.record(), "Title", "Summary", date)
    return match.record()


def ids(history):
    return [game.id for game in history.games()]


def test_games_come_back_latest_first_even_if_the_clock_was_set_back(history):
    first, second = add(history, "a", date=900), add(history, "b", date=100)
    assert history.games()[0] == ("b", 100, "Title", "Summary", [])
    assert [history.find(each) for each in "abc"] == [first, second, None]


def test_a_game_is_kept_once(history):
    for match_id in "aba":
        add(history, match_id)
    assert ids(history) == ["b", "a"]


def test_the_oldest_go_first_but_a_best_time_stays(history, statistics, monkeypatch):
    monkeypatch.setattr(limits, "MAX_GAMES", 3)
    statistics.add("a", Entry("mines", WON, 5000), 0)
    for match_id in "abcde":
        add(history, match_id)
    assert ids(history) == ["e", "d", "a"]


def test_long_games_are_limited_by_size(history, storage, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CHARACTERS", 3000)
    for match_id in "abcd":
        add(history, match_id, moves=150)
    add(history, "too-long", moves=300)
    assert ids(history) == ["d", "c"]
    assert storage.characters <= 3000


def test_history_gives_way_to_statistics_in_a_full_storage(history, statistics, store, storage):
    for match_id in "abc":
        add(history, match_id)
    store.make_room = history.drop_oldest
    storage.quota = storage.characters
    statistics.add("d", Entry("mines", WON, 5000), 0)
    assert f"{PREFIX}result:d" in storage
    assert ids(history) == ["c", "b"]


def test_a_damaged_game_loses_only_itself(history, storage, reports):
    for match_id in "abc":
        add(history, match_id)
    key = next(key for key in storage if key.endswith(":b"))
    storage[key] = storage[key][:-9]
    assert (ids(history), reports) == (["c", "a"], [DAMAGED])
