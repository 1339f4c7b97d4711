"""The fewest presses among all the solutions: one known solution plus any sum of quiet patterns.

`quiet` holds those, a row each. The search knows nothing of rules, so here a pattern is always a quiet one.
"""

from collections.abc import Sequence
from math import prod

import numpy as np

from solver.model.numbers import Grid
from solver.search import classes, exhaustive, information_sets, parts, peaks, subspaces
from solver.search.effort import ORDINARY, THOROUGH, Effort, Progress, Watch, unwatched
from solver.search.prices import Prices
from solver.search.wander import wander

__all__ = ["Watch", "exhaustive", "fewest_presses"]

MAX_EXHAUSTIVE = 2**20
_CLASSES_PAY_FROM = 2**19
_VISITS_PER_CELL = 2**14
_FULL_BUDGET_CELLS = 12 * 12
_MAX_PARTS_CELLS = 400  # Only classic boards are larger, and they are all of one part.
_SHORT = 4  # The most presses, on average, in an information set of a larger board that is worth a try.
_MAX_SETS_BYTES = 2**22


def fewest_presses(
    known: Grid,
    quiet: Grid,
    orders: tuple[int, ...],
    states: int,
    width: int,
    *,
    holes: tuple[int, ...] = (),
    prices: Sequence[int] | None = None,
    thorough: bool = False,
    watch: Watch | None = None,
) -> tuple[Grid, bool]:
    """The shortest solution found within the budgets, and whether nothing shorter exists.

    The buttons lie in a grid of this width, less the cells numbered in `holes`. `prices[c]` is the
    fewest moves that press a button c times: c unless given, and min(c, states - c) for two-way turns.

    A thorough search goes on where the ordinary one gives up. Several times a second it calls `watch` with
    the share of its work that is done, from 0 to 1, and the best presses so far.
    """
    if holes:  # Classes and columns go by where the buttons lie, so search the whole grid.
        gaps = np.subtract(holes, range(len(holes)))
        known, quiet = np.insert(known, gaps, 0), np.insert(quiet, gaps, 0, axis=1)

    def buttons(cells: Grid) -> Grid:
        return np.delete(cells, holes) if holes else cells

    priced = Prices(prices or range(states))
    progress: Watch = unwatched
    if thorough and watch:
        progress = Progress(lambda share, best: watch(share, buttons(best)), known, priced)
    best, proven = _search(known, quiet, orders, priced, width, thorough, progress)
    return buttons(best), proven


def _search(
    known: Grid,
    quiet: Grid,
    orders: tuple[int, ...],
    prices: Prices,
    width: int,
    thorough: bool,
    progress: Watch,
) -> tuple[Grid, bool]:
    if len(quiet) < len(orders):  # The patterns of a huge board are not all written out.
        return wander(known, quiet, prices, ORDINARY.steps, unwatched), False
    best, total = known, prod(orders)
    if prices.states == 2 and total >= _CLASSES_PAY_FROM:
        best, proven = classes.search(known, quiet, width, _VISITS_PER_CELL * len(known))
        if proven:
            return best, True
    if total <= MAX_EXHAUSTIVE:
        return exhaustive.search(best, quiet, orders, states=prices.states, prices=prices), True
    ordinary = ORDINARY
    if width < len(known) <= _MAX_PARTS_CELLS:  # A large grid's elimination has taken its share of the time.
        ordinary = ORDINARY._replace(work=ORDINARY.work * min(1, _FULL_BUDGET_CELLS / len(known)))
    best, proven = _search_on(best, quiet, prices, width, ordinary, unwatched)
    if thorough and not proven and prices.states == 2:
        best, proven = peaks.search(best, quiet, width, progress)
    if thorough and not proven:
        best, proven = _search_on(best, quiet, prices, width, THOROUGH, progress)
    return best, proven


def _search_on(
    known: Grid, quiet: Grid, prices: Prices, width: int, effort: Effort, watch: Watch
) -> tuple[Grid, bool]:
    """Where there are too many solutions to count them all, and the search by classes gave up."""
    if prices.states > 2 or len(known) <= _MAX_PARTS_CELLS:
        return parts.search(known, quiet, prices, width, effort, watch)
    best = wander(known, quiet, prices, effort.steps, watch)
    if int(best.sum()) * len(quiet) <= _SHORT * len(known) and quiet.size <= _MAX_SETS_BYTES:
        best, proven, _ = information_sets.search(best, quiet, prices, effort.work, watch)
        if proven:
            return best, True
    return subspaces.search(best, quiet, width, effort.bits, watch), False
