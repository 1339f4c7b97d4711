"""The fewest presses among all the solutions: one known solution plus any sum of patterns."""

from math import prod

from solver.model.board import Grid
from solver.search import classes, exhaustive
from solver.search.wander import wander

MAX_EXHAUSTIVE = 2**20
_CLASSES_PAY_FROM = 2**19


def fewest_presses(
    known: Grid, patterns: Grid, orders: tuple[int, ...], states: int, width: int
) -> tuple[Grid, bool]:
    """The shortest solution found within the budgets, and whether nothing shorter exists."""
    total = prod(orders)
    if len(patterns) == len(orders):
        if states == 2 and total >= _CLASSES_PAY_FROM:
            known, proven = classes.search(known, patterns, width)
            if proven:
                return known, True
        if total <= MAX_EXHAUSTIVE:
            return exhaustive.search(known, patterns, orders, states), True
    return wander(known, patterns, states), False
