"""Counting the presses of every solution, without writing the solutions out."""

from math import prod

import numpy as np

from solver.model.numbers import Grid
from solver.search import walsh
from solver.search.prices import Prices

_CELLS_AT_ONCE = 2**16
_ALL = slice(None)


def search(
    known: Grid, quiet: Grid, orders: tuple[int, ...], states: int, prices: Prices | None = None
) -> Grid:
    """A shortest solution."""
    return (
        by_transform(known, quiet)
        if states == 2
        else _by_halves(known, quiet, orders, prices or Prices(range(states)))
    )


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


def _by_halves(known: Grid, quiet: Grid, orders: tuple[int, ...], prices: Prices) -> Grid:
    """Write out the sums of each half of the patterns, and count all pairs of them by matrix products.

    Each product covers the cells where the right half has one count of presses.
    """
    states = prices.states
    left, right = halves(known, quiet, orders, states)
    counts = prices.each(left).sum(axis=1, dtype=np.float32)[:, None].repeat(len(right), axis=1)
    for presses in range(1, states):
        changes = np.roll(prices.table, -presses).astype(np.float32) - prices.table
        counts += changes.take(left) @ (right == presses).astype(np.float32).T
    best_left, best_right = divmod(int(counts.argmin()), len(right))
    return add(left[best_left], right[best_right], states)
