"""A very short solution among many buttons, by meeting in the middle.

Two sets of presses do the same to the lights exactly when every *check* gives them the same sum, a check
being weights that sum to 0 over each pattern. A few random checks, side by side in one machine word, make
a fingerprint that adds up as presses do. A solution of w presses is two halves whose fingerprints add up to
the known solution's, so listing the sets of w/2 presses finds it. Trying w = 0, 1, 2... finds the shortest.
"""

from collections.abc import Iterator
from itertools import product
from math import comb

import numpy as np
from numpy.typing import NDArray

from solver.algebra.elimination import Equations
from solver.model.numbers import Numbers
from solver.search.problem import Budget, Problem, Result

Words = NDArray[np.uint64]

_MAX_LISTED = 12_000_000  # Enough for three presses among 400 buttons, in under 1 GB.
_WORK_PER_SET, _WORK_PER_MATCH = 2**8, 2**18


def search(problem: Problem, result: Result, budget: Budget) -> bool:
    """Try each number of presses below the result's, while its lists fit the budget."""
    known, states = result.presses, problem.prices.states
    checks = Equations(problem.quiet, states).kernel.astype(np.int64)
    fingerprints = _Fingerprints(checks, states)
    moves = np.kron(problem.prices.moves[:, None], np.eye(problem.cells, dtype=np.int64))
    halves = _Halves(fingerprints, fingerprints.of(moves))
    for presses in range(result.price):
        result.report()
        larger, smaller = (presses + 1) // 2, presses // 2
        listed = _ways(len(moves), larger)
        if listed > min(_MAX_LISTED, budget.left / _WORK_PER_SET):
            return False
        budget.spend(listed * _WORK_PER_SET)
        wanted = fingerprints.subtract(fingerprints.of(known[None]), halves.listed(smaller))
        for one, other in _matches(halves.listed(larger), wanted):
            found = (halves.presses(larger, one) + halves.presses(smaller, other)) @ moves % states
            if not (checks @ (found - known) % states).any():  # Fingerprints can agree by chance.
                result.offer(found.astype(np.uint8))
                return True
            result.report()
            if not budget.spend(_WORK_PER_MATCH + 4 * listed):  # A match scans both lists.
                return False
    return True


class _Fingerprints:
    """Sums modulo the states, each in its own field of a word, with a spare top bit to catch the carry."""

    def __init__(self, checks: NDArray[np.int64], states: int) -> None:
        self._states, self._carry_bit = states, (states - 1).bit_length()
        field = self._carry_bit + 1
        self._units = np.array([1 << start for start in range(0, 65 - field, field)], np.uint64)
        self._ones = int(self._units.sum())
        mixes = np.random.default_rng(0).integers(0, states, (len(self._units), len(checks)))
        self._checks = mixes @ checks % states

    def of(self, presses: Numbers | NDArray[np.int64]) -> Words:
        """The fingerprint of each row of presses."""
        return self._units @ (self._checks @ presses.T % self._states).astype(np.uint64)

    def add(self, left: Words, right: Words) -> Words:
        """Add field by field. Raised by a constant, the sums that must wrap round show their top bit."""
        total = left + right
        raised = total + self._ones * (2**self._carry_bit - self._states)
        total -= ((raised >> self._carry_bit) & self._ones) * self._states
        return total

    def subtract(self, left: Words, right: Words) -> Words:
        """Subtract field by field."""
        return self.add(left, self._ones * self._states - right)


class _Halves:
    """The fingerprints of every way to make so many presses, in the order of the last button pressed."""

    def __init__(self, fingerprints: _Fingerprints, moves: Words) -> None:
        self._fingerprints, self._moves, self._buttons = fingerprints, moves, len(moves)
        self._lists = [np.zeros(1, np.uint64)]

    def listed(self, count: int) -> Words:
        """The list for this many presses, which must be at most one more than any asked for before."""
        if count == len(self._lists):
            add, shorter = self._fingerprints.add, self._lists[-1]
            buttons = enumerate(self._moves)
            longer = [add(shorter[: _ways(button + 1, count - 1)], own) for button, own in buttons]
            self._lists.append(np.concatenate(longer))
        return self._lists[count]

    def presses(self, count: int, place: int) -> NDArray[np.int64]:
        """The presses at a place in that list."""
        presses = np.zeros(self._buttons, np.int64)
        for left in range(count, 0, -1):
            last = next(button for button in range(self._buttons) if _ways(button + 1, left) > place)
            presses[last] += 1
            place -= _ways(last, left)
        return presses


def _ways(buttons: int, presses: int) -> int:
    return comb(buttons + presses - 1, presses)


def _matches(left: Words, right: Words) -> Iterator[tuple[int, int]]:
    """The places of each pair of equal words."""
    ranked, wanted = np.sort(left), np.sort(right)
    common = wanted[ranked.take(ranked.searchsorted(wanted), mode="clip") == wanted]
    for word in np.unique(common):
        yield from product(np.flatnonzero(left == word).tolist(), np.flatnonzero(right == word).tolist())
