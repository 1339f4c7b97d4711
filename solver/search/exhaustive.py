"""Counting the presses of every solution, without writing the solutions out."""

from math import prod

import numpy as np

from solver.model.numbers import Grid
from solver.search import walsh

_CELLS_AT_ONCE = 2**16
_ALL = slice(None)


def search(known: Grid, quiet: Grid, orders: tuple[int, ...], states: int) -> Grid:
    """A shortest solution."""
    return by_transform(known, quiet) if states == 2 else _by_halves(known, quiet, orders, states)


def combinations(known: Grid, quiet: Grid, orders: tuple[int, ...], states: int) -> Grid:
    """The known solution plus each sum of the patterns, a row each."""
    sums = known[None]
    for quiet_pattern, order in zip(quiet, orders, strict=True):
        multiples = np.outer(np.arange(order, dtype=np.uint8), quiet_pattern) % states
        sums = add(sums, multiples[:, None], states).reshape(-1, len(known))
    return sums


def halves(known: Grid, quiet: Grid, orders: tuple[int, ...], states: int) -> tuple[Grid, Grid]:
    """Two short lists of rows. Each solution is one from the first plus one from the second."""
    half = min(range(len(orders) + 1), key=lambda cut: prod(orders[:cut]) + prod(orders[cut:]))
    left = combinations(known, quiet[:half], orders[:half], states)
    return left, combinations(np.zeros_like(known), quiet[half:], orders[half:], states)


def add(left: Grid, right: Grid, states: int) -> Grid:
    """The sum modulo the states. A sum below them wraps round on subtraction, and so loses the minimum."""
    if states == 2:
        return left ^ right
    total = left + right
    np.minimum(total, total - np.uint8(states), out=total)
    return total


def by_transform(known: Grid, quiet: Grid, counted: walsh.Integers | slice = _ALL) -> Grid:
    """The two-state solution with the fewest presses in the counted cells."""
    presses, columns = known[counted], quiet[:, counted]
    table = np.zeros(1 << len(quiet), np.int32)
    for start in range(0, len(presses), _CELLS_AT_ONCE):
        part = slice(start, start + _CELLS_AT_ONCE)
        np.add.at(table, walsh.signatures(columns[:, part]), walsh.signs(presses[part]))
    best = walsh.transform(table).argmax()
    chosen = quiet[best >> np.arange(len(quiet)) & 1 == 1]
    shortest: Grid = known ^ np.bitwise_xor.reduce(chosen)
    return shortest


def _by_halves(known: Grid, quiet: Grid, orders: tuple[int, ...], states: int) -> Grid:
    """Write out the sums of each half of the patterns, and count all pairs of them by matrix products.

    A pair's presses are those of its two halves, less `states` for each cell where they wrap round.
    """
    left, right = halves(known, quiet, orders, states)
    counts = np.add.outer(left.sum(axis=1, dtype=np.float32), right.sum(axis=1, dtype=np.float32))
    for presses in range(1, states):
        counts -= np.float32(states) * (left >= states - presses) @ (right == presses).astype(np.float32).T
    best_left, best_right = divmod(int(counts.argmin()), len(right))
    return add(left[best_left], right[best_right], states)
