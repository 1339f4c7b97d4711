"""Any rules and any wiring: split the cells into parts that no pattern links, and search each apart."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from solver.algebra.bits import pack, unpack
from solver.model.numbers import Numbers
from solver.search import exhaustive
from solver.search.echelon import echelon
from solver.search.problem import Budget, Method, Problem, Result, run
from solver.search.trellis import Trellis
from solver.search.walsh import Integers

_FEW_SOLUTIONS = 2**14  # Counting these is quicker than planning a trellis.


class _Part(NamedTuple):
    """Linked cells, their own problem, and the sure way to solve it."""

    cells: Integers
    problem: Problem
    trellis: Trellis


def search(
    methods: Callable[[Problem, Trellis, Budget], list[Method]],
    problem: Problem,
    result: Result,
    budget: Budget,
) -> bool:
    """Run the methods on each part. The whole is proven when every part is."""
    parts: list[_Part] = []

    def offer(cells: Integers, presses: Numbers) -> None:
        whole = result.presses.copy()
        whole[cells] = presses
        result.offer(whole)

    def watch(place: int, share: float, presses: Numbers) -> None:
        offer(parts[place].cells, presses)
        result.report((place + share) / len(parts))

    rows, bases = echelon(problem.quiet, problem.prices.states)
    for cells in _linked(rows):
        counted = _within(problem._replace(quiet=rows, orders=bases), cells)
        if counted.total <= _FEW_SOLUTIONS:
            offer(cells, exhaustive.shortest(counted, result.presses[cells]))
        else:
            parts.append(_planned(problem, cells))
    parts.sort(key=lambda part: min(part.trellis.work, budget.left))  # Those that are sure to fit go first.
    proven = True
    for place, (cells, part, trellis) in enumerate(parts):
        own = Result(result.presses[cells], part.prices, partial(watch, place))
        run(methods(part, trellis, budget), part, own)
        if not own.proven:  # A proof of the others is then of no use.
            proven = False
            budget.spend(budget.left)
    return proven


def _linked(quiet: Numbers) -> list[Integers]:
    """The cells of each group of patterns that overlap. An echelon has no overlap that it could avoid."""
    groups: list[int] = []
    for cells in pack(quiet.clip(max=1)):
        joined = cells | sum(group for group in groups if group & cells)
        groups = [group for group in groups if not group & cells] + [joined]
    return [np.flatnonzero(group) for group in unpack(groups, quiet.shape[1])]


def _planned(problem: Problem, cells: Integers) -> _Part:
    """The part, with a sweep by rows or by columns, whichever is cheaper."""
    part = _within(problem, cells)
    by_rows, by_columns = np.arange(len(cells)), np.argsort(cells % problem.width, kind="stable")
    sweeps = [by_rows] if np.array_equal(by_rows, by_columns) else [by_rows, by_columns]
    trellises = [Trellis(part, sweep) for sweep in sweeps]
    return _Part(cells, part, min(trellises, key=lambda trellis: trellis.work))


def _within(problem: Problem, cells: Integers) -> Problem:
    """The problem in these cells alone, laid in a row."""
    inside = problem.quiet.take(cells, axis=1)
    touching = inside.any(axis=1)
    orders = tuple(np.compress(touching, problem.orders).tolist())
    return Problem(inside.compress(touching, axis=0), orders, problem.prices, len(cells))
