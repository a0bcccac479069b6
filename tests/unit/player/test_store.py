import pytest

from sweeper.player.settings import Preferences, Settings
from sweeper.player.store import CANNOT_SAVE, DAMAGED, MADE_ROOM, NEWER, Store


def number(fields):
    return fields.integer("n")


def test_entries_are_prefixed_and_versioned(store, storage):
    storage["other-site"] = "theirs"
    store.write("a", {"n": 1})
    assert storage == {"other-site": "theirs", "sweeper:a": '{"version":1,"n":1}'}
    assert store.keys("") == ["a"]


@pytest.mark.parametrize("text", ["", "{", "[]", '{"n":1}', '{"version":1,"n":"x"}', "[" * 99_999])
def test_damage_is_kept_aside_and_reported(store, storage, reports, text):
    storage["sweeper:a"] = text
    assert store.read("a", number) is None
    store.write("a", {"n": 2})
    assert (storage["sweeper:aside:a"], store.read("a", number), reports) == (text, 2, [DAMAGED])


def test_later_damage_does_not_replace_earlier_damage(store, storage):
    for text in ("first", "second"):
        storage["sweeper:a"] = text
        store.write("a", {"n": 1})
    assert {"first", "second"} < set(storage.values())


def test_damage_stays_in_place_when_there_is_no_room_aside(store, storage):
    storage["sweeper:a"], storage.full = "{", True
    store.read("a", number)
    storage.full = False
    store.write("a", {"n": 1})
    assert storage == {"sweeper:a": "{"}


def test_newer_data_is_never_touched(store, storage, reports):
    storage["sweeper:a"] = newer = '{"version":2,"n":1}'
    store.write("a", {"n": 5})
    assert store.read("a", number) == 5
    store.remove("a")
    assert (storage, reports, store.keys("")) == ({"sweeper:a": newer}, [NEWER], [])


def test_refused_writes_are_reported_once_and_made_when_there_is_room(store, storage, reports):
    storage.full = True
    assert not store.write("a", {"n": 1})
    assert not store.write("b", {"n": 2})
    assert (store.read("a", number), store.keys(""), reports) == (1, ["a", "b"], [CANNOT_SAVE])
    storage.full = False
    assert store.write("c", {"n": 3})
    assert len(storage) == 3


def test_data_is_given_up_only_when_that_makes_room(store, storage, reports):
    store.write("old", {"n": 1})
    store.make_room = lambda: bool(storage.pop("sweeper:old", None))
    storage.full = True
    assert not store.write("a", {"n": 2})
    assert list(storage) == ["sweeper:old"]
    storage.full, storage.quota = False, storage.characters
    assert store.write("a", {"n": 3})
    assert (list(storage), reports) == (["sweeper:a"], [CANNOT_SAVE, MADE_ROOM])


def test_two_tabs_keep_each_others_settings(store, storage, reports):
    first, second = Preferences(store), Preferences(Store(storage, reports.append))
    first.change("theme", "dark")
    second.change("hold_ms", 500)
    assert Preferences(store).settings == Settings(theme="dark", hold_ms=500)


def test_a_damaged_setting_loses_only_itself(store, reports):
    Preferences(store).change("muted", True)
    store.write("setting:hold_ms", {"value": -5})
    assert (Preferences(store).settings, reports) == (Settings(muted=True), [DAMAGED])
