from itertools import islice, pairwise, repeat

import pytest

from sweeper.core.work import finish
from sweeper.sound.synth import Layer, Synth, hertz
from tests.unit.sound.measures import largest_step, loudness, strength

RATE = 22_050
SYNTH = Synth(RATE)


def take(stream, seconds):
    return list(islice(stream, round(seconds * RATE)))


def frequency(samples):
    rises = [
        index + before / (before - after)
        for index, (before, after) in enumerate(pairwise(samples))
        if before < 0 <= after
    ]
    return RATE * (len(rises) - 1) / (rises[-1] - rises[0])


def test_pitches_are_equal_tempered():
    assert [hertz(69), hertz(57), hertz(60)] == pytest.approx([440, 220, 261.626], abs=0.001)


@pytest.mark.parametrize("pitch", [38, 47, 54, 61, 71])
def test_a_drone_is_within_a_cent_and_loops_smoothly(pitch):
    samples = take(SYNTH.drone(hertz(pitch), [1]), 0.5)
    assert frequency(samples) == pytest.approx(hertz(pitch), rel=2 ** (1 / 1200) - 1)
    assert largest_step(samples) < 1.01 * largest_step(take(SYNTH.sine(hertz(pitch)), 0.5))


def test_a_drone_has_the_harmonics_asked_for():
    samples = take(SYNTH.drone(220, [0.5, 0, 0.2]), 0.2)
    levels = [strength(samples, RATE, 220 * number) for number in (1, 2, 3, 4)]
    assert levels == pytest.approx([0.5, 0, 0.2, 0], abs=0.005)


def test_a_glide_settles_on_its_second_frequency():
    glide = SYNTH.glide(1000, 2000, 0.5)
    assert frequency(take(glide, 0.004)) == pytest.approx(1000, rel=0.05)
    take(glide, 0.5)
    assert frequency(take(glide, 0.05)) == pytest.approx(2000, rel=0.002)


def test_noise_darkens_without_fading():
    noise = SYNTH.noise(2000, 200, 1)
    early, _, late = take(noise, 0.1), take(noise, 1), take(noise, 0.5)
    assert frequency(early) > 4 * frequency(late)
    assert loudness(late) == pytest.approx(loudness(early), rel=0.35)


def test_envelopes_go_from_silence_to_their_level_and_back():
    for envelope in (
        list(SYNTH.strike(0.5, 1, attack=0.01)),
        list(SYNTH.swell(0.5, 0.2, 0.3, 0.5)),
    ):
        assert len(envelope) == pytest.approx(RATE, abs=2)
        assert [envelope[0], max(envelope), envelope[-1]] == pytest.approx([0, 0.5, 0], abs=1e-5)
        assert largest_step(envelope) < 0.004


def test_layers_add_up_each_from_its_own_start():
    layers = [
        Layer(repeat(1.0), repeat(0.5, 1000), start=0.2),
        Layer(repeat(2.0), repeat(1.0, 100)),
        Layer(repeat(1.0), repeat(0.25, 700), start=1.0),
    ]
    expected = [2] * 100 + [0] * 100 + [0.5] * 800 + [0.75] * 200 + [0.25] * 500
    assert list(finish(Synth(1000).mix(layers))) == expected


def test_mixing_can_pause_every_few_hundred_samples():
    drawn = []
    wave = (drawn.append(index) or 0.0 for index in range(RATE))
    marks = [0, *(len(drawn) for _ in SYNTH.mix([Layer(wave, repeat(1.0))]))]
    assert marks[-1] == RATE
    assert largest_step(marks) <= 512
