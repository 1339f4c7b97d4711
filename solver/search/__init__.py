"""The fewest presses among all the solutions: one known solution plus any sum of patterns."""

from collections.abc import Callable
from math import prod

from solver.model.board import Grid
from solver.search import classes, exhaustive
from solver.search.wander import wander

MAX_EXHAUSTIVE = 2**20
_MAX_THOROUGH = 2**24
_CLASSES_PAY_FROM = 2**19

Watch = Callable[[float, Grid], None]


def fewest_presses(
    known: Grid,
    patterns: Grid,
    orders: tuple[int, ...],
    states: int,
    width: int,
    *,
    thorough: bool = False,
    watch: Watch | None = None,
) -> tuple[Grid, bool]:
    """The shortest solution found within the budgets, and whether nothing shorter exists.

    A thorough search has far larger budgets. It calls `watch` with the share of its work that is done, from
    0 to 1, and the best presses so far.
    """
    if thorough and watch:
        watch(0, known)
    total = prod(orders)
    if len(patterns) == len(orders):
        if states == 2 and total >= _CLASSES_PAY_FROM:
            known, proven = classes.search(known, patterns, width)
            if proven:
                return known, True
        if total <= (_MAX_THOROUGH if thorough else MAX_EXHAUSTIVE):
            return exhaustive.search(known, patterns, orders, states), True
    return wander(known, patterns, states), False
