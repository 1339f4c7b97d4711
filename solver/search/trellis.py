"""The fewest presses by dynamic programming along the cells.

A pattern is *open* from its first cell to its last. The sweep keeps a table with an axis for each open
pattern: the fewest presses in the cells passed, for each choice of how often to add those patterns. When a
pattern closes it can affect nothing more, so only its best choice is kept. Once the patterns' spans are as
short as they can be, the table is small if there are few patterns, or few lights, or only local links.

If the table would still be too large, the longest patterns are held fixed, and each choice of them is swept.
"""

from functools import lru_cache
from itertools import product
from math import gcd, prod

import numpy as np

from solver.model.numbers import Numbers
from solver.search.echelon import shortest_spans
from solver.search.problem import Budget, Problem, Result
from solver.search.walsh import Integers

MAX_TABLE = 2**22
_MAX_TABLE_BY_CELLS = 2**27  # The longer the sweep, the less a large table saves over holding patterns.
_CACHED_TABLE = 2**20  # Larger tables leave the processor's cache, and an entry costs about double.
_WORK_PER_STEP = 2**17  # What NumPy's calls for one cell cost.
_WORK_PER_AXIS = 10  # What opening and closing a pattern cost for each entry.
_MAX_CLOSED = 2**26  # Entries, over all closings. The way back keeps a byte for at most half of them.
_MAX_SWEEPS = 2**40
_RUN = 2**8  # The shortest row that NumPy adds at full speed.


class Trellis:
    """A sweep over the cells in the order given, and the `work` that it would take."""

    def __init__(self, problem: Problem, order: Integers) -> None:
        self.order = order
        self._states = states = problem.prices.states
        columns, column_of, factors = _distinct_columns(problem.quiet[:, order], states)
        self._column_of, self._factors = column_of[order.argsort()], factors[order.argsort()]
        self._quiet, self._bases = shortest_spans(columns, states)
        touched = self._quiet != 0
        self._opens = touched.argmax(axis=1)
        self._closes = touched.shape[1] - 1 - touched[:, ::-1].argmax(axis=1)
        self.work, self._held = self._plan()

    def search(self, problem: Problem, result: Result, budget: Budget) -> bool:
        """Sweep, if all of that fits the budget."""
        if self.work > budget.left:
            return False
        budget.spend(self.work)
        known, states = result.presses, self._states

        def presses(added: Integers) -> Numbers:
            return ((known + added * self._factors) % states).astype(np.uint8)

        # The price of a column's cells, by what the patterns add to the column.
        costs = np.zeros((self._quiet.shape[1], states), np.int16)
        np.add.at(costs, self._column_of, problem.prices.each(presses(np.arange(states)[:, None])).T)
        choices = [range(self._bases[pattern]) for pattern in self._held]
        for done, held in enumerate(product(*choices)):
            result.report(done / prod(map(len, choices)))
            times = np.zeros(len(self._quiet), np.int64)
            times[self._held] = held
            self._sweep(costs, times)
            result.offer(presses((times @ self._quiet)[self._column_of]))
        return True

    def _plan(self) -> tuple[float, list[int]]:
        """The least work within the memory allowed, and the patterns to hold fixed for it."""
        longest_first = np.argsort(self._opens - self._closes, kind="stable")
        cells = np.arange(self._quiet.shape[1])
        is_open = (self._opens[:, None] <= cells) & (cells <= self._closes[:, None])
        bits = np.log2(self._bases)
        table_bits, sweeps = bits @ is_open, 1.0
        largest, plans = min(MAX_TABLE, _MAX_TABLE_BY_CELLS // len(self._column_of)), []
        for count in range(len(longest_first) + 1):
            if count:
                table_bits -= bits[longest_first[count - 1]] * is_open[longest_first[count - 1]]
                sweeps *= self._bases[longest_first[count - 1]]
            if sweeps > _MAX_SWEEPS:
                break
            sizes = 2 ** np.minimum(table_bits, 64)
            closing = sizes[self._closes[longest_first[count:]]]
            if round(sizes.max()) <= largest and closing.sum() <= _MAX_CLOSED:
                per_entry = 2 if sizes.max() > _CACHED_TABLE else 1
                entries, steps = sizes.sum() + _WORK_PER_AXIS * closing.sum(), len(cells) + len(closing)
                work = sweeps * (per_entry * entries + _WORK_PER_STEP * steps)
                plans.append((work, longest_first[:count].tolist()))
        return min(plans, default=(np.inf, []))

    def _sweep(self, costs: Integers, times: Integers) -> None:
        """Fill in how often to add each pattern that is not held."""
        states, bases = self._states, self._bases
        sums = np.add.outer(np.arange(states), np.arange(states)) % states
        shifts = times @ self._quiet
        waiting = [pattern for pattern in reversed(range(len(bases))) if pattern not in self._held]
        opens, closes = self._opens.tolist(), self._closes.tolist()
        table, axes, way_back = np.zeros(1, np.int16), list[int](), []
        for cell, column in enumerate(self._quiet.T):
            while waiting and opens[waiting[-1]] == cell:
                axes.insert(0, waiting.pop())
                table = np.tile(table, bases[axes[0]])
            # An entry's presses depend on a sum over its outer axes and one over its inner axes.
            outer, inner = _coordinates(tuple(bases[axis] for axis in axes))
            steps = column[axes].astype(np.int64)
            down, across = outer @ steps[: outer.shape[1]] + shifts[cell], inner @ steps[outer.shape[1] :]
            table += costs[cell][sums].take(across % states, axis=1).take(down % states, axis=0).ravel()
            for axis in [axis for axis in axes if closes[axis] == cell]:
                cut = _cut(tuple(bases[other] for other in axes))
                if axes.index(axis) >= cut:  # NumPy is quick on long runs, so bring the inner axes out.
                    table = table.reshape(prod(bases[other] for other in axes[:cut]), -1).T.ravel()
                    axes = axes[cut:] + axes[:cut]
                before = prod(bases[earlier] for earlier in axes[: axes.index(axis)])
                table, choices = _least(table.reshape(before, bases[axis], -1).swapaxes(0, 1))
                axes.remove(axis)
                way_back.append((axis, axes.copy(), choices.reshape([bases[other] for other in axes])))
        for axis, others, choices in reversed(way_back):
            times[axis] = choices[tuple(times[others])]


def _least(options: Integers) -> tuple[Integers, Numbers]:
    """The minimum along the first axis, and where it lies. NumPy's own `argmin` is slow on short axes."""
    least, choices = options[0].copy(), np.zeros(options.shape[1:], np.uint8)
    for choice, option in enumerate(options[1:], 1):
        np.maximum(choices, (option < least) * np.uint8(choice), out=choices)
        np.minimum(least, option, out=least)
    return least.ravel(), choices


def _cut(shape: tuple[int, ...]) -> int:
    """Where the inner axes start, for a table to be seen as a matrix of long rows."""
    run = max(_RUN, prod(shape) ** 0.5 / 2)
    return next((cut for cut in reversed(range(len(shape))) if prod(shape[cut:]) >= run), 0)


@lru_cache(maxsize=32)
def _coordinates(shape: tuple[int, ...]) -> tuple[Numbers, Numbers]:
    """The coordinates of each row and of each column in that matrix."""
    cut = _cut(shape)
    outer, inner = (
        np.indices(part, np.uint8).reshape(len(part), prod(part)).T for part in (shape[:cut], shape[cut:])
    )
    return outer, inner


def _distinct_columns(quiet: Numbers, states: int) -> tuple[Numbers, Integers, Integers]:
    """Cells that the patterns move alike, up to a factor, are swept as one column.

    Gives those columns, and each cell's column and factor.
    """
    units = [unit for unit in range(states) if gcd(unit, states) == 1]
    scaled = [np.ascontiguousarray(quiet.T * unit % states) for unit in units]
    numbers: dict[bytes, int] = {}
    column_of, factors = [], []
    for versions in zip(*scaled, strict=True):
        column, unit = min(zip(map(bytes, versions), units, strict=True))
        column_of.append(numbers.setdefault(column, len(numbers)))
        factors.append(pow(unit, -1, states))
    columns = np.frombuffer(b"".join(numbers), np.uint8).reshape(len(numbers), -1).T
    return columns, np.array(column_of), np.array(factors)
