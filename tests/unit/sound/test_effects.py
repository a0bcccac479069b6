import math
from functools import cache

import pytest

from sweeper.core.work import finish
from sweeper.sound.effects import EFFECTS, SAMPLE_RATE
from tests.unit.sound.measures import (
    between,
    largest_step,
    loudness,
    overlay,
    peak,
    strongest_pitch,
)

SECONDS = {
    "reveal": 0.1,
    "sweep": 0.42,
    "flag": 0.15,
    "unflag": 0.13,
    "explosion": 1.4,
    "win": 2.04,
    "lose": 2.16,
    "click": 0.045,
}


@cache
def samples(name):
    return finish(EFFECTS[name].render())


def part(name, start, end):
    return between(samples(name), SAMPLE_RATE, start, end)


def pitch_at(name, start, seconds=0.03):
    return strongest_pitch(part(name, start, start + seconds), SAMPLE_RATE)


def test_there_are_eight_effects_of_these_lengths():
    lengths = {name: len(samples(name)) / 44_100 for name in EFFECTS}
    assert lengths == pytest.approx(SECONDS, abs=0.001)


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_audible_and_leaves_room_for_others(name):
    assert 0.1 < peak(samples(name)) < 0.6
    assert abs(sum(samples(name))) / len(samples(name)) < 0.002


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_has_no_click_at_either_end(name):
    assert peak(samples(name)[:3]) < 0.001
    assert peak(samples(name)[-20:]) < 0.0001


@pytest.mark.parametrize("name", sorted(EFFECTS.keys() - {"explosion"}))
def test_a_tuned_effect_is_never_harsh(name):
    steepest_sine_of_2_khz = math.tau * 2000 / SAMPLE_RATE * peak(samples(name))
    assert largest_step(samples(name)) < steepest_sine_of_2_khz


@pytest.mark.parametrize(
    ("name", "notes"),
    [
        ("reveal", {0: 74}),
        ("click", {0: 83}),
        ("sweep", {0: 74, 0.04: 76, 0.08: 78, 0.12: 81, 0.16: 83, 0.2: 86}),
        ("win", {0: 69, 0.09: 74, 0.18: 78, 0.27: 81, 0.45: 86}),
        ("lose", {0.52: 66, 0.74: 62, 0.98: 59}),
    ],
)
def test_pitches(name, notes):
    assert {start: pitch_at(name, start) for start in notes} == notes


def test_a_flag_slides_up_and_its_removal_slides_down():
    assert pitch_at("flag", 0.005, 0.015) < pitch_at("flag", 0.09) == 81
    assert pitch_at("unflag", 0.005, 0.015) > pitch_at("unflag", 0.09) == 69


def test_the_losing_tune_waits_for_the_blast_to_pass():
    assert peak(part("lose", 0, 0.5)) == 0
    assert loudness(part("lose", 0.5, 0.7)) > 3 * loudness(part("explosion", 0.5, 0.7))


def test_the_noise_of_an_explosion_is_the_same_every_time():
    assert finish(EFFECTS["explosion"].render()) == samples("explosion")


def test_every_effect_as_often_as_its_gap_allows_does_not_clip():
    length = 3 * SAMPLE_RATE
    parts = [
        (start, samples(name))
        for name, effect in EFFECTS.items()
        for start in range(0, length, round(effect.gap * SAMPLE_RATE))
    ]
    assert peak(overlay(parts, length)) < 1
