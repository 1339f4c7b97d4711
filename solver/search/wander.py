"""A short solution, where there are too many to prove one shortest."""

from math import gcd
from random import Random

import numpy as np

from solver.model.numbers import Grid
from solver.search.effort import ORDINARY, Watch
from solver.search.exhaustive import add
from solver.search.prices import Prices

# With more cells than this in all the patterns, fewer steps are taken.
_CELLS_PER_STEP = 2**25 / ORDINARY.steps


def wander(known: Grid, quiet: Grid, prices: Prices, steps: int, watch: Watch) -> Grid:
    """Walk from solution to solution, and keep the shortest seen.

    A short solution leaves most cells alone. Each step picks a cell and uses one pattern to clear it from
    the current solution and from the other patterns, so that it stays clear. Once all the cells held clear,
    or all but one, are cells that a short solution leaves alone, that solution is at most a pattern away.
    """
    if not len(quiet):
        return known
    states = prices.states
    random = Random(0)  # The same board always gets the same answer.
    numbers = np.arange(states, dtype=np.uint8)
    units = [unit for unit in range(states) if gcd(unit, states) == 1]
    products = np.outer(numbers, numbers) % states
    # By a pattern's entry and another row's: how often to add the pattern to bring that row's entry lowest.
    clearing = prices.each(add(numbers[:, None], products[:, None], states)).argmin(axis=2)
    counter = np.min_scalar_type(len(known) * states)  # The narrowest is the quickest.
    rows, best, fewest = np.vstack([known, quiet]), known, prices.total(known)
    steps = min(steps, int(steps * _CELLS_PER_STEP / rows.size) + 1)
    for step in range(steps):
        watch(step / steps, best)
        for start in (rows[0], best):
            nearby = add(start, rows, states)
            nearby[0] = start
            counts = prices.each(nearby).sum(axis=1, dtype=counter)
            if counts[shortest := counts.argmin()] < fewest:
                best, fewest = nearby[shortest].copy(), counts[shortest]
        turn = 1 + step % len(quiet)
        [cells] = rows[turn].nonzero()
        if not len(cells):  # With 6 states, one pattern can come to do the work of two.
            continue
        cell, multiples = cells[random.randrange(len(cells))], products.take(rows[turn], axis=1)
        rows = add(rows, multiples.take(clearing[rows[turn, cell]].take(rows[:, cell]), axis=0), states)
        rows[turn] = multiples[random.choice(units)]
    return best
