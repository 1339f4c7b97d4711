"""Proving a short solution shortest, after Brouwer and Zimmermann.

The cells that lead an echelon are an *information set*: their presses fix the solution. Take several such
sets, with no cell in more than c of them. A solution of w presses has at most c·w in all the sets together,
so one of the t sets holds at most c·w/t. Listing the solutions that are this light in each set therefore
lists every solution of w presses or fewer.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import prod

import numpy as np
from numpy.typing import NDArray

from solver.model.numbers import Grid
from solver.search.echelon import echelon
from solver.search.effort import Watch
from solver.search.exhaustive import add, combinations
from solver.search.prices import Prices
from solver.search.walsh import Integers

_MAX_SETS = 32
_CHUNK_BYTES = 2**18
# Work is counted in the same unit as the trellis's.
_WORK_PER_STEP = 2**18
_WORK_PER_SOLUTION, _WORK_PER_CELL = 600, 4
_WORK_PER_LOOK = 2**24
_COUNTLESS = 2.0**100  # Keeps estimates finite.


def search(best: Grid, quiet: Grid, prices: Prices, budget: float, watch: Watch) -> tuple[Grid, bool, float]:
    """The shortest solution found, whether nothing shorter exists, and the work spent.

    Sets are added while that promises a cheaper proof. Each gets a quick look, since the shorter the best
    solution, the less there is to list. The proof is only begun if it seems to fit the budget.
    """
    sets, overlaps, spent = list[_Set](), list[int](), 0.0
    uses = np.zeros(len(best), np.int64)
    while True:
        newest = _Set(best, quiet, prices, uses.argsort(kind="stable"))  # The least used cells first.
        uses[newest.cells] += 1
        sets.append(newest)
        overlaps.append(int(uses.max()))
        spent += newest.setup
        for work, solutions in newest.light_solutions(newest.limit_within(_WORK_PER_LOOK)):
            best, spent = _shorter(best, solutions, prices), spent + work
        watch(0, best)
        needed, count = min(
            (sum(map(_Set.work, sets, _limits(prices.total(best), overlap, count))), count)
            for count, overlap in enumerate(overlaps, 1)
        )
        # However many sets there were, one would have to take its share of the presses.
        hopeless = newest.work(prices.total(best) * len(newest.cells) // len(best) - 1) > budget
        if spent > min(needed, budget / (16 if hopeless else 2)) or len(sets) == _MAX_SETS:
            break
    if spent + needed > budget:
        return best, False, spent
    expected = spent + needed
    for place, each in enumerate(sets[:count]):
        for work, solutions in each.light_solutions(
            _limits(prices.total(best), overlaps[count - 1], count)[place]
        ):
            best, spent = _shorter(best, solutions, prices), spent + work
            watch(min(spent / expected, 1), best)
            if spent > budget:
                return best, False, spent
    return best, True, spent


def _limits(fewest: int, overlap: int, count: int) -> list[int]:
    """How many presses to allow in each set. A solution that passes all these is no shorter than the best."""
    most = (fewest - 1) * overlap
    return [(most - place) // count for place in range(count)]


def _shorter(best: Grid, solutions: Grid, prices: Prices) -> Grid:
    counts = prices.each(solutions).sum(axis=1, dtype=np.uint32)
    return solutions[counts.argmin()] if len(counts) and counts.min() < prices.total(best) else best


class _Set:
    """An information set, with the *moves* of each of its cells: the sums of the patterns that it leads.

    A *free* cell has a move to every count of presses, and no other cell's moves disturb it. Where the
    states are not prime there can be other cells too. Each of those is disturbed only by those before it.
    """

    def __init__(self, known: Grid, quiet: Grid, prices: Prices, order: Integers) -> None:
        self._prices, states = prices, prices.states
        rows, bases = echelon(quiet[:, order], states)
        leads, rows = order[(rows != 0).argmax(axis=1)], rows[:, order.argsort()]
        self._states, self._known, self._rows, self._bases = states, known, rows, bases
        led = defaultdict(list)  # The patterns that each cell leads.
        for row, cell in enumerate(leads.tolist()):
            led[cell].append(row)
        options = {cell: prod(bases[row] for row in group) for cell, group in led.items()}
        self.cells = sorted(led, key=lambda cell: options[cell] < states)
        self._led, self._options = led, [options[cell] for cell in self.cells]
        self._free = self._options.count(states)
        self.setup = len(rows) * (_WORK_PER_STEP + rows.size)
        self._work_per_solution = _WORK_PER_SOLUTION + _WORK_PER_CELL * len(known)
        self._work_by_limit = len(self.cells) * _WORK_PER_STEP + self._listed() * self._work_per_solution

    def work(self, limit: int) -> float:
        """About what `light_solutions` takes."""
        return float(self._work_by_limit[min(limit, len(self._work_by_limit) - 1)]) if limit >= 0 else 0

    def limit_within(self, work: float) -> int:
        """The highest limit that takes about this much more work than a limit of 0."""
        return int(self._work_by_limit.searchsorted(self.work(0) + work)) - 1

    def light_solutions(self, limit: int) -> Iterator[tuple[int, Grid]]:
        """Each solution with at most so many presses in the set, in chunks, with the work of each step."""
        moves = [self._moves(cell) for cell in self.cells]
        start = self._known
        for cell, own in zip(self.cells[: self._free], moves, strict=False):
            start = min(add(start, own, self._states), key=lambda solution: solution[cell])
        most, nothing = _CHUNK_BYTES // len(start) + 1, start[None][:0]
        # Each entry is a place among the cells, solutions settled before it, and the presses they can spare.
        stack, resting = [(0, start[None], np.array([limit], np.int32))], list[Grid]()
        while stack or resting:
            if (waiting := sum(map(len, resting))) > most or not stack:
                stack.append((self._free, np.vstack(resting), np.zeros(waiting, np.int32)))
                resting = []
            place, solutions, spare = stack.pop()
            if place == len(moves):
                yield 0, solutions
            elif len(solutions) > most:
                halves = zip(np.array_split(solutions, 2), np.array_split(spare, 2), strict=True)
                stack += [(place, *half) for half in halves]
            elif len(solutions):
                solutions, spare = self._branch(solutions, spare, self.cells[place], moves[place])
                yield _WORK_PER_STEP + len(solutions) * self._work_per_solution, nothing
                if place < self._free:  # With no presses to spare, the other free cells stay at 0.
                    resting.append(solutions.compress(spare == 0, axis=0))
                    solutions, spare = solutions.compress(spare > 0, axis=0), spare[spare > 0]
                stack.append((place + 1, solutions, spare))

    def _moves(self, cell: int) -> Grid:
        rows = self._led[cell]
        bases = tuple(self._bases[row] for row in rows)
        return combinations(np.zeros_like(self._known), self._rows[rows], bases, self._states)

    def _branch(self, solutions: Grid, spare: Integers, cell: int, moves: Grid) -> tuple[Grid, Integers]:
        """Make every move that each solution has the presses to spare for."""
        left = spare - self._prices.each(add(solutions[:, cell], moves[:, cell, None], self._states))
        made, parents = np.nonzero(left >= 0)
        return add(solutions.take(parents, axis=0), moves.take(made, axis=0), self._states), left[left >= 0]

    def _listed(self) -> NDArray[np.float64]:
        """For each limit, about how many solutions all the steps of `light_solutions` write out."""
        ways = np.zeros(len(self.cells) * (self._states - 1) + 1)  # The choices so far, by their presses.
        ways[0], listed = 1, np.zeros(len(ways))
        for place, options in enumerate(self._options):
            resting = ways if place < self._free else 0
            chances = np.bincount(self._prices.table) * options / self._states  # The moves of each price.
            ways = np.convolve(ways, chances)[: len(ways)].clip(max=_COUNTLESS)
            listed += ways.cumsum() - resting
        return listed
