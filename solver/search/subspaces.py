"""A short solution to a large classic board, by exact searches among a well-chosen few of its solutions."""

from math import log2

import numpy as np

from solver.algebra.bits import pack, split, unpack
from solver.model.numbers import Numbers
from solver.search import classes, exhaustive, pairs
from solver.search.bands import MAX_SCORE
from solver.search.problem import Budget, Problem, Result
from solver.search.walsh import Integers

_MAX_CELLS = 2**17
_WORK_PER_ENTRY = 2**10  # Of the eight transforms together.


def search(problem: Problem, result: Result, budget: Budget) -> bool:
    """The budget is the size of each exact search. None of them proves anything of the whole."""
    known, cells = result.presses, problem.cells
    if cells <= _MAX_CELLS:
        packed, bits = pack(problem.quiet), int(log2(budget.left / _WORK_PER_ENTRY))
        for mask in classes.masks(np.ones(cells, bool), problem.width):
            result.offer(_class_first(known, packed, mask, bits))
    if cells <= MAX_SCORE:
        _search_mirrored(problem, known, _mirrors(cells, problem.width), result, budget.left)
    return False


def _class_first(known: Numbers, quiet: list[int], mask: int, bits: int) -> Numbers:
    """Do the best for one class, then for the rest with the patterns that miss it: the two gains add up."""
    seen, unseen = (unpack(some[:bits], len(known)) for some in split(quiet, mask))
    start = exhaustive.by_transform(known, seen, np.flatnonzero(unpack([mask], len(known))))
    return exhaustive.by_transform(start, unseen)


def _mirrors(cells: int, width: int) -> list[Integers]:
    """Each cell's image under the half turn and under each mirror."""
    grid = np.arange(cells).reshape(-1, width)
    images = [grid[::-1, ::-1], grid[::-1], grid[:, ::-1]]
    if len(grid) == width:
        images += [grid.T, grid[::-1, ::-1].T]
    return [image.ravel() for image in images]


def _search_mirrored(
    problem: Problem, known: Numbers, mirrors: list[Integers], result: Result, work: float
) -> None:
    """For each mirror, offer the best of the symmetric solutions, if the board has any.

    They have about half the nullity, so the search by pairs can often cover them. Their presses come in
    pairs, so their counts spread wider than the others', and the shortest of all may be among them.
    """
    for place, mirror in enumerate(mirrors):
        start, quiet = _symmetric(known, problem.quiet, mirror)
        if start is not None and 0 < len(quiet) < len(problem.quiet):
            symmetric = problem._replace(quiet=quiet, orders=(2,) * len(quiet))
            own = Result(start, problem.prices)
            proven = pairs.search(symmetric, own, Budget(work))
            result.offer(own.presses)
            if not proven:  # A second mirror may halve the nullity again.
                _search_mirrored(symmetric, own.presses, mirrors[place + 1 :], result, work)


def _symmetric(known: Numbers, quiet: Numbers, mirror: Integers) -> tuple[Numbers | None, Numbers]:
    """A solution that the mirror leaves alone, if there is one, and the patterns that it leaves alone."""
    size, rows = len(known), np.vstack([quiet, known])
    # Cancel each row's difference from its image. The row comes along, with a tag if it is the solution.
    is_solution = np.arange(len(rows)) == len(quiet)
    tagged = pack(np.column_stack([rows ^ rows.take(mirror, axis=1), rows, is_solution]))
    cancelled = unpack([row >> size for row in split(tagged, 2**size - 1)[1]], size + 1)
    if len(cancelled) and cancelled[-1, size]:
        return cancelled[-1, :size], cancelled[:-1, :size]
    return None, cancelled[:, :size]
