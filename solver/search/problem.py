"""What every method shares: the problem, the result so far and the budget."""

from collections.abc import Callable, Iterable
from math import inf, prod
from time import monotonic
from typing import NamedTuple

from solver.model.numbers import Numbers
from solver.search.prices import Prices

_SECONDS_BETWEEN_REPORTS = 0.1

# Called with the share of the work that is done, from 0 to 1, and the best presses so far.
Watch = Callable[[float, Numbers], None]


class Problem(NamedTuple):
    """What may be added to a solution to get another, and what presses cost."""

    quiet: Numbers  # A row for each pattern, and a column for each cell.
    orders: tuple[int, ...]  # Adding each pattern fewer times than its order reaches every solution.
    prices: Prices
    width: int  # Of the grid that the cells fill.

    @property
    def cells(self) -> int:
        return int(self.quiet.shape[1])

    @property
    def complete(self) -> bool:
        """Whether all the patterns are written out. Those of a huge board are not, so nothing is proven."""
        return len(self.quiet) == len(self.orders)

    @property
    def total(self) -> int:
        """How many sums of the patterns there are."""
        return prod(self.orders)


class Result:
    """The shortest solution so far. A watch hears of each gain at once, so a search cut short loses none."""

    def __init__(self, known: Numbers, prices: Prices, watch: Watch | None = None) -> None:
        self.presses, self.price = known, prices.total(known)
        self.proven = False  # Nothing shorter exists.
        self._prices, self.watch = prices, watch
        self._share = self._due = 0.0

    def offer(self, presses: Numbers) -> None:
        """Keep this solution if it is shorter."""
        if (price := self._prices.total(presses)) < self.price:
            self.presses, self.price, self._due = presses.copy(), price, 0
            self.report()

    def offer_rows(self, solutions: Numbers) -> None:
        """The same for many."""
        totals = self._prices.totals(solutions)
        if totals[shortest := totals.argmin()] < self.price:
            self.offer(solutions[shortest])

    def report(self, share: float = 0) -> None:
        """Tell the watch how far the work has come: a few times a second, and never a step back."""
        if self.watch and monotonic() >= self._due:
            self._share = max(self._share, min(share, 1))
            self.watch(self._share, self.presses)
            self._due = monotonic() + _SECONDS_BETWEEN_REPORTS


class Budget:
    """Work that may still be done. It is counted, not timed, so that answers repeat.

    The unit is one addition in a large NumPy table, of which a core does several billion a second.
    """

    def __init__(self, work: float = inf, whole: "Budget | None" = None) -> None:
        self.spent, self._work, self._whole = 0.0, work, whole

    @property
    def left(self) -> float:
        return min(self._work - self.spent, self._whole.left if self._whole else inf)

    def part(self, work: float) -> "Budget":
        """At most so much of this budget. What the part spends, the whole spends too."""
        return Budget(work, self)

    def spend(self, work: float) -> bool:
        """Count work, and say whether it fitted."""
        self.spent += work
        return (not self._whole or self._whole.spend(work)) and self.spent <= self._work


class Method(NamedTuple):
    """A way to search. It offers solutions to the result, and returns whether the result is then proven."""

    search: Callable[[Problem, Result, Budget], bool]
    applies: bool
    budget: Budget


def run(methods: Iterable[Method], problem: Problem, result: Result) -> None:
    """Take the methods in order, until one gives a proof."""
    for search, applies, budget in methods:
        if applies and budget.left > 0 and search(problem, result, budget):
            result.proven = True
            return
