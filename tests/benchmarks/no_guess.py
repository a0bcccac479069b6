"""CPU time for a no-guess board, beside ms_toollib, and how evenly the mines are spread."""

import argparse
import statistics
import time

import ms_toollib

from sweeper.core.grid import Grid
from sweeper.core.work import finish
from sweeper.mines.no_guess import no_guess_layout
from sweeper.mines.setup import Setup
from tests.benchmarks.figures import percentile, progress

GRID = Grid(30, 16)
START_X, START_Y = 3, 3
EDGE = {cell for cell in range(GRID.size) if len(GRID.neighbours[cell]) < 8}


def ours(mines, seed):
    start = GRID.cell(START_X, START_Y)
    return finish(no_guess_layout(Setup(GRID, mines, seed), start)).mines


def peer(mines, _seed):
    """It cannot be seeded."""
    rows, solvable = ms_toollib.laymine_solvable(GRID.height, GRID.width, mines, START_Y, START_X)
    assert solvable
    return {GRID.cell(x, y) for y, row in enumerate(rows) for x, v in enumerate(row) if v < 0}


def mean(values):
    """With its 95% interval."""
    spread = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.fmean(values):.1f} ± {spread:.1f}"


def measure(name, generate, mines, options):
    generate(mines, "warm-up")
    times, edges = [], []
    for index in range(options.boards):
        began = time.process_time()
        laid = generate(mines, f"{options.seed}/{index}")
        times.append(1000 * (time.process_time() - began))
        edges.append(100 * len(laid & EDGE) / len(EDGE))
        progress(index + 1, options.boards, name)
    print(
        f"{name}, 30x16x{mines}: mean {mean(times)} ms, p95 {percentile(times, 0.95):.1f} ms, "
        f"worst {max(times):.1f} ms; mines on {mean(edges)}% of the edge "
        f"(random: {mines / (GRID.size - 9):.1%})"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=300)
    parser.add_argument("--seed", default="benchmark")
    options = parser.parse_args()
    measure("Sweeper", ours, 99, options)
    measure("ms_toollib", peer, 99, options)
    measure("Sweeper", ours, 170, options)


if __name__ == "__main__":
    main()
