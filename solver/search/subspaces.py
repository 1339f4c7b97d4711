"""A short solution to a large classic board, by exact searches among a well-chosen few of its solutions."""

from collections.abc import Iterator

import numpy as np

from solver.algebra.bits import pack, split, unpack
from solver.model.numbers import Grid
from solver.search import classes, exhaustive
from solver.search.effort import Watch
from solver.search.pair import MAX_SCORE
from solver.search.walsh import Integers

_MAX_CELLS = 2**17


def search(known: Grid, quiet: Grid, width: int, bits: int, watch: Watch) -> Grid:
    """The shortest solution found, by searches of about 2^bits steps each."""
    if len(known) > _MAX_CELLS:
        return known
    best, packed = known, pack(quiet)
    for mask in classes.masks(np.ones(len(known), np.int8), width):
        best = min(best, _class_first(known, packed, mask, bits), key=np.sum)
        watch(0, best)
    if len(known) <= MAX_SCORE:
        for found in _mirrored(known, quiet, width, _mirrors(len(known), width), bits):
            best = min(best, found, key=np.sum)
            watch(0, best)
    return best


def _class_first(known: Grid, quiet: list[int], mask: int, bits: int) -> Grid:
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


def _mirrored(known: Grid, quiet: Grid, width: int, mirrors: list[Integers], bits: int) -> Iterator[Grid]:
    """For each mirror, the best of the symmetric solutions, if the board has any.

    They have about half the nullity, so the search by classes can often cover them. Their presses come in
    pairs, so their counts spread wider than the others', and the shortest of all may be among them.
    """
    for place, mirror in enumerate(mirrors):
        start, symmetric = _symmetric(known, quiet, mirror)
        if start is not None and 0 < len(symmetric) < len(quiet):
            found, proven = classes.search(start, symmetric, width, 2 ** (bits + 3))
            yield found
            if not proven:  # A second mirror may halve the nullity again.
                yield from _mirrored(found, symmetric, width, mirrors[place + 1 :], bits)


def _symmetric(known: Grid, quiet: Grid, mirror: Integers) -> tuple[Grid | None, Grid]:
    """A solution that the mirror leaves alone, if there is one, and the patterns that it leaves alone."""
    size, rows = len(known), np.vstack([quiet, known])
    # Cancel each row's difference from its image. The row comes along, with a tag if it is the solution.
    is_solution = np.arange(len(rows)) == len(quiet)
    tagged = pack(np.column_stack([rows ^ rows.take(mirror, axis=1), rows, is_solution]))
    cancelled = unpack([row >> size for row in split(tagged, 2**size - 1)[1]], size + 1)
    if len(cancelled) and cancelled[-1, size]:
        return cancelled[-1, :size], cancelled[:-1, :size]
    return None, cancelled[:, :size]
