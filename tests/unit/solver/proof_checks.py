"""A referee for proofs that shares no reasoning with the solver, and games to try them on."""

from hypothesis import strategies as st

from sweeper.core.game import Move
from sweeper.core.grid import Grid
from sweeper.core.position import CLOSED, MINE
from sweeper.core.rng import Rng
from sweeper.mines.rules import FLAG, OPEN, Minesweeper
from sweeper.mines.setup import CELL, Setup

seeds = st.integers(0, 10**6).map(str)


def can_meet(position, clues, fixed, *, with_total=False):
    """Whether mines can be placed to meet the clues, with the `fixed` cells as they are."""
    fixed = fixed | {cell: True for cell, value in enumerate(position.cells) if value == MINE}
    around = {
        clue: [c for c in position.grid.neighbours[clue] if position.cells[c] >= CLOSED]
        for clue in clues
    }
    order = list(dict.fromkeys(c for clue in clues for c in around[clue] if c not in fixed))
    free = len(set(position.closed()) - set(order) - set(fixed))

    def search(placed, index):
        for clue, cells in around.items():
            held = [placed.get(cell) for cell in cells]
            if not 0 <= position.cells[clue] - held.count(True) <= held.count(None):
                return False
        if index == len(order):
            return not with_total or 0 <= position.mines - sum(placed.values()) <= free
        return any(search(placed | {order[index]: mine}, index + 1) for mine in (False, True))

    return search(fixed, 0)


def check_proof(position, proof, given=()):
    """Each step follows from its own clues and the steps before it."""
    facts = dict.fromkeys(given, True)
    supposition, case, supposed_clues = None, None, set()
    for step in proof.steps:
        assert step.text.endswith(".")
        claims = step.claims
        if step.supposed and not step.clues:
            supposition = supposition or facts | claims
            case = supposition | claims
            continue
        known = case if step.supposed else facts
        clues = sorted(step.clues if step.supposed else supposed_clues.union(step.clues))
        with_total = "left to find" in step.text or "mine count" in step.text
        for cell, is_mine in claims.items():
            assert position.cells[cell] == CLOSED
            assert known.get(cell) == is_mine or (
                cell not in known
                and not can_meet(
                    position, clues, known | {cell: not is_mine}, with_total=with_total
                )
            ), step
        if step.supposed:
            assert claims or not can_meet(position, clues, known), step
            supposed_clues.update(step.clues)
        known.update(claims)


def scattered_game(seed, width=6, height=5, mines=7):
    """A game with safe cells opened here and there, which calls for every kind of proof."""
    rng = Rng(seed)
    grid = Grid(width, height)
    game = Minesweeper(Setup(grid, mines, seed, opening=CELL))
    game.play(Move(OPEN, rng.below(grid.size)))
    for _ in range(rng.below(grid.size // 2)):
        safe = [cell for cell in game.view().closed() if cell not in game.setup.layout.mines]
        if len(safe) > 1:
            game.play(Move(OPEN, rng.choice(safe)))
    return game


def flag_at_random(game, seed, count):
    closed = game.view().closed()
    if game.outcome is None:
        for cell in Rng(f"flags/{seed}").sample(closed, min(count, len(closed))):
            game.play(Move(FLAG, cell))
