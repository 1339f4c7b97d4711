"""Sums of two-state vectors, chosen by the bits of many numbers at once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.search.walsh import Integers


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
