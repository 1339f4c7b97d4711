"""Sums of patterns, many at once."""

from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.model.numbers import Numbers
from solver.search.walsh import Integers


def combinations(known: Numbers, quiet: Numbers, orders: tuple[int, ...], states: int) -> Numbers:
    """The known solution plus each sum of the patterns, a row each."""
    sums = known[None]
    for pattern, order in zip(quiet, orders, strict=True):
        multiples = np.outer(np.arange(order, dtype=np.uint8), pattern) % states
        sums = add(sums, multiples[:, None], states).reshape(-1, len(known))
    return sums


def halves(known: Numbers, quiet: Numbers, orders: tuple[int, ...], states: int) -> tuple[Numbers, Numbers]:
    """Two short lists of rows. Each solution is one from the first plus one from the second."""
    half = min(range(len(orders) + 1), key=lambda cut: prod(orders[:cut]) + prod(orders[cut:]))
    left = combinations(known, quiet[:half], orders[:half], states)
    return left, combinations(np.zeros_like(known), quiet[half:], orders[half:], states)


def add(left: Numbers, right: Numbers, states: int) -> Numbers:
    """The sum modulo the states. A sum below them wraps round on subtraction, and so loses the minimum."""
    if states == 2:
        return left ^ right
    total = left + right
    np.minimum(total, total - np.uint8(states), out=total)
    return total


class Sums:
    """Maps each number to the XOR of the vectors that its bits choose, by a table look-up for each digit."""

    def __init__(self, vectors: NDArray[Any], digit_bits: int = 11) -> None:
        self._tables = {}
        for shift in range(0, max(len(vectors), 1), digit_bits):
            table = np.zeros((1, *vectors.shape[1:]), vectors.dtype)
            for vector in vectors[shift : shift + digit_bits]:
                table = np.concatenate([table, table ^ vector])
            self._tables[shift] = table

    def __call__(self, numbers: Integers) -> NDArray[Any]:
        digits = ((table, (numbers >> shift) & (len(table) - 1)) for shift, table in self._tables.items())
        total, *others = (table.take(digit, axis=0) for table, digit in digits)
        for other in others:
            total ^= other
        return total
