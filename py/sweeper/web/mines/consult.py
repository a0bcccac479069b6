"""Asks the solver: on the page if that takes a moment, and in the worker if it does not."""

from collections.abc import Callable
from typing import TypeVar

from sweeper.core.grid import Grid
from sweeper.solver.analysis import QUICK_BUDGET
from sweeper.web.worker import Worker

T = TypeVar("T")

_MOST_CELLS_ON_THE_PAGE = 1000  # Even reading a larger position takes more than a frame.


async def consult(
    worker: Worker,
    grid: Grid,
    question: Callable[..., T],
    is_final: Callable[[T], bool],
    **quick_options: bool,
) -> T:
    """`question` takes a `budget`. `quick_options` apply only to the try on the page."""
    if grid.size <= _MOST_CELLS_ON_THE_PAGE:
        answer = question(budget=QUICK_BUDGET, **quick_options)
        if is_final(answer):
            return answer
    return await worker.call(question)
