"""Seeded randomness that is the same on every device and in every Python version."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_BITS_PER_DRAW = 53


class Rng:
    """Built on `Random.random` alone: Python promises a stable sequence for nothing else.

    Without a seed it draws from the system's source.
    """

    def __init__(self, seed: str | None) -> None:
        source = random.SystemRandom() if seed is None else random.Random()
        if seed is not None:
            source.seed(seed.encode(errors="surrogatepass"), version=2)
        self.fraction = source.random

    def below(self, limit: int) -> int:
        """An integer from 0 to `limit` - 1, each exactly as likely, however large the limit."""
        if limit < 1:
            raise ValueError("There is nothing to choose from.")
        while True:
            value, span = 0, 1
            while span < limit:
                value = value << _BITS_PER_DRAW | int(self.fraction() * 2**_BITS_PER_DRAW)
                span <<= _BITS_PER_DRAW
            if value < span - span % limit:
                return value % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        """`count` different items in random order."""
        pool = list(items)
        for index in range(count):
            other = index + self.below(len(pool) - index)
            pool[index], pool[other] = pool[other], pool[index]
        return pool[:count]
