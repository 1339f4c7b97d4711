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
from functools import reduce
from itertools import permutations, product, repeat
from operator import xor
from random import Random

import numpy as np
from numpy.typing import NDArray

from solver.algebra.bits import pack, split, unpack
from solver.model.numbers import Grid
from solver.search import classes, walsh
from solver.search.effort import Watch
from solver.search.streaming import Peaks
from solver.search.sums import Sums
from solver.search.walsh import Integers

MAX_ENTRIES = 2**37
MAX_VISITS = 2**35
SLOT_BITS = 22
_MAX_CELLS = 2**15  # With distinct signatures. Each takes a few kilobytes while a table is streamed.
_BLOCKS_AT_ONCE = 32
_CHUNK = 2**16
_COUNTED_AT_ONCE = 2**9
_VISITS_PER_CHUNK, _VISITS_PER_COUNT = 2**13, 2**7  # What else the budget is charged for.
_STREAMING_SHARE = 0.75


def search(known: Grid, quiet: Grid, width: int, watch: Watch) -> tuple[Grid, bool]:
    """The shortest solution found within the budget, and whether nothing shorter exists."""
    if 2 ** (len(quiet) // 2) > MAX_ENTRIES:
        return known, False
    weights = classes.merged_signs(known, quiet) * quiet.any(axis=0)  # A constant would skew a class.
    masks = classes.masks(weights, width)
    basis, _ = split(pack(quiet), sum(masks))
    entries = sum(2 ** len(split(basis, mask)[0]) for mask in masks)
    # Under most other rules each class has nearly the whole rank, and pairing its entries would be futile.
    if entries > min(MAX_ENTRIES, 2 ** (len(basis) // 2 + 8)) or np.count_nonzero(weights) > _MAX_CELLS:
        return known, False
    four = [_Class(basis, mask, weights) for mask in masks]
    blocks = max(each.peaks.blocks for each in four)
    with ThreadPoolExecutor(len(four)) as pool:
        for start in range(0, blocks, _BLOCKS_AT_ONCE):  # Short tasks, so that an interrupt need not wait.
            watch(_STREAMING_SHARE * start / blocks, known)
            batch = range(start, start + _BLOCKS_AT_ONCE)
            list(pool.map(Peaks.scan, [each.peaks for each in four], repeat(batch)))
    for each in four:
        each.rank()
    return _descend(four, _Best(known, int(weights.sum())), watch)


class _Class:
    """One class of cells. The bits of an entry's number choose from `basis`."""

    def __init__(self, quiet: list[int], mask: int, weights: Integers) -> None:
        self.mask, self.size = mask, len(weights)
        seen, self.unseen = split(quiet, mask)
        self.basis = _mixed(seen)
        self._slot_cells = [_pivot(vector, mask) for vector in seen[:SLOT_BITS]]
        cells = np.flatnonzero(unpack([mask], self.size))
        signatures = walsh.signatures(unpack(self.basis, self.size)[:, cells])
        self.peaks = Peaks(signatures, weights[cells], len(self.basis))

    def rank(self) -> None:
        """List the peaks, and bound every entry by the highest that shares its slot."""
        self.entries, self.scores = self.peaks.ranked()
        self.top = int(self.scores.max(initial=self.peaks.cut))
        self.bounds = np.full(2 ** len(self._slot_cells), self.peaks.cut, np.int32)
        np.maximum.at(self.bounds, self.slots(self.basis)(self.entries), self.scores.astype(np.int32))

    def slots(self, quiet: list[int]) -> Sums:
        """The slot of each sum of the patterns: a hash, made of its bits in a few cells of the class."""
        cells = list(enumerate(self._slot_cells))
        hashes = [sum(1 << bit for bit, cell in cells if quiet_pattern & cell) for quiet_pattern in quiet]
        return Sums(np.array(hashes, np.intp))


def _mixed(vectors: list[int]) -> list[int]:
    """Each vector plus some of the later ones. That spreads the signatures evenly, which streams faster."""
    random = Random(0)
    return [
        reduce(xor, (later for later in vectors[place + 1 :] if random.getrandbits(1)), vector)
        for place, vector in enumerate(vectors)
    ]


def _pivot(vector: int, mask: int) -> int:
    inside = vector & mask
    return inside & -inside


class _Patterns:
    """Sums of some patterns, as packed presses and as slots in two classes."""

    def __init__(self, quiet: list[int], one: _Class, other: _Class) -> None:
        self.count = 2 ** len(quiet)
        self.words = Sums(_words(unpack(quiet, one.size)), digit_bits=4)
        self.slots = one.slots(quiet), other.slots(quiet)


def _words(rows: Grid) -> NDArray[np.uint64]:
    return np.packbits(np.pad(rows, [(0, 0), (0, -rows.shape[1] % 64)]), axis=1).view(np.uint64)


class _Best:
    """The shortest solution seen, and its score."""

    def __init__(self, known: Grid, score: int) -> None:
        self.presses, self.score = known, score
        self._known = _words(known[None])

    def offer(self, quiet: NDArray[np.uint64]) -> None:
        """Count the presses of the known solution plus each of these."""
        solutions = quiet ^ self._known
        counts = np.bitwise_count(solutions).sum(axis=1)
        if (saved := int(self.presses.sum()) - int(counts.min())) > 0:
            self.presses = np.unpackbits(solutions[counts.argmin()].view(np.uint8), count=len(self.presses))
            self.score += 2 * saved


class _Pairing:
    """The solutions that score highest in one class and second highest in another.

    A solution is a sum of three parts: one for the first entry, one for the second, and a free one. If the
    classes overlap in rank, some pairs of entries fit no solution. Their sum is then just another solution.
    """

    def __init__(self, first: _Class, second: _Class, others: list[_Class]) -> None:
        self._first, self._second, self._others = first, second, others
        seen, free = split(first.unseen, second.mask)
        # Splitting again, backwards, leaves each pattern's pivot cell in that pattern alone.
        own = {_pivot(vector, second.mask): vector for vector in split(reversed(seen), second.mask)[0]}

        def own_part(quiet_pattern: int) -> int:
            return reduce(xor, (vector for pivot, vector in own.items() if quiet_pattern & pivot), 0)

        self._of_first = _Patterns(
            [quiet_pattern ^ own_part(quiet_pattern) for quiet_pattern in first.basis], *others
        )
        self._of_second = _Patterns([own_part(quiet_pattern) for quiet_pattern in second.basis], *others)
        self._free = _Patterns(free, *others)

    def visit(self, level: int, least_first: int, best: _Best) -> Iterator[int]:
        """Try the solutions whose second class scores `level`, and yield the work of each chunk."""
        start = self._first.scores.searchsorted(max(least_first, best.score - 3 * level + 1))
        firsts, scores = self._first.entries[start:], self._first.scores[start:].astype(np.int32)
        seconds = self._second.entries[slice(*self._second.scores.searchsorted([level, level + 1]))]
        if not len(seconds):
            return
        for left in range(0, len(firsts), _CHUNK):
            part = slice(left, left + _CHUNK)
            for free in range(self._free.count):
                yield from self._cross(firsts[part], scores[part] + level, seconds, np.array([free]), best)

    def _cross(
        self, firsts: Integers, scores: Integers, seconds: Integers, free: Integers, best: _Best
    ) -> Iterator[int]:
        across = [slots(firsts) for slots in self._of_first.slots]
        down = [a(seconds) ^ b(free) for a, b in zip(self._of_second.slots, self._free.slots, strict=True)]
        height = _CHUNK // len(firsts)
        for top in range(0, len(seconds), height):
            one, other = (
                each.bounds.take(rows[top : top + height, None] ^ columns)
                for each, rows, columns in zip(self._others, down, across, strict=True)
            )
            hopeful = np.flatnonzero(one + other > best.score - scores)
            yield one.size + _VISITS_PER_CHUNK
            for start in range(0, len(hopeful), _COUNTED_AT_ONCE):
                rows, columns = np.divmod(hopeful[start : start + _COUNTED_AT_ONCE], len(firsts))
                pairs = self._of_first.words(firsts[columns]) ^ self._of_second.words(seconds[top + rows])
                best.offer(pairs ^ self._free.words(free))
                yield len(rows) * _VISITS_PER_COUNT


def _descend(four: list[_Class], best: _Best, watch: Watch) -> tuple[Grid, bool]:
    pairings = {
        (first, second): _Pairing(four[first], four[second], [four[other] for other in others])
        for first, second, *others in permutations(range(4))
        if others == sorted(others)
    }
    top = max(each.top for each in four)
    levels = np.unique(np.concatenate([each.scores for each in four]))[::-1].tolist()
    budget = MAX_VISITS
    for level, (first, second) in product(levels, pairings):
        last_level = (best.score - top) // 3
        if level <= last_level:
            break
        share = (top - level) / (top - last_level)
        # Of two classes that tie, the earlier one counts as the higher.
        for work in pairings[first, second].visit(level, level + (first > second), best):
            watch(_STREAMING_SHARE + (1 - _STREAMING_SHARE) * share, best.presses)
            if (budget := budget - work) < 0:
                return best.presses, False
    cuts = [each.peaks.cut for each in four if len(each.entries) < 2 ** len(each.basis)]
    return best.presses, all(top + 3 * cut <= best.score for cut in cuts)
