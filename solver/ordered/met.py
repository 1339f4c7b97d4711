"""The positions that a search has met."""

import numpy as np

from solver.ordered.positions import Indices, Words, among, keys_of

MAX_TICKED = 2**26  # Up to this many positions, each has a place in a table.


class Ticked:
    """A table with a place for each position."""

    cost = 1  # Of a look-up, in units of work.

    def __init__(self, size: int, first: Words) -> None:
        self._met = np.zeros(size, bool)
        self.add(first)

    def add(self, positions: Words) -> None:
        self._met[positions[:, 0].view(np.intp)] = True

    def fresh(self, positions: Words) -> Indices:
        """Where each position that has not been met first comes."""
        numbers = positions[:, 0].view(np.intp)
        unmet = (~self._met.take(numbers)).nonzero()[0]
        tagged = np.sort(numbers.take(unmet) << 32 | unmet)  # Several times faster than an argsort.
        is_first = np.ones(len(tagged), bool)
        np.not_equal(tagged[1:] >> 32, tagged[:-1] >> 32, out=is_first[1:])
        fresh: Indices = tagged.compress(is_first) & 2**32 - 1
        return fresh


class Sorted:
    """A few sorted arrays, where a table would not fit."""

    cost = 4

    def __init__(self, first: Words) -> None:
        self._met = [np.sort(keys_of(first))]

    def add(self, positions: Words) -> None:
        keys = keys_of(positions)
        # So the arrays stay few, and are seldom copied.
        while self._met and len(self._met[-1]) <= 4 * len(keys):
            keys = np.concatenate([self._met.pop(), keys])
        if len(keys):
            self._met.append(np.sort(keys))

    def fresh(self, positions: Words) -> Indices:
        keys, firsts = np.unique(keys_of(positions), return_index=True)
        fresh: Indices = firsts[~np.any([among(keys, met) for met in self._met], axis=0)]
        return fresh
