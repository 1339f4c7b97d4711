"""The search by four classes, for tables too large to hold: only their peaks are listed.

Call a solution's highest class score a and its second highest b. It scores at most a + 3b, so to beat the
best it needs b > (best - a) / 3: two of its four entries are peaks. Any two classes fix the solution, give
or take a few free patterns. So for each score b from the top down, pair every entry that scores b with the
entries of the other classes that score enough to be its a. Once the highest peak plus 3b cannot beat the
best, the best is proven, provided that no list was cut off above that b.

A pair is first judged by upper bounds on the other two classes. Few pass, and those are counted in full.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations, product, repeat
from random import Random

import numpy as np
from numpy.typing import NDArray

from solver.algebra.bits import split
from solver.model.numbers import Numbers
from solver.search.classes import Classes, sum_of
from solver.search.problem import Budget, Problem, Result
from solver.search.streaming import Peaks
from solver.search.sums import Sums
from solver.search.walsh import Integers

SLOT_BITS = 22
_MAX_CELLS = 2**15  # With distinct signatures. Each takes a few kilobytes while a table is streamed.
_BLOCKS_AT_ONCE = 32
_CHUNK = 2**16
_COUNTED_AT_ONCE = 2**9
_WORK_PER_ENTRY, _WORK_PER_PAIR, _WORK_PER_COUNT, _WORK_PER_CHUNK = 2**3, 2**5, 2**12, 2**18
_STREAMING_SHARE = 0.75


def search(problem: Problem, result: Result, budget: Budget) -> bool:
    """Half the budget is for streaming the tables, and half for pairing their peaks."""
    affordable = budget.left / 2 / _WORK_PER_ENTRY
    if 2 ** (len(problem.quiet) // 2) > affordable:
        return False
    classes = Classes(problem, result)
    # Under most other rules each class has nearly the whole rank, and pairing its entries would be futile.
    promising = 2 ** (len(classes.basis) // 2 + 8)
    if classes.entries > min(affordable, promising) or np.count_nonzero(classes.weights) > _MAX_CELLS:
        return False
    four = [_Class(classes, mask) for mask in classes.masks]
    blocks = max(each.peaks.blocks for each in four)
    with ThreadPoolExecutor(len(four)) as pool:
        for start in range(0, blocks, _BLOCKS_AT_ONCE):  # Short tasks, so that an interrupt need not wait.
            result.report(_STREAMING_SHARE * start / blocks)
            batch = range(start, start + _BLOCKS_AT_ONCE)
            list(pool.map(Peaks.scan, [each.peaks for each in four], repeat(batch)))
    for each in four:
        each.rank()
    return _descend(classes, four, budget.part(budget.left / 2))


class _Class:
    """One class of cells. The bits of an entry's number choose from `basis`."""

    def __init__(self, classes: Classes, mask: int) -> None:
        seen, self.unseen = split(classes.basis, mask)
        self.mask, self.basis = mask, _mixed(seen)
        self._slot_cells = [_pivot(vector, mask) for vector in seen[:SLOT_BITS]]
        self.peaks = Peaks(*classes.cells(mask, self.basis), len(self.basis))

    def rank(self) -> None:
        """List the peaks, and bound every entry by the highest that shares its slot."""
        self.entries, self.scores = self.peaks.ranked()
        self.top = int(self.scores.max(initial=self.peaks.cut))
        self.bounds = np.full(2 ** len(self._slot_cells), self.peaks.cut, np.int32)
        np.maximum.at(self.bounds, self.slots(self.basis)(self.entries), self.scores.astype(np.int32))

    def slots(self, quiet: list[int]) -> Sums:
        """The slot of each sum of the patterns: a hash, made of its bits in a few cells of the class."""
        cells = list(enumerate(self._slot_cells))
        hashes = [sum(1 << bit for bit, cell in cells if pattern & cell) for pattern in quiet]
        return Sums(np.array(hashes, np.intp))


def _mixed(vectors: list[int]) -> list[int]:
    """Each vector plus some of the later ones. That spreads the signatures evenly, which streams faster."""
    random = Random(0)
    return [
        vector ^ sum_of(later for later in vectors[place + 1 :] if random.getrandbits(1))
        for place, vector in enumerate(vectors)
    ]


def _pivot(vector: int, mask: int) -> int:
    inside = vector & mask
    return inside & -inside


class _Patterns:
    """Sums of some patterns, as packed presses and as slots in two classes."""

    def __init__(self, classes: Classes, quiet: list[int], one: _Class, other: _Class) -> None:
        self.count = 2 ** len(quiet)
        self.words = Sums(_words(classes.rows(quiet)), digit_bits=4)
        self.slots = one.slots(quiet), other.slots(quiet)


def _words(rows: Numbers) -> NDArray[np.uint64]:
    return np.packbits(np.pad(rows, [(0, 0), (0, -rows.shape[1] % 64)]), axis=1).view(np.uint64)


class _Pairing:
    """The solutions that score highest in one class and second highest in another.

    A solution is a sum of three parts: one for the first entry, one for the second, and a free one. If the
    classes overlap in rank, some pairs of entries fit no solution. Their sum is then just another solution.
    """

    def __init__(self, classes: Classes, first: _Class, second: _Class, *others: _Class) -> None:
        self._classes, self._known = classes, _words(classes.known[None])
        self._first, self._second, self._others = first, second, others
        seen, free = split(first.unseen, second.mask)
        # Splitting again, backwards, leaves each pattern's pivot cell in that pattern alone.
        own = {_pivot(vector, second.mask): vector for vector in split(reversed(seen), second.mask)[0]}

        def own_part(pattern: int) -> int:
            return sum_of(vector for pivot, vector in own.items() if pattern & pivot)

        self._of_first = _Patterns(classes, [pattern ^ own_part(pattern) for pattern in first.basis], *others)
        self._of_second = _Patterns(classes, [own_part(pattern) for pattern in second.basis], *others)
        self._free = _Patterns(classes, free, *others)

    def visit(self, level: int, least_first: int) -> Iterator[int]:
        """Try the solutions whose second class scores `level`, and yield the work of each chunk."""
        start = self._first.scores.searchsorted(max(least_first, self._classes.best_score - 3 * level + 1))
        firsts, scores = self._first.entries[start:], self._first.scores[start:].astype(np.int32)
        seconds = self._second.entries[slice(*self._second.scores.searchsorted([level, level + 1]))]
        if not len(seconds):
            return
        for left in range(0, len(firsts), _CHUNK):
            part = slice(left, left + _CHUNK)
            for free in range(self._free.count):
                yield from self._cross(firsts[part], scores[part] + level, seconds, np.array([free]))

    def _cross(self, firsts: Integers, scores: Integers, seconds: Integers, free: Integers) -> Iterator[int]:
        across = [slots(firsts) for slots in self._of_first.slots]
        down = [a(seconds) ^ b(free) for a, b in zip(self._of_second.slots, self._free.slots, strict=True)]
        height = _CHUNK // len(firsts)
        for top in range(0, len(seconds), height):
            one, other = (
                each.bounds.take(rows[top : top + height, None] ^ columns)
                for each, rows, columns in zip(self._others, down, across, strict=True)
            )
            hopeful = np.flatnonzero(one + other > self._classes.best_score - scores)
            yield one.size * _WORK_PER_PAIR + _WORK_PER_CHUNK
            for start in range(0, len(hopeful), _COUNTED_AT_ONCE):
                rows, columns = np.divmod(hopeful[start : start + _COUNTED_AT_ONCE], len(firsts))
                pairs = self._of_first.words(firsts[columns]) ^ self._of_second.words(seconds[top + rows])
                self._offer(pairs ^ self._free.words(free) ^ self._known)
                yield len(rows) * _WORK_PER_COUNT

    def _offer(self, solutions: NDArray[np.uint64]) -> None:
        shortest = solutions[np.bitwise_count(solutions).sum(axis=1).argmin()]
        self._classes.result.offer(np.unpackbits(shortest.view(np.uint8), count=len(self._classes.known)))


def _descend(classes: Classes, four: list[_Class], budget: Budget) -> bool:
    pairings = {
        order[:2]: _Pairing(classes, *(four[place] for place in order))
        for order in permutations(range(4))
        if order[2] < order[3]
    }
    top = max(each.top for each in four)
    levels = np.unique(np.concatenate([each.scores for each in four]))[::-1].tolist()
    for level, (first, second) in product(levels, pairings):
        last_level = (classes.best_score - top) // 3
        if level <= last_level:
            break
        share = (top - level) / (top - last_level)
        # Of two classes that tie, the earlier one counts as the higher.
        for work in pairings[first, second].visit(level, level + (first > second)):
            classes.result.report(_STREAMING_SHARE + (1 - _STREAMING_SHARE) * share)
            if not budget.spend(work):
                return False
    cuts = [each.peaks.cut for each in four if len(each.entries) < 2 ** len(each.basis)]
    return all(top + 3 * cut <= classes.best_score for cut in cuts)
