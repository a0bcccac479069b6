"""The instruments that the effects and the music share. Each turns a pitch into layers."""

from operator import add

from sweeper.sound.synth import Layer, Synth, hertz

# Overtones as (multiple of the frequency, share of the level, share of the length).
Timbre = tuple[tuple[float, float, float], ...]

WOOD: Timbre = ((1, 1, 1), (0.5, 0.3, 0.6), (3.9, 0.12, 0.25))
CHIME: Timbre = ((1, 1, 1), (2, 0.28, 0.55), (3, 0.08, 0.3), (4.2, 0.05, 0.1))
FELT: Timbre = ((1, 1, 1), (2, 0.3, 0.5), (3, 0.09, 0.25), (4, 0.03, 0.12))

_CHORUS_SEMITONES = 0.06


def struck(
    synth: Synth,
    timbre: Timbre,
    pitch: int,
    *,
    level: float,
    seconds: float,
    start: float = 0.0,
    attack: float = 0.003,
) -> list[Layer]:
    """A note whose overtones die before it does, like one from a bar or a string."""
    return [
        Layer(
            synth.sine(hertz(pitch) * multiple),
            synth.strike(level * loudness, seconds * length, attack),
            start,
        )
        for multiple, loudness, length in timbre
    ]


def pad(synth: Synth, pitch: int, seconds: float) -> list[Layer]:
    """Two drones that beat slowly against each other, and fade into the chord after `seconds`."""
    flat = synth.drone(hertz(pitch - _CHORUS_SEMITONES / 2), (0.62, 0.2, 0.1, 0.03, 0.015))
    sharp = synth.drone(hertz(pitch + _CHORUS_SEMITONES), (0.24, 0.14, 0.04, 0.03))
    return [Layer(map(add, flat, sharp), synth.swell(1, 1.2, seconds - 1.8, 2.0))]


def bass(synth: Synth, pitch: int, seconds: float) -> list[Layer]:
    """Its harmonics carry it on speakers too small for the fundamental."""
    wave = synth.drone(hertz(pitch), (0.7, 0.36, 0.12, 0.04))
    return [Layer(wave, synth.swell(1, 0.5, seconds - 3, 3.2))]
