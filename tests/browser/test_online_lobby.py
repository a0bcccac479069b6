"""The lobby, with the real command in a process of its own."""

import pytest
from playwright.sync_api import expect

from sweeper.core.grid import Grid
from sweeper.flags.rules import GRID
from tests.browser.friend import Friend
from tests.browser.player import PHONE
from tests.lobbies import LobbyProcess, layout_in

HOSTILE_NAME = "<i>Ann</i>"
PASSWORD = "correct horse"
FIVE = Grid(15, 15)

_LOSE_THE_NEXT_MESSAGE = "sockets.at(-1).send = function () { this.close() }, 0"
_HOLD_THE_NEXT_MESSAGE = """sockets.at(-1).send = function (text) {
    delete this.send;
    probe.release = () => this.send(text);
}, 0"""


@pytest.fixture
def lobby(tmp_path, site, site_url):
    with LobbyProcess(tmp_path, site, "--allow-origin", site_url) as lobby:
        yield lobby
    assert lobby.log.read_text() == ""


@pytest.fixture
def friend(new_context):
    def at(url, **options):
        context = new_context(expected_errors=["WebSocket connection to .* failed"], **options)
        return Friend(context.new_page(), url)

    return at


def identify(friend, name, button="Sign up", password=PASSWORD):
    friend.field("Name").fill(name)
    friend.field("Password").fill(password)
    friend.button(button).click()


def listed(friend, verb):
    return friend.page.locator("#lobby").get_by_role("button", name=verb)


def test_flags_with_a_race_for_the_seat_a_drop_and_a_restart(lobby, friend):
    ann, bob, cat = friend(lobby.url, service_workers="allow"), friend(lobby.url), friend(lobby.url)
    ann.visit("#flags?players=local").open_online()
    assert ann.probe("sockets") == []
    ann.button("Open the lobby").click()
    identify(ann, HOSTILE_NAME)
    for person, name in ((bob, "Bob"), (cat, "Cat")):
        identify(person.visit("#lobby"), name)
        expect(person.page.locator("#lobby-record")).to_have_text("0 won, 0 lost")
    ann.button("Flags").click()
    expect(ann.expect_game().message).to_contain_text("Waiting for somebody")
    expect(bob.page.locator("#lobby-open b")).to_have_text(HOSTILE_NAME)
    assert bob.faults() == []

    listed(cat, "Watch").click()
    cat.expect_game().probe(_HOLD_THE_NEXT_MESSAGE)
    assert cat.faults() == []
    cat.button("Join").click()
    listed(bob, "Join").click()
    expect(bob.expect_game().message).to_contain_text("Your turn")
    cat.probe("release()")
    expect(cat.alert).to_contain_text("taken the seat")
    expect(cat.button("Join")).to_be_hidden()
    expect(ann.page.locator("#online-where")).to_contain_text("1 watching")
    cat.play((0, 0))
    expect(cat.alert).to_contain_text("only watching")
    for person, seat in ((ann, 2), (bob, 1), (cat, None)):
        person.expect_seat(seat)

    (room,) = lobby.rooms().values()
    layout = layout_in(room)
    mines = sorted(layout.mines)
    bob.move(mines.pop(), GRID, ann, cat)
    bob.probe(_LOSE_THE_NEXT_MESSAGE)
    bob.move(layout.values.index(1), GRID, ann, cat)
    assert bob.probe("sockets.length") == 2

    ann.button("Bomb").click()
    ann.button("Lobby").click()
    ann.button("Five in a Row").click()
    expect(ann.alert).to_contain_text("You have left your game")
    assert ann.press("ArrowLeft").cells(".blast") == set()
    ann.button("Lobby").click()
    listed(ann, f"Resume {HOSTILE_NAME} v Bob").click()
    ann.expect_game()
    ann.move(mines.pop(), GRID, bob)

    lobby.kill()
    for person in (ann, bob, cat):
        expect(person.company).to_contain_text("Reconnecting")
    lobby.start()
    for person in (ann, bob, cat):
        expect(person.company).to_be_empty()
    ann.page.wait_for_function("navigator.serviceWorker.controller")
    ann.reload().expect_game()
    assert ann.states() == bob.states() == cat.states()

    for _ in range(24):
        ann.move(mines.pop(), GRID)
    for person in (ann, bob, cat):
        assert layout.packed not in str(person.probe("heard"))
    ann.move(mines.pop(), GRID, bob, cat)
    ann.expect_status("won")
    assert (bob.status, cat.body("winner")) == ("lost", "2")
    expect(cat.message).to_contain_text(f"{HOSTILE_NAME} won by 26 to 1")
    ann.button("Lobby").click()
    expect(ann.page.locator("#lobby-record")).to_have_text("1 won, 0 lost")
    assert [any("history" in key for key in each.stored()) for each in (bob, cat)] == [True, False]
    assert set(bob.probe("sockets.map(socket => socket.url)")) == {lobby.socket_url}


def test_a_site_elsewhere_five_in_a_row_and_practice(lobby, friend, site_url):
    ann, bob = friend(site_url), friend(lobby.url, **PHONE)
    expect(ann.visit("#lobby").alert).to_contain_text("no lobby")
    ann.open_panel("Settings").get_by_role("button", name="Online play").click()
    ann.field("Lobby address").fill(lobby.url)
    ann.press("Enter")
    ann.visit("#five?players=local&line=3").open_online().button("Open the lobby").click()
    identify(ann, "Ann")
    ann.button("Log out").click()
    identify(ann, "Ann", "Log in", "wrong horse")
    expect(ann.alert).to_contain_text("wrong")
    assert ann.faults() == []
    identify(ann, "Ann", "Log in")
    ann.button("Five in a Row").click()

    ann.expect_game().button("Share").click()
    bob.visit("#" + ann.page.input_value("#share-text").partition("#")[2]).expect_game()
    expect(bob.cell(7, 7)).to_be_focused()
    expect(bob.cell(7, 7)).to_have_css("outline-style", "none")
    bob.button("Join").click()
    identify(bob, "Bob")
    expect(bob.button("Log out")).to_be_visible()
    listed(bob, "Join").click()
    ann.expect_game()
    bob.expect_game().move(0, FIVE, ann)

    ann.page.get_by_role("button", name="Minesweeper", exact=True).click()
    expect(bob.company).to_contain_text("Ann is away, and has 0")
    assert bob.faults() == []
    listed(ann.visit("#lobby"), "Resume").click()
    ann.expect_game().button("Lobby").click()
    listed(ann, "Resume").click()
    ann.expect_game().move(20, FIVE, bob)
    for person, other, cell in ((bob, ann, 1), (ann, bob, 21), (bob, ann, 2)):
        person.move(cell, FIVE, other)
    ann.expect_status("lost")

    expect(ann.button("Rematch")).to_be_visible()
    bob.button("Lobby").click()
    bob.button("Flags practice").click()
    expect(ann.company).to_have_text("Bob has left.")
    expect(ann.button("Rematch")).to_be_hidden()
    ann.button("Lobby").click()
    ann.button("Log out").click()
    expect(listed(ann, "Watch")).to_be_visible()
    expect(listed(ann, "Join")).to_have_count(0)
    listed(ann, "Watch").click()
    expect(ann.expect_game().panel(2)).to_be_hidden()
    ann.button("Lobby").click()
    identify(ann, "Ann", "Log in", "wrong horse")
    expect(ann.alert).to_contain_text("wrong")
    bob.expect_game().move(0, GRID, ann)
    expect(ann.alert).to_contain_text("wrong")
    ann.press("Escape")
    bob.button("Forfeit").click()
    bob.confirm("Forfeit")
    expect(ann.message).to_contain_text("Bob resigned")
    assert not any("login" in key for key in ann.stored())
