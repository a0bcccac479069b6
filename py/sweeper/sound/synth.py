"""Waves and envelopes as lazy streams of samples, and the mixing of them into a sound.

The streams are built from `itertools` and `map` where they can be, which keeps the loop over
samples out of the interpreter.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, count, cycle, islice, repeat
from math import pi, sin, tau
from operator import add, mul
from typing import NamedTuple

from sweeper.core.rng import Rng
from sweeper.core.work import Steps

Stream = Iterator[float]

_SAMPLES_PER_STEP = 512
_INAUDIBLE = 0.003  # 50 dB down
_TABLE_SAMPLES = 1500  # Rounding a table of this length moves its pitch by less than a cent.


def hertz(pitch: float) -> float:
    """The frequency of a MIDI pitch: 69 is the A above middle C, and a semitone is 1."""
    return 440 * 2 ** ((pitch - 69) / 12)


class Layer(NamedTuple):
    """A wave under an envelope. It lasts as long as the envelope does."""

    wave: Stream
    envelope: Stream
    start: float = 0.0


class Synth:
    """Makes streams at one sample rate. Times are in seconds and frequencies in hertz."""

    def __init__(self, rate: int) -> None:
        self.rate = rate

    def sine(self, frequency: float) -> Stream:
        return map(sin, count(0.0, tau * frequency / self.rate))

    def glide(self, start: float, end: float, seconds: float) -> Stream:
        """A sine that slides from one frequency and has settled on another after `seconds`."""
        return map(sin, accumulate(self._angles(start, end, seconds), initial=0.0))

    def drone(self, frequency: float, harmonics: Sequence[float]) -> Stream:
        """A steady tone with harmonics of the given levels, looped from a few whole periods."""
        periods = round(_TABLE_SAMPLES * frequency / self.rate)
        length = round(periods * self.rate / frequency)
        angle = tau * periods / length
        return cycle(
            sum(level * sin(angle * index * number) for number, level in enumerate(harmonics, 1))
            for index in range(length)
        )

    def noise(self, start: float, end: float, seconds: float) -> Stream:
        """Noise through a two-pole low-pass filter whose cutoff slides as in `glide`."""
        draw = Rng("noise").fraction
        first = second = 0.0
        for angle in self._angles(start, end, seconds):
            # A narrower filter passes less power, which the division makes up for.
            first += angle * ((2 * draw() - 1) / angle**0.5 - first)
            second += angle * (first - second)
            yield second

    def strike(self, level: float, seconds: float, attack: float = 0.003) -> Stream:
        """An envelope that rises to `level` and dies away, `seconds` long in all."""
        release = seconds / 20
        decay = seconds - attack - release
        return chain(
            self._ease(0.0, level, attack),
            islice(self._decay(level, decay), self._samples(decay)),
            self._ease(level * _INAUDIBLE, 0.0, release),
        )

    def swell(self, level: float, rise: float, hold: float, fall: float) -> Stream:
        """An envelope that fades in, stays at `level` and fades out."""
        return chain(
            self._ease(0.0, level, rise),
            repeat(level, self._samples(hold)),
            self._ease(level, 0.0, fall),
        )

    def mix(self, layers: Sequence[Layer]) -> Steps[array[float]]:
        """The sum of the layers as 32-bit samples. A step takes well under a millisecond."""
        samples = array("f")
        for done, layer in enumerate(layers):
            stream = map(mul, layer.wave, layer.envelope)
            position = self._samples(layer.start)
            samples.extend(repeat(0.0, position - len(samples)))
            while block := list(islice(stream, _SAMPLES_PER_STEP)):
                end = position + len(block)
                if below := samples[position:end]:
                    block[: len(below)] = map(add, below, block)
                samples[position:end] = array("f", block)
                position = end
                yield done / len(layers)
        return samples

    def _samples(self, seconds: float) -> int:
        return round(seconds * self.rate)

    def _decay(self, level: float, seconds: float) -> Stream:
        return accumulate(repeat(_INAUDIBLE ** (1 / self._samples(seconds))), mul, initial=level)

    def _angles(self, start: float, end: float, seconds: float) -> Stream:
        """Radians a sample, for a frequency on its way from `start` to `end`."""
        scale = tau / self.rate
        return map(add, repeat(end * scale), self._decay((start - end) * scale, seconds))

    def _ease(self, start: float, end: float, seconds: float) -> Stream:
        """Half a sine wave from one level to another: a corner in an envelope is a click."""
        length = self._samples(seconds)
        curve = islice(map(sin, count(-pi / 2, pi / length)), length)
        return map(add, repeat((start + end) / 2), map(mul, repeat((end - start) / 2), curve))
