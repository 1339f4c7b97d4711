"""How hard to search, and who is told how it goes. Budgets count work, not seconds, so answers repeat."""

from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from solver.model.numbers import Grid
from solver.search.prices import Prices

_SECONDS_BETWEEN_CALLS = 0.1


class Effort(NamedTuple):
    """The budgets of one search."""

    work: float  # Entries of the trellis's tables, or other work that takes as long.
    steps: int  # Of wandering.
    bits: int  # The patterns in each exact search of a large board's subspaces.


ORDINARY = Effort(work=2**30, steps=600, bits=18)
THOROUGH = Effort(work=2**41, steps=60_000, bits=23)

# Called with the share of the work that is done, from 0 to 1, and the best presses so far.
Watch = Callable[[float, Grid], None]


def unwatched(share: float, best: Grid) -> None:
    """A watch that does nothing."""


class Progress:
    """A watch that passes on only a few calls a second, and never a step back."""

    def __init__(self, watch: Watch, known: Grid, prices: Prices) -> None:
        self._prices = prices
        self._watch, self._share, self._best, self._due = watch, 0.0, known, 0.0
        self(0, known)

    def __call__(self, share: float, best: Grid) -> None:
        if monotonic() >= self._due:
            self._share, self._best = (
                max(self._share, share),
                min(self._best, best.copy(), key=self._prices.total),
            )
            self._watch(self._share, self._best)
            self._due = monotonic() + _SECONDS_BETWEEN_CALLS
