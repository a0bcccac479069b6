"""Each closed cell's chance of a mine, as colour and number."""

import asyncio
import math
from functools import cache, partial

from sweeper.core.position import Position
from sweeper.solver.analysis import QUICK_BUDGET, Analysis, analyse
from sweeper.solver.wording import percent
from sweeper.web import dom
from sweeper.web.board.board import no_notes
from sweeper.web.board.cells import Note
from sweeper.web.mines.consult import MOST_CELLS_ON_THE_PAGE
from sweeper.web.screen import Screen


class Heatmap:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._task: asyncio.Task[None] | None = None

    def show(self, position: Position) -> None:
        if self._task:
            self._task.cancel()
        # Not through `consult`: a task would draw the chances a frame after the move.
        small = position.grid.size <= MOST_CELLS_ON_THE_PAGE
        if small and (analysis := analyse(position, QUICK_BUDGET)).exact:
            self._draw(analysis)
        else:
            self._task = self._screen.run(self._ask_worker(position), busy=True)

    def hide(self) -> None:
        if self._task:
            self._task.cancel()
        self._screen.board.annotate(no_notes)
        dom.by_id("estimate-notice").hidden = True

    async def _ask_worker(self, position: Position) -> None:
        self._draw(await self._screen.page.worker.call(partial(analyse, position)))

    def _draw(self, analysis: Analysis) -> None:
        # Most cells share one chance, so few notes need to be made.
        note_for = cache(partial(_note, exact=analysis.exact))
        self._screen.board.annotate(lambda cell: note_for(analysis.probabilities.get(cell)))
        dom.by_id("estimate-notice").hidden = analysis.exact


def _note(chance: float | None, *, exact: bool) -> Note | None:
    if chance is None:
        return None
    if chance == 0:
        return Note("0", "0%, certainly safe", "heat-none")
    heat = f"heat-{min(int(math.sqrt(chance) * 10), 9)}"  # Finer where the choices are made.
    if chance == 1:
        return Note("100", "100%, certainly a mine", heat)
    text = percent(chance)
    number = text.removesuffix("%")
    spoken = f"{text} chance of a mine" if exact else f"an estimated {text} chance of a mine"
    return Note(number if exact else f"~{number.lstrip('<>')}", spoken, heat)
