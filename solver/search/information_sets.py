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

from solver.model.numbers import Numbers
from solver.search.echelon import echelon
from solver.search.problem import Budget, Problem, Result
from solver.search.sums import add, combinations
from solver.search.walsh import Integers

_MAX_SETS = 32
_SHORT = 4  # The most presses, on average, in a set of a large board that is worth a try.
_MAX_SET_BYTES = 2**22
_CHUNK_BYTES = 2**18
_WORK_PER_STEP = 2**18
_WORK_PER_SOLUTION, _WORK_PER_CELL = 600, 4
_WORK_PER_LOOK = 2**24  # The quick look that each new set gets.
_COUNTLESS = 2.0**100  # Keeps estimates finite.


def search(problem: Problem, result: Result, budget: Budget, order: Integers | None = None) -> bool:
    """The sets take the cells in this order. The proof is only begun if it seems to fit the budget."""
    budget = budget.part(budget.left)  # To count only what is spent here.
    order = np.arange(problem.cells) if order is None else order
    sets, overlap, needed = _gather(problem, result, budget, order)
    if needed > budget.left:
        return False
    expected = budget.spent + needed
    for place, each in enumerate(sets):
        for work in each.offer_light(result, _limits(result.price, overlap, len(sets))[place]):
            result.report(budget.spent / expected)
            if not budget.spend(work):
                return False
    return True


def search_if_short(problem: Problem, result: Result, budget: Budget) -> bool:
    """For a large board, where even making one set takes long."""
    short = result.price * len(problem.quiet) <= _SHORT * problem.cells
    return short and problem.quiet.size <= _MAX_SET_BYTES and search(problem, result, budget)


def _gather(
    problem: Problem, result: Result, budget: Budget, order: Integers
) -> tuple[list["_Set"], int, float]:
    """The sets for the cheapest proof, the most of them that hold any one cell, and the proof's work.

    Sets are added while that promises a cheaper proof. Each gets a quick look, since the shorter the best
    solution, the less there is to list.
    """
    sets, overlaps, allowed = list[_Set](), list[int](), budget.left
    uses = np.zeros(problem.cells, np.int64)
    while True:
        newest = _Set(problem, result.presses, order[uses[order].argsort(kind="stable")])  # Least used first.
        uses[newest.cells] += 1
        sets.append(newest)
        overlaps.append(int(uses.max()))
        budget.spend(newest.setup + sum(newest.offer_light(result, newest.limit_within(_WORK_PER_LOOK))))
        result.report()
        needed, count = min(
            (sum(map(_Set.work, sets, _limits(result.price, overlap, count))), count)
            for count, overlap in enumerate(overlaps, 1)
        )
        # However many sets there were, one would have to take its share of the presses.
        hopeless = newest.work(result.price * len(newest.cells) // problem.cells - 1) > allowed
        if budget.spent > min(needed, allowed / (16 if hopeless else 2)) or len(sets) == _MAX_SETS:
            return sets[:count], overlaps[count - 1], needed


def _limits(fewest: int, overlap: int, count: int) -> list[int]:
    """How many presses to allow in each set. A solution that passes all these is no shorter than the best."""
    most = (fewest - 1) * overlap
    return [(most - place) // count for place in range(count)]


class _Set:
    """An information set, with the *moves* of each of its cells: the sums of the patterns that it leads.

    A *free* cell has a move to every count of presses, and no other cell's moves disturb it. Where the
    states are not prime there can be other cells too. Each of those is disturbed only by those before it.
    """

    def __init__(self, problem: Problem, known: Numbers, order: Integers) -> None:
        self._prices, states = problem.prices, problem.prices.states
        rows, bases = echelon(problem.quiet[:, order], states)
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
        """About what `offer_light` takes."""
        return float(self._work_by_limit[min(limit, len(self._work_by_limit) - 1)]) if limit >= 0 else 0

    def limit_within(self, work: float) -> int:
        """The highest limit that takes about this much more work than a limit of 0."""
        return int(self._work_by_limit.searchsorted(self.work(0) + work)) - 1

    def offer_light(self, result: Result, limit: int) -> Iterator[int]:
        """Offer each solution with at most so many presses in the set, and yield the work of each step."""
        moves = [self._moves(cell) for cell in self.cells]
        start = self._known
        for cell, own in zip(self.cells[: self._free], moves, strict=False):
            start = min(add(start, own, self._states), key=lambda solution: solution[cell])
        most = _CHUNK_BYTES // len(start) + 1
        # Each entry is a place among the cells, solutions settled before it, and the presses they can spare.
        stack, resting = [(0, start[None], np.array([limit], np.int32))], list[Numbers]()
        while stack or resting:
            if (waiting := sum(map(len, resting))) > most or not stack:
                stack.append((self._free, np.vstack(resting), np.zeros(waiting, np.int32)))
                resting = []
            place, solutions, spare = stack.pop()
            if not len(solutions):
                continue
            if place == len(moves):
                result.offer_rows(solutions)
            elif len(solutions) > most:
                halves = zip(np.array_split(solutions, 2), np.array_split(spare, 2), strict=True)
                stack += [(place, *half) for half in halves]
            else:
                solutions, spare = self._branch(solutions, spare, self.cells[place], moves[place])
                yield _WORK_PER_STEP + len(solutions) * self._work_per_solution
                if place < self._free:  # With no presses to spare, the other free cells stay at 0.
                    resting.append(solutions.compress(spare == 0, axis=0))
                    solutions, spare = solutions.compress(spare > 0, axis=0), spare[spare > 0]
                stack.append((place + 1, solutions, spare))

    def _moves(self, cell: int) -> Numbers:
        rows = self._led[cell]
        bases = tuple(self._bases[row] for row in rows)
        return combinations(np.zeros_like(self._known), self._rows[rows], bases, self._states)

    def _branch(
        self, solutions: Numbers, spare: Integers, cell: int, moves: Numbers
    ) -> tuple[Numbers, Integers]:
        """Make every move that each solution has the presses to spare for."""
        left = spare - self._prices.each(add(solutions[:, cell], moves[:, cell, None], self._states))
        made, parents = np.nonzero(left >= 0)
        return add(solutions.take(parents, axis=0), moves.take(made, axis=0), self._states), left[left >= 0]

    def _listed(self) -> NDArray[np.float64]:
        """For each limit, about how many solutions all the steps of `offer_light` write out."""
        ways = np.zeros(len(self.cells) * (self._states - 1) + 1)  # The choices so far, by their presses.
        ways[0], listed = 1, np.zeros(len(ways))
        for place, options in enumerate(self._options):
            resting = ways if place < self._free else 0
            chances = np.bincount(self._prices.table) * options / self._states  # The moves of each price.
            ways = np.convolve(ways, chances)[: len(ways)].clip(max=_COUNTLESS)
            listed += ways.cumsum() - resting
        return listed
