"""Any rules and any wiring: split the cells into parts that no pattern links, and prove each as it allows."""

from functools import partial
from math import prod
from typing import NamedTuple

import numpy as np

from solver.algebra.bits import pack, unpack
from solver.model.numbers import Grid
from solver.search import exhaustive, information_sets, meeting
from solver.search.echelon import echelon
from solver.search.effort import ORDINARY, Effort, Watch, unwatched
from solver.search.prices import Prices
from solver.search.trellis import Trellis
from solver.search.walsh import Integers
from solver.search.wander import wander

_FEW_SOLUTIONS = 2**14
_MEETING_SHARE = 0.5


class _Part(NamedTuple):
    """Linked cells, in the order that their trellis sweeps them."""

    cells: Integers
    trellis: Trellis


def search(
    known: Grid, quiet: Grid, prices: Prices, width: int, effort: Effort, watch: Watch
) -> tuple[Grid, bool]:
    """The shortest solution found within the budgets, and whether nothing shorter exists."""
    best, budget, hard = known.copy(), effort.work, list[_Part]()
    rows, bases = echelon(quiet, prices.states)
    for cells in _linked(rows):
        watch(0, best)
        own_bases = tuple(np.compress(rows[:, cells].any(axis=1), bases).tolist())
        if prod(own_bases) <= _FEW_SOLUTIONS:
            best[cells] = exhaustive.search(
                known[cells], _within(rows, cells), own_bases, prices.states, prices
            )
            continue
        part = _cheapest_sweep(known, quiet, prices, width, cells)
        if part.trellis.work <= min(budget, ORDINARY.work):  # Too quick to be worth weighing against others.
            best[part.cells] = part.trellis.search(unwatched)
            budget -= part.trellis.work
        else:
            best[cells] = wander(known[cells], _within(quiet, cells), prices, ORDINARY.steps, unwatched)
            hard.append(part)

    def watch_part(place: int, share: float, presses: Grid) -> None:
        cells = hard[place].cells
        best[cells] = min(best[cells], presses, key=prices.total)
        watch((place + share) / len(hard), best)

    proven = True
    for place, (cells, trellis) in enumerate(hard):
        own, watching = _within(quiet, cells), partial(watch_part, place)
        if proven:  # Once one part has failed, a proof of the others is of no use.
            best[cells], proven, budget = _prove(best[cells], own, prices, trellis, budget, watching)
        if not proven and effort.steps > ORDINARY.steps:
            best[cells] = wander(best[cells], own, prices, effort.steps // len(hard), watching)
    return best, proven


def _prove(
    best: Grid, quiet: Grid, prices: Prices, trellis: Trellis, budget: float, watch: Watch
) -> tuple[Grid, bool, float]:
    """The best solution found, whether it is proven, and what is left of the budget.

    The methods for short answers go first, but may take no longer than the trellis would.
    """
    allowed, spent = min(budget, trellis.work), 0.0
    if 2 * len(quiet) > len(best):  # Information sets are weak when any two must overlap.
        best, proven, spent = meeting.search(best, quiet, prices, allowed * _MEETING_SHARE, watch)
        if proven:
            return best, True, budget - spent
    best, proven, more = information_sets.search(best, quiet, prices, allowed - spent, watch)
    if proven:
        return best, True, budget - spent - more
    if trellis.work <= budget:
        return trellis.search(watch), True, budget - trellis.work
    return best, False, 0


def _linked(quiet: Grid) -> list[Integers]:
    """The cells of each group of patterns that overlap. An echelon has no overlap that it could avoid."""
    groups: list[int] = []
    for cells in pack(quiet.clip(max=1)):
        joined = cells | sum(group for group in groups if group & cells)
        groups = [group for group in groups if not group & cells] + [joined]
    return [np.flatnonzero(group) for group in unpack(groups, quiet.shape[1])]


def _cheapest_sweep(known: Grid, quiet: Grid, prices: Prices, width: int, cells: Integers) -> _Part:
    """The cells by rows or by columns, whichever gives the cheaper trellis."""
    by_columns = cells[np.argsort(cells % width, kind="stable")]
    orders = [cells] if np.array_equal(cells, by_columns) else [cells, by_columns]
    sweeps = [_Part(order, Trellis(known[order], _within(quiet, order), prices)) for order in orders]
    return min(sweeps, key=lambda part: part.trellis.work)


def _within(quiet: Grid, cells: Integers) -> Grid:
    inside = quiet.take(cells, axis=1)
    return inside.compress(inside.any(axis=1), axis=0)
