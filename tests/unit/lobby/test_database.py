import contextlib
import sqlite3
from pathlib import Path

import pytest

from sweeper.core.errors import InputError
from sweeper.lobby import database
from sweeper.lobby.database import MIGRATIONS, Database
from tests.unit.lobby.harness import PASSWORD, asynchronous, running

FIRST_RELEASE = Path(__file__).with_name("first_release.sql")
TOKEN_IN_FIRST_RELEASE = "PXtCPe-JwHU6bINKHh9i9aCPbMWXdz7PTmLpxO0WIZw"


def run_sql(path, script):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def query(path, sql):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


@asynchronous
async def test_a_database_of_the_first_release_opens_with_its_accounts_and_games(tmp_path):
    run_sql(tmp_path / "lobby.sqlite3", FIRST_RELEASE.read_text(encoding="utf-8"))
    async with running(tmp_path) as harness:
        blue, green = await harness.visitor(TOKEN_IN_FIRST_RELEASE), await harness.visitor()
        assert blue.welcome["profile"]["won"] == 1
        await green.ask("account", "log-in", name="Green", password=PASSWORD)
        five, flags = (await blue.ask("games", "list", follow=True))["games"]
        await green.ask("room", "watch", room=flags["room"])
        assert (green.mirror.seat, len(green.mirror.steps)) == (1, 1)
        await blue.ask("room", "watch", room=five["room"])
        await blue.place(8, 2)
        assert (await blue.hear("moved"))["number"] == 2


def test_a_migration_runs_once_and_whole_or_not_at_all(tmp_path, monkeypatch):
    path, change = tmp_path / "lobby.sqlite3", "ALTER TABLE accounts ADD motto DEFAULT 'hi';"
    run_sql(path, FIRST_RELEASE.read_text(encoding="utf-8"))
    monkeypatch.setattr(database, "MIGRATIONS", (*MIGRATIONS, f"{change} nonsense;"))
    with pytest.raises(InputError, match="nonsense"):
        Database(path)
    assert query(path, "PRAGMA user_version") == [(len(MIGRATIONS),)]
    monkeypatch.setattr(database, "MIGRATIONS", (*MIGRATIONS, change))
    Database(path).close()
    Database(path).close()
    assert query(path, "SELECT name, motto FROM accounts") == [("Green", "hi"), ("Blue", "hi")]


@pytest.mark.parametrize(
    ("prepare", "reason"),
    [
        (lambda path: run_sql(path, "PRAGMA user_version = 999"), "newer version"),
        (lambda path: run_sql(path, "CREATE TABLE mail (x)"), "another program"),
        (lambda path: path.write_text("a shopping list, " * 99), "not a database"),
    ],
)
def test_a_file_that_is_not_ours_is_refused_and_left_alone(tmp_path, prepare, reason):
    path = tmp_path / "file"
    prepare(path)
    before = path.read_bytes()
    with pytest.raises(InputError, match=reason):
        Database(path)
    assert path.read_bytes() == before
