"""Changing a few cells of an impossible board so that it can be solved."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, product
from random import Random

import numpy as np

from solver.algebra.elimination import Equations, times
from solver.algebra.systems import steps_needed, system_of
from solver.model.board import MAX_OTHER_SIDE, Board, Goal, Grid, with_cells

Change = dict[int, int]  # How far to step up each of some cells, counted row by row.

_CHOICES = 8


def single_repairs(board: Board, goal: Goal) -> list[int]:
    """Each cell, counted row by row, whose change alone would make this impossible board solvable."""
    checks, shortfall = _failed_checks(board, goal)
    return sorted({cell for cell, _ in _effects(checks, board.rules.states)[shortfall.tobytes()]})


def repair(board: Board, goal: Goal) -> Board:
    """A solvable board: changed in no cell, one or two where that is enough, and otherwise in a few."""
    states = board.rules.states
    checks, shortfall = _failed_checks(board, goal)
    if not shortfall.any():
        return board
    effects = _effects(checks, states)
    changes = (
        [dict([single]) for single in effects[shortfall.tobytes()]]
        or list(islice(_pairs(effects, shortfall, states), _CHOICES))
        or sorted(
            (_by_elimination(checks, shortfall, states, Random(seed)) for seed in range(_CHOICES)), key=len
        )
    )
    # Given the choice, leave something to play.
    boards = (_changed(board, change) for change in changes[:_CHOICES])
    return min(boards, key=lambda mended: mended.is_solved(goal))


def _failed_checks(board: Board, goal: Goal) -> tuple[Grid, Grid]:
    """The checks, and by how much each one's sum falls short of the goal's."""
    checks = system_of(board, goal).checks
    return checks, times(checks, steps_needed(board, goal), board.rules.states)


def _effects(checks: Grid, states: int) -> defaultdict[bytes, list[tuple[int, int]]]:
    """The (cell, step) changes, by what they add to the checks' sums."""
    effects = defaultdict(list)
    for step in range(1, states):
        for cell, effect in enumerate(checks.T * step % states):
            effects[effect.tobytes()].append((cell, step))
    return effects


def _pairs(effects: dict[bytes, list[tuple[int, int]]], shortfall: Grid, states: int) -> Iterator[Change]:
    for effect, singles in effects.items():
        rest = (shortfall + states - np.frombuffer(effect, np.uint8)) % states
        yield from map(dict, product(singles, effects.get(rest.tobytes(), [])))


def _by_elimination(checks: Grid, shortfall: Grid, states: int, random: Random) -> Change:
    """At most a cell for each check. Some are drawn at random, and the first 400 are sure to be enough."""
    size = checks.shape[1]
    cells = [*random.sample(range(size), min(size, 2 * len(checks))), *range(min(size, MAX_OTHER_SIDE**2))]
    steps = Equations(checks[:, cells], states).solve(shortfall)
    totals = np.bincount(cells, steps).astype(np.int64) % states
    return {int(cell): int(totals[cell]) for cell in np.flatnonzero(totals)}


def _changed(board: Board, change: Change) -> Board:
    cells = bytearray(board.cells)
    for cell, step in change.items():
        cells[cell] = (cells[cell] + step) % board.rules.states
    return with_cells(board, bytes(cells))
