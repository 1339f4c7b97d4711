"""The fewest presses among 2^k two-state solutions, in about 2^(k/2) steps.

Split the cells into four classes by the parity of row and column. On a classic board the patterns span
only about k/2 dimensions within each class, so each class gets a small table of scores (see `walsh`), and
a solution's score is the sum of four look-ups.

The classes form two pairs. Each pair visits the solutions in falling order of its own two look-ups. One
that neither has visited scores at most the sum of their ceilings, so when that sum no longer beats the
best score seen, the best is proven. Nothing here assumes the classic rules: others just prove less often.
"""

import numpy as np

from solver.algebra.bits import pack, span, split, unpack
from solver.model.board import Grid
from solver.search import walsh
from solver.search.pair import MAX_SCORE, Pair
from solver.search.walsh import Integers

WORK_PER_CELL = 2**14  # The budget, in table entries and solutions visited.
_MAX_TABLE_ENTRIES = 5 * 2**22
_MAX_PATTERNS = 62  # So that a signature fits one machine word.
_DIGIT_BITS = 11


def search(known: Grid, patterns: Grid, width: int) -> tuple[Grid, bool]:
    """The shortest solution found within the budget, and whether nothing shorter exists."""
    if len(known) > MAX_SCORE or len(patterns) > _MAX_PATTERNS:
        return known, False
    weights = _merged_signs(known, patterns)
    rows, columns = np.divmod(np.arange(len(known)), width)
    classes = pack((rows % 2 * 2 + columns % 2 == np.arange(4)[:, None]) & (weights != 0))
    everywhere = sum(classes)
    basis, _ = split(pack(patterns), everywhere)
    budget = WORK_PER_CELL * len(known)
    entries = sum(2 ** len(split(basis, cells)[0]) for cells in classes)
    if entries > min(budget // 2, _MAX_TABLE_ENTRIES):
        return known, False
    one, other = Pair(basis, classes[0], classes[3], weights), Pair(basis, classes[1], classes[2], weights)
    best, proven = _descend(one, other, everywhere, budget - entries)
    return known ^ unpack([best], len(known))[0], proven


def _merged_signs(known: Grid, patterns: Grid) -> Integers:
    """The signs of cells with the same signature, summed on the first of them.

    On symmetric boards many sums are 0. Leaving those cells out removes the ties that they would cause.
    """
    _, first, group = np.unique(walsh.signatures(patterns), return_index=True, return_inverse=True)
    weights = np.zeros(len(known), np.int16)
    weights[first] = np.bincount(group, walsh.signs(known))
    return weights


def _descend(one: Pair, other: Pair, cells: int, budget: int) -> tuple[int, bool]:
    """Keep lowering the cheaper ceiling. Gives the best pattern to add, and whether that is proven."""
    partners = {one: other, other: one}
    renumbering = {pair: _Renumbering(pair.basis, partner.basis, cells) for pair, partner in partners.items()}
    nothing = np.zeros(1, np.int64)
    best, best_score = 0, int((one.score(nothing) + other.score(nothing))[0])
    while one.ceiling + other.ceiling > best_score:
        pair = min(partners, key=lambda pair: pair.band.size)
        for solutions in pair.band.solutions():
            scores = pair.score(solutions) + partners[pair].score(renumbering[pair](solutions))
            if scores.max() > best_score:
                best, best_score = pair.pattern(int(solutions[scores.argmax()])), int(scores.max())
            budget -= len(solutions)
            if (proven := one.ceiling + other.ceiling <= best_score) or budget < 0:
                return best, proven
        budget -= pair.lower_ceiling()
    return best, True


class _Renumbering:
    """Turns solutions' numbers under one basis into their numbers under another, by table look-ups."""

    def __init__(self, source: list[int], target: list[int], cells: int) -> None:
        size = len(target)
        # Tag each target pattern with its bit. Cancelling a source pattern against them collects their tags.
        tagged = [pattern << size | 1 << bit for bit, pattern in enumerate(target)]
        _, cancelled = split(tagged + [pattern << size for pattern in source], cells << size)
        images = [tags & (1 << size) - 1 for tags in cancelled]
        self._tables = {
            shift: np.array(span(images[shift : shift + _DIGIT_BITS]))
            for shift in range(0, size, _DIGIT_BITS)
        }

    def __call__(self, solutions: Integers) -> Integers:
        renumbered = np.zeros_like(solutions)
        for shift, table in self._tables.items():
            renumbered ^= table.take(solutions >> shift & len(table) - 1)
        return renumbered
