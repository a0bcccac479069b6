"""A guest against a host who cheats, or whose messages are damaged."""

import contextlib
import copy

import pytest

from sweeper.core.errors import InputError
from sweeper.core.fields import Fields
from sweeper.core.game import Move
from sweeper.online.audit import FAILED, UNVERIFIED, VERIFIED
from sweeper.online.mirror import Mirror
from tests.unit.online.visitors import BLUE, GREEN, Party


def state_for(party, visitor=BLUE):
    return copy.deepcopy(party.enter(visitor)[0].message)


def finished_state(seed="party"):
    party = Party(seed=seed)
    party.move(BLUE, party.layout.values.index(1))
    party.send(GREEN, party.mirrors[GREEN].resign())
    return state_for(party)


def test_an_honest_game_is_verified_and_one_without_a_reveal_is_not():
    state = finished_state()
    assert Mirror(Fields(state)).verdict == VERIFIED
    state["ending"]["reveal"] = None
    mirror = Mirror(Fields(state))
    assert (mirror.over, mirror.verdict) == (True, UNVERIFIED)
    assert "mine" not in {mirror.match.game.face(cell).state for cell in range(256)}


@pytest.mark.parametrize(
    "cheat",
    [
        lambda state: state["steps"][0].update(values=[2]),
        lambda state: state["ending"]["reveal"].update(salt="0"),
        lambda state: state["ending"]["reveal"].update(setup={}),
        lambda state: state["ending"].update(reveal=finished_state("other")["ending"]["reveal"]),
        lambda state: state["ending"]["reveal"]["setup"].update(practice=True),
    ],
)
def test_a_lie_fails_the_check(cheat):
    state = finished_state()
    cheat(state)
    assert Mirror(Fields(state)).verdict == FAILED


def test_a_resumed_game_must_extend_what_was_witnessed():
    party = Party()
    opening = state_for(party)
    party.move(BLUE, min(party.layout.mines))
    witness = party.mirrors[BLUE].witness()
    party.move(BLUE, max(party.layout.mines))
    later = state_for(party)
    assert Mirror(Fields(later), witness).verdict == UNVERIFIED
    assert Mirror(Fields(later | {"commitment": "0" * 64}), witness).verdict == FAILED
    rewound = Mirror(Fields(opening), witness)
    assert rewound.verdict == FAILED
    assert Mirror(Fields(later), rewound.witness()).verdict == FAILED
    assert Mirror(Fields(finished_state("other")), witness).verdict == VERIFIED


def test_a_host_cannot_move_or_resign_for_the_guest():
    party = Party()
    guest = Mirror(Fields(state_for(party)), sole=True)
    ((_, moved),) = party.move(BLUE, 0)
    ((_, ended),) = party.send(BLUE, party.mirrors[BLUE].resign())
    guest.move(Move("o", 1))
    with pytest.raises(InputError, match="in your name"):
        guest.on_moved(Fields(moved))
    with pytest.raises(InputError, match="in your name"):
        guest.on_ended(Fields(ended))
    guest.move(Move("o", 0))
    guest.resign()
    assert 0 in guest.on_moved(Fields(moved))
    guest.on_ended(Fields(ended))
    assert guest.verdict == VERIFIED


def test_a_host_cannot_deal_another_game_unless_the_guest_asks():
    guest = Mirror(Fields(finished_state()), sole=True)
    another = Mirror(Fields(state_for(Party(seed="other"))), sole=True)
    with pytest.raises(InputError, match="swapped"):
        another.take_over(guest)
    guest.rematch()
    another.take_over(guest)
    with pytest.raises(InputError, match="swapped"):
        guest.take_over(another)


@pytest.mark.parametrize("seed", ["party", "the rematch"])
@pytest.mark.parametrize(
    "forge",
    [
        lambda party: party.move(BLUE, 0),
        lambda party: party.send(BLUE, party.mirrors[BLUE].resign()),
    ],
)
def test_nor_can_a_host_act_for_the_guest_by_sending_the_whole_room(seed, forge):
    guest, party = Mirror(Fields(state_for(Party())), sole=True), Party(seed=seed)
    guest.rematch()
    Mirror(Fields(state_for(party)), sole=True).take_over(guest)
    forge(party)
    with pytest.raises(InputError, match="swapped"):
        Mirror(Fields(state_for(party)), sole=True).take_over(guest)


def test_an_unacknowledged_move_outlives_a_reconnection_only_if_it_was_lost():
    party = Party()
    before = party.mirrors[BLUE]
    request = before.move(Move("o", min(party.layout.mines)))
    lost = Mirror(Fields(state_for(party)))
    lost.take_over(before)
    assert lost.move(lost.pending) == request
    party.send(BLUE, request)
    arrived = Mirror(Fields(state_for(party)))
    arrived.take_over(lost)
    assert arrived.pending is None


def places_in(node):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from places_in(node[key])


def test_any_damaged_field_gives_an_input_error_or_a_board_that_can_be_drawn():
    state, drawn = finished_state(), 0
    for node, key in list(places_in(state)):
        good = node[key]
        for node[key] in (None, -1, 9, 2**60, "\ud800", [], {}, True):
            with contextlib.suppress(InputError):
                mirror = Mirror(Fields(state))
                drawn += all(mirror.match.game.face(cell).state for cell in range(256))
                mirror.witness()
        node[key] = good
    assert drawn
