"""Two classes of cells, and the solutions in falling order of what those two score."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from solver.algebra.bits import split
from solver.search import walsh
from solver.search.classes import Classes, sum_of
from solver.search.walsh import Integers

MAX_SCORE = 2**15 - 1  # Tables hold 16 bits an entry.
_SCORE_BITS = 18  # Room for any sum or difference of three scores.
_SCORE_OFFSET = 2 ** (_SCORE_BITS - 1)  # Makes them all positive.
_CHUNK = 2**14


class _Field(NamedTuple):
    """A run of bits within a number."""

    start: int
    size: int

    def of(self, numbers: Integers) -> Integers:
        """Its value in each of these numbers."""
        return (numbers >> self.start if self.start else numbers) & ((1 << self.size) - 1)


def _joined(high: Integers, low: Integers, low_bits: int) -> Integers:
    """The bits of one number, followed by those of another."""
    return (high << low_bits) | low


class Pair:
    """Two classes, with the patterns recombined to suit them.

    A solution is a number whose bits choose from `basis`. From the lowest up, those patterns touch the
    first class only, both, the second only, and neither. So each table is indexed by one run of bits.
    """

    def __init__(self, classes: Classes, first: int, second: int) -> None:
        seen, free = split(classes.basis, first | second)
        only_first, only_second = split(seen, second)[1], split(seen, first)[1]
        own = only_first + only_second
        shared = split(own + seen, first | second)[0][len(own) :]
        self.basis = only_first + shared + only_second + free
        first_bits, shared_bits, second_bits = len(only_first), len(shared), len(only_second)
        self._first_index = _Field(0, first_bits + shared_bits)
        self._second_index = _Field(first_bits, shared_bits + second_bits)
        self._first = _score_table(classes, first, only_first + shared)
        self._second = _score_table(classes, second, shared + only_second)
        self._left = _Ranking(self._first, own=_Field(0, first_bits), shared=_Field(first_bits, shared_bits))
        self._right = _Ranking(
            self._second, own=_Field(shared_bits, second_bits), shared=_Field(0, shared_bits)
        )
        self._free_bits = len(free)
        # A sixth of a standard deviation makes each band about twice the last. Scores differ by even steps.
        deviation = np.linalg.norm(classes.weights * classes.rows([first | second])[0])
        self._band_width = 2 * max(1, round(deviation / 12))
        # No solution outside the bands already visited scores more than this here.
        self.ceiling = self._left.top + self._right.top
        self.band = self._next_band()

    def score(self, solutions: Integers) -> Integers:
        """What the two classes add to each solution's score."""
        first = self._first.take(self._first_index.of(solutions))
        return first + self._second.take(self._second_index.of(solutions))

    def pattern(self, solution: int) -> int:
        """The presses by which a solution differs from the known one."""
        return sum_of(pattern for bit, pattern in enumerate(self.basis) if solution >> bit & 1)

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


def _score_table(classes: Classes, mask: int, basis: list[int]) -> Integers:
    """The score, within the mask, of each sum of the basis."""
    signatures, weights = classes.cells(mask, basis)
    table = np.zeros(1 << len(basis), np.int16)
    np.add.at(table, signatures, weights.astype(np.int16))
    return walsh.transform(table)


class _Ranking:
    """A table's higher entries, sorted by shared bits, then score, then own bits.

    Entries with the same shared bits and score form a bucket. Working on buckets keeps a band cheap on
    striped boards, where one towering score in a table puts the whole of the other table in play.
    """

    def __init__(self, table: Integers, own: _Field, shared: _Field) -> None:
        self._table, self.own, self.shared = table, own, shared
        self.top = int(table.max())
        self._rank_above(min(self.top - 1, int(1.5 * table[:_CHUNK].std())))  # Most searches need no more.

    def cover(self, score: int) -> None:
        """Make sure that every entry above this score is ranked."""
        if score < self._cutoff and len(self._keys) < len(self._table):
            self._rank_above(-MAX_SCORE - 1)

    def own_bits(self, places: Integers) -> Integers:
        """The own bits of the entries ranked at these places."""
        return _Field(0, self.own.size).of(self._keys.take(places))

    def place_after(self, shared: Integers, scores: Integers) -> Integers:
        """Where the entries with these shared bits start to score more than these scores."""
        return self.bounds[self.buckets.searchsorted(_bucket(shared, scores), "right")]

    def _rank_above(self, cutoff: int) -> None:
        """Sort one number for each entry, its key: the entry's bucket followed by its own bits."""
        self._cutoff = cutoff
        self._keys = keys = np.flatnonzero(self._table > cutoff)
        chunks = [keys[start : start + _CHUNK] for start in range(0, len(keys), _CHUNK)]
        for entries in chunks:  # In place, as these are the largest arrays of the search.
            buckets = _bucket(self.shared.of(entries), self._table.take(entries))
            entries[:] = _joined(buckets, self.own.of(entries), self.own.size)
        keys.sort()
        self.buckets = _distinct(np.concatenate([_distinct(chunk >> self.own.size) for chunk in chunks]))
        self.bounds = np.append(keys.searchsorted(self.buckets << self.own.size), len(keys))


def _bucket(shared: Integers, scores: Integers) -> Integers:
    """One number that sorts by shared bits, then by score."""
    return _joined(shared, np.add(scores, _SCORE_OFFSET, dtype=np.int64), _SCORE_BITS)


def _shared_and_scores(buckets: Integers) -> tuple[Integers, Integers]:
    """The inverse of `_bucket`."""
    return buckets >> _SCORE_BITS, _Field(0, _SCORE_BITS).of(buckets) - _SCORE_OFFSET


def _distinct(rising: Integers) -> Integers:
    return np.append(rising[:1], rising[1:][rising[1:] != rising[:-1]])


class _Band:
    """The solutions that score above a floor and up to a ceiling in one pair.

    Each bucket on the left meets one run of entries on the right: those with its shared bits and a score
    that brings the sum into the band. The band is all those rectangles, with every choice of free bits.
    """

    def __init__(self, left: _Ranking, right: _Ranking, floor: int, ceiling: int, free_bits: int) -> None:
        self._left, self._right, self._free_bits = left, right, free_bits
        self._shared, scores = _shared_and_scores(left.buckets)
        self._run_starts = right.place_after(self._shared, floor - scores)
        self._run_lengths = right.place_after(self._shared, ceiling - scores) - self._run_starts
        self._bounds = np.append(0, (np.diff(left.bounds) * self._run_lengths).cumsum())
        self.size = int(self._bounds[-1]) << free_bits

    def solutions(self) -> Iterator[Integers]:
        """Their numbers, a bounded chunk at a time."""
        left, right = self._left, self._right
        for start in range(0, self.size, _CHUNK):
            numbers = np.arange(start, min(start + _CHUNK, self.size))
            places, free = numbers >> self._free_bits, _Field(0, self._free_bits).of(numbers)
            buckets = self._bounds.searchsorted(places, "right") - 1
            down, across = np.divmod(places - self._bounds[buckets], self._run_lengths[buckets])
            solutions = _joined(free, right.own_bits(self._run_starts[buckets] + across), right.own.size)
            solutions = _joined(solutions, self._shared[buckets], left.shared.size)
            yield _joined(solutions, left.own_bits(left.bounds[buckets] + down), left.own.size)
