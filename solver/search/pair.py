"""Two classes of cells, and the solutions in falling order of what those two score."""

from collections.abc import Iterator
from functools import reduce
from operator import xor

import numpy as np

from solver.algebra.bits import split, unpack
from solver.search import walsh
from solver.search.walsh import Integers

MAX_SCORE = 2**15 - 1  # Tables hold 16 bits an entry.
_SCORE_BITS = 18  # Room for any sum or difference of three scores.
_CHUNK = 2**14


class Pair:
    """Two classes, with the patterns recombined to suit them.

    A solution is a number whose bits choose from `basis`. From the lowest up, those patterns touch the
    first class only, both, the second only, and neither. So each table is indexed by one run of bits.
    """

    def __init__(self, patterns: list[int], first: int, second: int, weights: Integers) -> None:
        seen, free = split(patterns, first | second)
        only_first, only_second = split(seen, second)[1], split(seen, first)[1]
        own = only_first + only_second
        shared = split(own + seen, first | second)[0][len(own) :]
        self.basis = only_first + shared + only_second + free
        self._shift = len(only_first)
        self._first = _score_table(only_first + shared, first, weights)
        self._second = _score_table(shared + only_second, second, weights)
        self._left = _Ranking(self._first, own_at=0, own_bits=len(only_first), shared_at=len(only_first))
        self._right = _Ranking(self._second, own_at=len(shared), own_bits=len(only_second), shared_at=0)
        self._free_bits = len(free)
        # A sixth of a standard deviation makes each band about twice the last. Scores differ by even steps.
        deviation = np.linalg.norm(weights * unpack([first | second], len(weights))[0])
        self._band_width = 2 * max(1, round(deviation / 12))
        # No solution outside the bands already visited scores more than this here.
        self.ceiling = self._left.top + self._right.top
        self.band = self._next_band()

    def score(self, solutions: Integers) -> Integers:
        """What the two classes add to each solution's score."""
        first = self._first.take(solutions & len(self._first) - 1)
        return first + self._second.take(solutions >> self._shift & len(self._second) - 1)

    def pattern(self, solution: int) -> int:
        """The presses by which a solution differs from the known one."""
        return reduce(xor, (pattern for bit, pattern in enumerate(self.basis) if solution >> bit & 1), 0)

    def lower_ceiling(self) -> int:
        """Move on to the next band of scores, and give the work that took."""
        self.ceiling -= self._band_width
        self.band = self._next_band()
        return len(self._left.buckets)

    def _next_band(self) -> "_Band":
        floor = self.ceiling - self._band_width
        self._left.cover(floor - self._right.top)
        self._right.cover(floor - self._left.top)
        return _Band(self._left, self._right, floor, self.ceiling, self._free_bits)


def _score_table(patterns: list[int], mask: int, weights: Integers) -> Integers:
    """The score, within the mask, of each sum of the patterns."""
    cells = np.flatnonzero(unpack([mask], len(weights)))
    table = np.zeros(1 << len(patterns), np.int16)
    np.add.at(table, walsh.signatures(unpack(patterns, len(weights))[:, cells]), weights[cells])
    return walsh.transform(table)


class _Ranking:
    """A table's higher entries, each packed in a key that sorts by shared bits, then score, then own bits.

    Entries with the same shared bits and score form a bucket. Working on buckets keeps a band cheap on
    striped boards, where one towering score in a table puts the whole of the other table in play.
    """

    def __init__(self, table: Integers, own_at: int, own_bits: int, shared_at: int) -> None:
        self._table, self._own_at, self._shared_at = table, own_at, shared_at
        self.own_bits, self.shared_bits = own_bits, len(table).bit_length() - 1 - own_bits
        self.top = int(table.max())
        self._rank_above(min(self.top - 1, int(1.5 * table[:_CHUNK].std())))  # Most searches need no more.

    def cover(self, score: int) -> None:
        """Make sure that every entry above this score is ranked."""
        if score < self._cutoff and len(self.keys) < len(self._table):
            self._rank_above(-MAX_SCORE - 1)

    def own(self, places: Integers) -> Integers:
        """The own bits of the entries ranked at these places."""
        return self.keys.take(places) & (1 << self.own_bits) - 1

    def _rank_above(self, cutoff: int) -> None:
        self._cutoff, table = cutoff, self._table
        self.keys = keys = np.flatnonzero(table > cutoff)
        for start in range(0, len(keys), _CHUNK):  # In place, as these are the largest arrays of the search.
            entries = keys[start : start + _CHUNK]
            shared = entries >> self._shared_at & (1 << self.shared_bits) - 1
            own = entries >> self._own_at & (1 << self.own_bits) - 1
            entries[:] = (shared << _SCORE_BITS) + table.take(entries) << self.own_bits | own
        keys.sort()
        chunks = (keys[start : start + _CHUNK] >> self.own_bits for start in range(0, len(keys), _CHUNK))
        self.buckets = _distinct(np.concatenate([_distinct(chunk) for chunk in chunks]))
        self.bounds = np.append(keys.searchsorted(self.buckets << self.own_bits), len(keys))


def _distinct(rising: Integers) -> Integers:
    return np.append(rising[:1], rising[1:][rising[1:] != rising[:-1]])


class _Band:
    """The solutions that score above a floor and up to a ceiling in one pair.

    Each bucket on the left meets one run of entries on the right: those with its shared bits and a score
    that brings the sum into the band. The band is all those rectangles, with every choice of free bits.
    """

    def __init__(self, left: _Ranking, right: _Ranking, floor: int, ceiling: int, free_bits: int) -> None:
        self._left, self._right, self._free_bits = left, right, free_bits
        self._shared = left.buckets + MAX_SCORE >> _SCORE_BITS
        scores = left.buckets - (self._shared << _SCORE_BITS)
        wanted = (self._shared << _SCORE_BITS) - scores
        self._run_starts = right.bounds[right.buckets.searchsorted(wanted + floor, "right")]
        run_stops = right.bounds[right.buckets.searchsorted(wanted + ceiling, "right")]
        self._run_lengths = run_stops - self._run_starts
        self._bounds = np.append(0, (np.diff(left.bounds) * self._run_lengths).cumsum())
        self.size = int(self._bounds[-1]) << free_bits

    def solutions(self) -> Iterator[Integers]:
        """Their numbers, a bounded chunk at a time."""
        left, right = self._left, self._right
        for start in range(0, self.size, _CHUNK):
            numbers = np.arange(start, min(start + _CHUNK, self.size))
            places = numbers >> self._free_bits
            buckets = self._bounds.searchsorted(places, "right") - 1
            down, across = np.divmod(places - self._bounds[buckets], self._run_lengths[buckets])
            solutions = numbers & (1 << self._free_bits) - 1
            solutions = solutions << right.own_bits | right.own(self._run_starts[buckets] + across)
            solutions = solutions << left.shared_bits | self._shared[buckets]
            yield solutions << left.own_bits | left.own(left.bounds[buckets] + down)
