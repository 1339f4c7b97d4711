"""Linear equations in whole numbers, for lights that do not wrap round."""

from math import inf

import numpy as np
from numpy.typing import NDArray

from solver.algebra.elimination import Equations, times

Integers = NDArray[np.int64]

_PRIME = 2**31 - 1
_SUSPECT = 2**12  # An unknown this large is more likely a fraction.
_SMALL_MODULI = (8, 9, 5, 7, 11, 13)


def fixed_unknowns(matrix: Integers, sides: Integers) -> tuple[Integers, Integers, float]:
    """The unknowns that matrix @ x = b leaves no choice in, and their values for each row b of `sides`.

    A side that is shown to have no solution is left out. The work is modulo a large prime, so that no number
    grows. In a solution, each unknown is then the value given, or else further from 0 than both that value
    and the third result. That is infinite if the work holds in whole numbers too, as it mostly does.
    """
    width, given = matrix.shape[1], np.hstack([matrix, sides.T])
    work, columns = given % _PRIME, list[int]()
    for column in range(width):
        rank = len(columns)
        if not (rows := np.flatnonzero(work[:, column])).size or rows[-1] < rank:
            continue
        pivot = work[rows[-1]] * pow(int(work[rows[-1], column]), -1, _PRIME) % _PRIME
        work[rows] = (work[rows] - work[rows, column, None] * pivot) % _PRIME
        work[rows[-1]], work[rank] = work[rank], pivot
        columns.append(column)
    reduced = (work[: len(columns)] + _PRIME // 2) % _PRIME - _PRIME // 2
    fixed = np.flatnonzero(np.count_nonzero(reduced[:, :width], axis=1) == 1)
    values = reduced[fixed, width:].T
    solvable = ~work[len(columns) :, width:].any(axis=0)
    for side in np.flatnonzero(solvable & (abs(values) > _SUSPECT).any(axis=1)):
        solvable[side] = all(_has_solution(matrix, sides[side], modulus) for modulus in _SMALL_MODULI)
    holds = (matrix[:, columns] @ reduced == given).all(axis=0)
    is_exact = holds[:width].all() and holds[width:][solvable].all()
    return np.array(columns, np.int64)[fixed], values[solvable], inf if is_exact else _PRIME // 4


def _has_solution(matrix: Integers, side: Integers, modulus: int) -> bool:
    checks = Equations((matrix % modulus).astype(np.uint8), modulus).checks
    return not times(checks, (side % modulus).astype(np.uint8), modulus).any()
