"""The fewest presses among 2^k two-state solutions, in about 2^(k/2) steps.

Split the cells into four classes by the parity of row and column. On a classic board the patterns span
only about k/2 dimensions within each class, so each class gets a small table of scores (see `walsh`), and
a solution's score is the sum of four look-ups.

The classes form two pairs. Each pair visits the solutions in falling order of its own two look-ups. One
that neither has visited scores at most the sum of their ceilings, so when that sum no longer beats the
best score seen, the best is proven. Nothing here assumes the classic rules: others just prove less often.
"""

import numpy as np

from solver.algebra.bits import pack, split, unpack
from solver.model.numbers import Grid
from solver.search import walsh
from solver.search.pair import MAX_SCORE, Pair
from solver.search.sums import Sums
from solver.search.walsh import Integers

_MAX_TABLE_ENTRIES = 5 * 2**22
_MAX_NULLITY = 62  # So that a signature fits one machine word.


def search(known: Grid, quiet: Grid, width: int, budget: int) -> tuple[Grid, bool]:
    """The shortest solution found within the budget, and whether nothing shorter exists.

    The budget is in table entries and solutions visited.
    """
    if len(known) > MAX_SCORE or len(quiet) > _MAX_NULLITY:
        return known, False
    weights = merged_signs(known, quiet)
    classes = masks(weights, width)
    everywhere = sum(classes)
    basis, _ = split(pack(quiet), everywhere)
    entries = sum(2 ** len(split(basis, cells)[0]) for cells in classes)
    if entries > min(budget // 2, _MAX_TABLE_ENTRIES):
        return known, False
    one, other = Pair(basis, classes[0], classes[3], weights), Pair(basis, classes[1], classes[2], weights)
    best, proven = _descend(one, other, everywhere, budget - entries)
    return known ^ unpack([best], len(known))[0], proven


def masks(weights: Integers, width: int) -> list[int]:
    """The cells of each class that have any weight."""
    rows, columns = np.divmod(np.arange(len(weights)), width)
    return pack((rows % 2 * 2 + columns % 2 == np.arange(4)[:, None]) & (weights != 0))


def merged_signs(known: Grid, quiet: Grid) -> Integers:
    """The signs of cells with the same signature, summed on the first of them.

    On symmetric boards many sums are 0. Leaving those cells out removes the ties that they would cause.
    """
    packed = np.packbits(quiet.T.copy(), axis=1)  # As bytes, a signature can be of any length.
    signatures = packed.view(f"S{packed.shape[1]}").ravel()
    _, first, group = np.unique(signatures, return_index=True, return_inverse=True)
    weights = np.zeros(len(known), np.int32)
    weights[first] = np.bincount(group, walsh.signs(known))
    return weights


def _descend(one: Pair, other: Pair, cells: int, budget: int) -> tuple[int, bool]:
    """Keep lowering the cheaper ceiling. Gives the best pattern to add, and whether that is proven."""
    partners = {one: other, other: one}
    renumbering = {pair: _renumbering(pair.basis, partner.basis, cells) for pair, partner in partners.items()}
    nothing = np.zeros(1, np.int64)
    best, best_score = 0, int((one.score(nothing) + other.score(nothing))[0])
    while one.ceiling + other.ceiling > best_score:
        pair = min(partners, key=lambda pair: pair.band.size)
        for solutions in pair.band.solutions():
            scores = pair.score(solutions) + partners[pair].score(renumbering[pair](solutions))
            if scores.max() > best_score:
                best, best_score = pair.quiet_pattern(int(solutions[scores.argmax()])), int(scores.max())
            budget -= len(solutions)
            if (proven := one.ceiling + other.ceiling <= best_score) or budget < 0:
                return best, proven
        budget -= pair.lower_ceiling()
    return best, True


def _renumbering(source: list[int], target: list[int], cells: int) -> Sums:
    """Turns solutions' numbers under one basis into their numbers under another."""
    size = len(target)
    # Tag each target pattern with its bit. Cancelling a source pattern against them collects their tags.
    tagged = [(quiet_pattern << size) | (1 << bit) for bit, quiet_pattern in enumerate(target)]
    _, cancelled = split(tagged + [quiet_pattern << size for quiet_pattern in source], cells << size)
    return Sums(np.array([tags % 2**size for tags in cancelled], np.int64))
