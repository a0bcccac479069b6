"""Games that the bot wins by the real rules, and the CPU time that it takes."""

import argparse
import statistics
import time

from sweeper.core.game import Move
from sweeper.mines.rules import OPEN, WON, Minesweeper
from sweeper.mines.setup import DIFFICULTIES, Setup
from sweeper.solver.play import cells_to_open
from tests.benchmarks.figures import percentile, progress, rate


def play(setup):
    """Whether the game was won, and the seconds of each of the bot's decisions."""
    game = Minesweeper(setup)
    seconds = []
    while game.outcome is None:
        began = time.process_time()
        cells = cells_to_open(game.view())
        seconds.append(time.process_time() - began)
        for cell in cells:
            if game.outcome is None:
                game.play(Move(OPEN, cell))
    return game.outcome == WON, seconds


def measure(level, games, seed):
    wins, totals, slowest = 0, [], (0, "")
    for index in range(games):
        setup = Setup(*DIFFICULTIES[level], seed=f"{seed}/{index}")
        won, seconds = play(setup)
        wins += won
        totals.append(1000 * sum(seconds))
        slowest = max(slowest, (1000 * max(seconds), setup.seed))
        progress(index + 1, games, f"{level}, {wins / (index + 1):.1%} won")
    spread = 1.96 * statistics.stdev(totals) / games**0.5
    print(
        f"{level}: won {wins} of {games}, {rate(wins, games)}; "
        f"CPU a game {statistics.fmean(totals):.1f} ± {spread:.1f} ms, "
        f"p95 {percentile(totals, 0.95):.0f} ms; "
        f"slowest move {slowest[0]:.0f} ms (seed {slowest[1]})",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", nargs="+", choices=DIFFICULTIES, default=list(DIFFICULTIES))
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", default="report")
    options = parser.parse_args()
    for level in options.levels:
        measure(level, options.games, options.seed)


if __name__ == "__main__":
    main()
