"""A short solution, where there are too many to prove one shortest."""

from random import Random

import numpy as np

from solver.model.numbers import Grid
from solver.search.effort import Watch
from solver.search.exhaustive import add

_CELLS_PER_STEP = 2**25 / 600  # With more cells than this in all the patterns, fewer steps are taken.


def wander(known: Grid, patterns: Grid, states: int, steps: int, watch: Watch) -> Grid:
    """Walk from solution to solution, and keep the shortest seen.

    A short solution leaves most cells alone. Each step picks a cell and uses one pattern to clear it from
    the current solution and from the other patterns, so that it stays clear. Once all the cells held clear,
    or all but one, are cells that a short solution leaves alone, that solution is at most a pattern away.
    """
    if not len(patterns):
        return known
    random = Random(0)  # The same board always gets the same answer.
    numbers = np.arange(states, dtype=np.uint8)
    rows, best = np.vstack([known, patterns]), known
    steps = min(steps, int(steps * _CELLS_PER_STEP / rows.size) + 1)
    for step in range(steps):
        watch(step / steps, best)
        for start in (rows[0], best):
            nearby = add(start, rows[1:], states)
            best = min(best, start, nearby[nearby.sum(axis=1, dtype=np.uint32).argmin()], key=np.sum)
        turn = 1 + step % len(patterns)
        if not rows[turn].any():  # With 6 states, one pattern can come to do the work of two.
            continue
        multiples = np.outer(numbers, rows[turn]) % states
        cell = random.choice(np.flatnonzero(rows[turn]).tolist())
        clearing = add(numbers[:, None], multiples[:, cell], states).argmin(axis=1)
        rows = add(rows, multiples[clearing[rows[:, cell]]], states)
        rows[turn] = multiples[random.choice([unit for unit in range(states) if np.gcd(unit, states) == 1])]
    return best
