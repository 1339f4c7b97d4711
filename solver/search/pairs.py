"""The fewest presses among 2^k two-state solutions, in about 2^(k/2) steps.

The four classes form two pairs. Each pair visits the solutions in falling order of its own two look-ups,
a band of scores at a time. One that neither has visited scores at most the sum of their ceilings, so when
that sum no longer beats the best score seen, the best is proven.
"""

import numpy as np

from solver.algebra.bits import split
from solver.search.bands import MAX_SCORE, Pair
from solver.search.classes import Classes
from solver.search.problem import Budget, Problem, Result
from solver.search.sums import Sums

_MAX_TABLE_ENTRIES = 5 * 2**22
_MAX_NULLITY = 62  # So that a signature fits one machine word.
_WORK_PER_VISIT = 2**7  # To a solution or to an entry of a table.


def search(problem: Problem, result: Result, budget: Budget) -> bool:
    """Build the tables, if that leaves half the budget for visits."""
    if problem.cells > MAX_SCORE or len(problem.quiet) > _MAX_NULLITY:
        return False
    classes = Classes(problem, result)
    if classes.entries > min(budget.left / 2 / _WORK_PER_VISIT, _MAX_TABLE_ENTRIES):
        return False
    budget.spend(classes.entries * _WORK_PER_VISIT)
    return _descend(classes, budget)


def _descend(classes: Classes, budget: Budget) -> bool:
    """Keep lowering the cheaper ceiling."""
    even_even, even_odd, odd_even, odd_odd = classes.masks
    one, other = Pair(classes, even_even, odd_odd), Pair(classes, even_odd, odd_even)
    partners, cells = {one: other, other: one}, sum(classes.masks)
    renumbering = {pair: _renumbering(pair.basis, partner.basis, cells) for pair, partner in partners.items()}
    while one.ceiling + other.ceiling > classes.best_score:
        pair = min(partners, key=lambda pair: pair.band.size)
        for solutions in pair.band.solutions():
            scores = pair.score(solutions) + partners[pair].score(renumbering[pair](solutions))
            if scores.max() > classes.best_score:
                classes.offer(pair.pattern(int(solutions[scores.argmax()])))
            if one.ceiling + other.ceiling <= classes.best_score:
                return True
            if not budget.spend(len(solutions) * _WORK_PER_VISIT):
                return False
        budget.spend(pair.lower_ceiling() * _WORK_PER_VISIT)
    return True


def _renumbering(source: list[int], target: list[int], cells: int) -> Sums:
    """Turns solutions' numbers under one basis into their numbers under another."""
    size = len(target)
    # Tag each target pattern with its bit. Cancelling a source pattern against them collects their tags.
    tagged = [(pattern << size) | (1 << bit) for bit, pattern in enumerate(target)]
    _, cancelled = split(tagged + [pattern << size for pattern in source], cells << size)
    return Sums(np.array([tags % 2**size for tags in cancelled], np.int64))
