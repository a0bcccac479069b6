"""The bots, as jobs for the worker. Their imports wait until then, to spare the page."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sweeper.core.game import Move
    from sweeper.core.work import Steps
    from sweeper.five import rules as five
    from sweeper.flags import view as flags


def flags_move(view: flags.View, level: str, seed: str) -> Move:
    from sweeper.flags.bot import choose_move

    return choose_move(view, level, seed)


def five_move(view: five.View, level: str, seed: str, seconds: float) -> Steps[int]:
    from sweeper.five.bot import choose_move

    return choose_move(view, level, seed, seconds, time.monotonic)
