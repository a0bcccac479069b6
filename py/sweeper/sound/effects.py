"""The eight effects. They are in D major like the music, and the commonest are the softest."""

from __future__ import annotations

from array import array
from collections.abc import Callable
from typing import NamedTuple

from sweeper.core.work import Steps
from sweeper.sound.instruments import CHIME, FELT, WOOD, struck
from sweeper.sound.synth import Layer, Synth, hertz

SAMPLE_RATE = 44_100

_SYNTH = Synth(SAMPLE_RATE)
_B3, _D4, _F_SHARP4, _A4 = 59, 62, 66, 69
_D5, _E5, _F_SHARP5, _A5, _B5, _D6 = 74, 76, 78, 81, 83, 86


class Effect(NamedTuple):
    layers: Callable[[], list[Layer]]
    # Seconds before it may sound again, so that fast play does not pile it up.
    gap: float
    # Playback speeds, taken in turn: the very same sound many times over is tiring.
    speeds: tuple[float, ...] = (1.0,)

    def render(self) -> Steps[array[float]]:
        return _SYNTH.mix(self.layers())


def _reveal() -> list[Layer]:
    return struck(_SYNTH, WOOD, _D5, level=0.19, seconds=0.1, attack=0.002)


def _sweep() -> list[Layer]:
    """A ripple up the scale, one note for each ring of the flood, over a breath of air."""
    layers = [Layer(_SYNTH.noise(400, 1100, 0.6), _SYNTH.strike(0.03, 0.4, attack=0.08))]
    for ring, pitch in enumerate((_D5, _E5, _F_SHARP5, _A5, _B5, _D6)):
        level = 0.15 * 0.8**ring
        layers += struck(_SYNTH, WOOD, pitch, level=level, seconds=0.22, start=0.04 * ring)
    return layers


def _flag() -> list[Layer]:
    return [
        Layer(_SYNTH.glide(hertz(_A4), hertz(_A5), 0.11), _SYNTH.strike(0.17, 0.15, 0.008)),
        Layer(_SYNTH.sine(hertz(_D4)), _SYNTH.strike(0.09, 0.05)),
    ]


def _unflag() -> list[Layer]:
    return [Layer(_SYNTH.glide(hertz(_A5), hertz(_A4), 0.11), _SYNTH.strike(0.16, 0.13, 0.008))]


def _click() -> list[Layer]:
    return struck(_SYNTH, WOOD, _B5, level=0.12, seconds=0.045, attack=0.0015)


def _explosion() -> list[Layer]:
    """A thump, a burst that darkens quickly, and a rumble: felt more than startling."""
    return [
        Layer(_SYNTH.glide(170, 48, 0.35), _SYNTH.strike(0.22, 0.8, attack=0.004)),
        Layer(_SYNTH.noise(2000, 260, 0.7), _SYNTH.strike(0.29, 1.1, attack=0.005)),
        Layer(_SYNTH.noise(260, 90, 1.0), _SYNTH.strike(0.17, 1.4, attack=0.09)),
    ]


def _win() -> list[Layer]:
    """A run up the chord to its top note, with the whole chord spread under it."""
    layers = []
    for step, pitch in enumerate((_A4, _D5, _F_SHARP5, _A5)):
        layers += struck(_SYNTH, CHIME, pitch, level=0.14, seconds=0.55, start=0.09 * step)
    for step, pitch in enumerate((_D4, _A4, _F_SHARP5)):
        layers += struck(_SYNTH, FELT, pitch, level=0.075, seconds=1.5, start=0.4 + 0.015 * step)
    return layers + struck(_SYNTH, CHIME, _D6, level=0.14, seconds=1.6, start=0.44)


def _lose() -> list[Layer]:
    """Down a minor chord. It opens with silence, to leave room for the explosion."""
    layers = []
    for pitch, start, seconds in ((_F_SHARP4, 0.5, 0.7), (_D4, 0.72, 0.7), (_B3, 0.96, 1.2)):
        layers += struck(_SYNTH, FELT, pitch, level=0.16, seconds=seconds, start=start, attack=0.01)
    return layers


_VARIED = (1.0, 1.02, 0.985, 1.01, 0.975, 1.025, 0.995)

# In the order in which a game is likely to need them.
EFFECTS = {
    "reveal": Effect(_reveal, gap=0.06, speeds=_VARIED),
    "sweep": Effect(_sweep, gap=0.16),
    "click": Effect(_click, gap=0.05),
    "flag": Effect(_flag, gap=0.07, speeds=_VARIED),
    "unflag": Effect(_unflag, gap=0.07, speeds=_VARIED),
    "explosion": Effect(_explosion, gap=0.4),
    "lose": Effect(_lose, gap=1.0),
    "win": Effect(_win, gap=1.0),
}
