"""Measurements of samples, which share no code with the synthesis."""

import cmath
import math
from array import array
from itertools import pairwise
from operator import add


def peak(samples):
    return max(map(abs, samples))


def loudness(samples):
    """The root mean square."""
    return math.hypot(*samples) / math.sqrt(len(samples))


def largest_step(samples):
    return max(abs(after - before) for before, after in pairwise(samples))


def between(samples, rate, start, end):
    return samples[round(start * rate) : round(end * rate)]


def strength(samples, rate, frequency):
    """The amplitude at one frequency, under a Hann window."""
    turn, size = -1j * math.tau * frequency / rate, len(samples)
    terms = (
        sample * math.sin(math.pi * index / size) ** 2 * cmath.exp(turn * index)
        for index, sample in enumerate(samples)
    )
    return 4 * abs(sum(terms)) / size


def strongest_pitch(samples, rate, pitches=range(55, 92)):
    """The MIDI pitch that is most present."""
    return max(pitches, key=lambda pitch: strength(samples, rate, 440 * 2 ** ((pitch - 69) / 12)))


def overlay(parts, length):
    """The sum of (first index, samples) pairs, cut to the indices from 0 to `length`."""
    total = array("f", bytes(4 * length))
    for start, samples in parts:
        part = samples[max(-start, 0) : max(length - start, 0)]
        place = slice(max(start, 0), max(start, 0) + len(part))
        total[place] = array("f", map(add, total[place], part))
    return total
