"""Minesweeper Flags on this device: against a bot, between two people, or as practice."""

import asyncio
from collections.abc import Mapping
from typing import ClassVar

from sweeper.core.game import Move
from sweeper.core.match import Match
from sweeper.core.notation import counted
from sweeper.core.rng import Rng
from sweeper.flags import rules
from sweeper.flags.rules import BOMB, WINNING_SCORE, Flags
from sweeper.formats.duel_link import BOT, LOCAL, PRACTICE, Lineup
from sweeper.player import labels, results
from sweeper.web.duel.lineups import duel_categories
from sweeper.web.duel.table import DuelTable
from sweeper.web.flags.job import bot_move
from sweeper.web.flags.view import FlagsView

_BOMB_WARNING_SECONDS = 0.9


class FlagsTable(DuelTable[Flags]):
    name = "flags"
    rules = Flags
    categories = duel_categories(name, "Flags", PRACTICE)
    view_class = FlagsView
    view: FlagsView
    modes = (BOT, LOCAL, PRACTICE)
    bot_pace = 0.7
    keys: ClassVar[Mapping[str, str]] = {**FlagsView.keys, "r": "rematch"}

    def deal(self, parameters: Mapping[str, str]) -> Match[Flags]:
        match = super().deal(parameters)
        if parameters.get("seed"):
            match.label(labels.SEEDED)
        return match

    def new_game(self, lineup: Lineup, parameters: Mapping[str, str]) -> Flags:
        layout = rules.deal(Rng(parameters.get("seed") or None))
        return Flags(layout, practice=lineup.players == PRACTICE)

    async def think(self) -> Move:
        view = self.match.game.view()
        return await self.page.worker.call(bot_move, view, self.lineup.level, self.bot_seed())

    async def signal(self, move: Move) -> None:
        if move.action == BOMB:
            self.view.preview(move.cell)
            await asyncio.sleep(_BOMB_WARNING_SECONDS)

    def summary(self) -> str:
        game = self.match.game
        if game.practice:
            return f"You took {WINNING_SCORE} mines in {counted(game.turns[1], 'turn')}"
        if self.match.forfeited_by:
            return super().summary()
        low, high = sorted(game.scores.values())
        return f"{super().summary()} by {high} to {low}"

    def entry(self) -> results.Entry:
        game = self.match.game
        return super().entry()._replace(score=game.turns[1] if game.practice else None)
