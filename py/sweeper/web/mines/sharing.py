"""Sharing a board, or the result of a daily challenge."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sweeper.formats import mines_link
from sweeper.formats.links import Link
from sweeper.mines.daily import result_text
from sweeper.mines.rules import WON
from sweeper.player import labels
from sweeper.web.mines import dealing
from sweeper.web.panels.share import address_of

if TYPE_CHECKING:
    from sweeper.web.mines.table import MinesTable


async def share(table: MinesTable) -> None:
    day = dealing.day_of(table.match)
    if day is not None and table.match.outcome:
        _share_daily_result(table, day)
    else:
        await _share_board(table)


async def _share_board(table: MinesTable) -> None:
    game = table.match.game
    layout = await table.referee.fix_layout()
    table.unrank(labels.SHARED)
    table.save()
    table.refresh()
    note = "Whoever opens this link gets the same mines and the same start."
    if table.match.outcome is None:
        note += " It gives the mines away, so this game is now unranked."
    link = mines_link.write(layout, dealing.safe_start(game), game.setup.rules)
    table.page.panel("share").show("Share this board", note, link, offer_files=True)


def _share_daily_result(table: MinesTable, day: int) -> None:
    match, game = table.match, table.match.game
    text = result_text(
        dealing.day_name(day),
        won=match.outcome == WON,
        ms=match.last_ms,
        cleared=game.open_count / (game.grid.size - game.setup.mines),
        streak=table.page.statistics.by_category()[dealing.DAILY].streak(day),
        ranked=not match.labels,
        link=address_of(Link(dealing.DAILY, {})),
    )
    table.page.panel("share").show("Share your result", "It gives nothing away.", text)
