"""Find the board in a picture: guess some grids, and improve the best of them step by step."""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np

from solver.reading.picture.hints import Corners, Size, corners_of
from solver.reading.picture.judging import Judge
from solver.reading.picture.lattices import Lattice, Run, guesses, pitches
from solver.reading.picture.tilt import straightened
from solver.reading.picture.views import Floats, View, edges, extent

SIDES = range(3, 21)
PIXELS = 300_000  # Of the view that is searched.
MARGIN = 16  # Round that view, so that a grid may reach a little past the picture.
CLIMBS = 5  # From so many of the best guesses.
WORK = 42_000  # For all of them, as `Judge.work` counts it.
LEAST_LIKENESS = 0.33, 0.2, 0  # For there to be a board, with none, one or both of size and corners given.
SURE_LIKENESS = 0.45, 0.5  # With two looks, and with more, which match more easily.
BOTH_WAYS = 0.65, 0.82  # Under the first a grid is lines of text, and under the second it may be.
OBLONG = 1.75  # A table's cells are wider than this many times their height, and few boards' are.

Step = tuple[float, ...]  # The arguments of Run.moved.

SLIDES: list[Step] = [(by, by) for by in (1, -1, 0.25, -0.25)]
LEAPS: list[Step] = [(2, 2), (-2, -2)]
RESIZES: list[Step] = [step for by in (-3, -2, -1, 1, 2, 4) for step in ((by, 0), (0, -by))]
# Half a cell at each end, a cell more or fewer in the same space, and twice or half as many.
RESIZES += [(-0.5, 0.5), (0.5, -0.5), (0, 0, 1), (0, 0, -1), (0, 0, 0, 2), (0, 0, 0, 0.5)]


class Found(NamedTuple):
    corners: Corners
    size: Size
    sure: bool
    oddities: int  # In how many ways it is more like a list or a table than a board.


class Finder:
    """Finds where the board is and how many cells it has, as far as that is not given."""

    def __init__(self, whole: View, size: Size | None, corners: Corners | None) -> None:
        self.size, self.corners = size, corners
        outline = corners or straightened(_working(whole, whole.corners, PIXELS // 2, margin=0))
        self.view = _working(whole, outline)
        self.lines = edges(self.view.image)
        self.starts = _starts(self.lines, self.view.image.size, size, outlined=bool(corners))

    def find(self, states: int) -> Found | None:
        """The grid that is best explained by this many looks."""
        if not self.starts:
            return None
        size, corners = self.size, self.corners
        judge = Judge(self.view.image, self.lines, states)
        search = Search(judge, [] if corners else SLIDES + (LEAPS if size else RESIZES), size)
        best = search.best(self.starts)
        fit, likeness = judge.fit(best), judge.likeness(best)
        given = bool(size) + bool(corners)
        if likeness < LEAST_LIKENESS[given] or not (search.score(best) or given == 2):
            return None
        if not given and fit.both_ways < BOTH_WAYS[0]:
            return None
        best, complete = (best, True) if given else search.completed(best)
        convincing = likeness > SURE_LIKENESS[states > 2] and (bool(corners) or not fit.striped)
        sure = complete and convincing and not search.rivalled(best, fit.score)
        across, down = best
        outline = corners or self.view.in_picture(
            corners_of((across.start, down.start, across.stop, down.stop))
        )
        oddities = int(fit.both_ways < BOTH_WAYS[1]) + int(across.pitch > OBLONG * down.pitch)
        return Found(outline, (across.cells, down.cells), sure, oddities)


def _starts(lines: Floats, room: Size, size: Size | None, outlined: bool) -> list[Lattice]:
    """The grids to climb from. An outlined board fills the view, and so may one that is cropped close."""
    filling = [_filling(room, size)] if size else []
    if not outlined:
        return filling + [_fitted(grid, size, room) for grid in guesses(lines)]
    counts = (
        {3, 4, 5, *(round((side - 2 * MARGIN) / pitch) for pitch in pitches(layer))}
        for side, layer in zip(room, (lines[0], lines[1].T), strict=True)
    )
    return filling or [_filling(room, pair) for pair in product(*counts)]


@dataclass
class Search:
    """Hill climbing over grids, until no step helps or the work allowed is done."""

    judge: Judge
    steps: list[Step]
    size: Size | None

    def score(self, grid: Lattice) -> float:
        counts = tuple(run.cells for run in grid)
        allowed = counts == self.size if self.size else all(count in SIDES for count in counts)
        return self.judge.fit(grid).score if allowed else 0

    def promise(self, grid: Lattice) -> float:
        """Between grids that are far apart, a small one that fits well beats a large one that fits badly."""
        return self.score(grid) and self.score(grid) * self.judge.fit(grid).likeness

    def best(self, starts: list[Lattice]) -> Lattice:
        starts = sorted(starts, key=self.promise, reverse=True)[: 3 * CLIMBS]
        if self.steps:
            starts = [max(grid, self.judge.fit(grid).core, key=self.score) for grid in starts]
        tops: list[Lattice] = []
        for grid in sorted(dict.fromkeys(starts), key=self.promise, reverse=True)[:CLIMBS]:
            if not any(_part_of(grid, top) or self.score(grid) < 0.05 * self.score(top) for top in tops):
                tops.append(self._climbed(self._nudged(self._climbed(grid), 0.08)))
        self.judge.work = min(self.judge.work, WORK * 3 // 4)  # The winner always gets its polish.
        return self._climbed(self._nudged(max(tops, key=self.promise), 0.03))

    def rivalled(self, grid: Lattice, score: float) -> bool:
        """Whether some other reading of the picture came close to this score."""
        rivals = (
            fit for other, fit in self.judge.fits.items() if self.score(other) and not _part_of(other, grid)
        )
        return any(fit.score > 0.93 * score and fit.likeness > LEAST_LIKENESS[0] for fit in rivals)

    def completed(self, grid: Lattice) -> tuple[Lattice, bool]:
        """With the outer lines that are partly holes or hidden, and whether no cell is left outside."""
        usual = max(0.7 * float(np.median(self.judge.kinship(grid, grid))), 0.5)
        strays = 0
        for axis, outward in product((0, 1), (-1, 1)):
            while grid[axis].cells < SIDES[-1]:
                cells = grid[axis].cells
                line = _moved(grid, axis, (-1, -cells) if outward < 0 else (cells, 1))
                kin = int((self.judge.kinship(grid, line) > usual).sum()) if self.judge.holds(line) else 0
                length = grid[1 - axis].cells
                if kin < (1 if cells + 1 == length else max(2, length / 4)):  # One will do to make a square.
                    strays += kin
                    break
                grid = _moved(grid, axis, (min(outward, 0), max(outward, 0)))
        return grid, not strays

    def _climbed(self, grid: Lattice) -> Lattice:
        """After the best step, again and again."""
        while self.steps and self.judge.work < WORK:
            axis, step = max(product((0, 1), self.steps), key=lambda move: self.score(_moved(grid, *move)))
            if (better := self._repeated(grid, axis, step)) == grid:
                break
            grid = better
        return grid

    def _nudged(self, grid: Lattice, by: float) -> Lattice:
        for axis, step in product((0, 1), [(by, by), (-by, -by), (by, 0), (-by, 0), (0, by), (0, -by)]):
            if self.judge.work < WORK:
                grid = self._repeated(grid, axis, step)
        return grid

    def _repeated(self, grid: Lattice, axis: int, step: Step) -> Lattice:
        while self.score(moved := _moved(grid, axis, step)) > 1.002 * self.score(grid):
            grid = moved
        return grid


def _working(whole: View, corners: Corners, pixels: int = PIXELS, margin: int = MARGIN) -> View:
    """What lies between the corners, at the scale that the search works at."""
    spans = extent(corners)
    width, height = np.clip(spans * min(np.sqrt(pixels / spans.prod()), 2), 8, 2000).astype(int).tolist()
    return whole.within(corners, (width, height), margin)


def _moved(grid: Lattice, axis: int, step: Step) -> Lattice:
    across, down = grid
    return (across, down.moved(*step)) if axis else (across.moved(*step), down)


def _filling(room: Size, size: tuple[int, ...]) -> Lattice:
    return Run(MARGIN, room[0] - MARGIN, size[0]), Run(MARGIN, room[1] - MARGIN, size[1])


def _fitted(grid: Lattice, size: Size | None, room: Size) -> Lattice:
    """With the given number of cells, or the nearest that may be found, about the same middle."""

    def fitted(axis: int) -> Run:
        run = grid[axis]
        extra = (size[axis] if size else min(max(run.cells, SIDES[0]), SIDES[-1])) - run.cells
        before = min(max(extra // 2, extra - (room[axis] - run.stop) // run.pitch), run.start // run.pitch)
        return run.moved(-before, extra - before)

    return fitted(0), fitted(1)


def _part_of(grid: Lattice, board: Lattice) -> bool:
    """Whether a grid has only cells of the board, and so is no other reading of the picture."""
    return all(
        abs(run.pitch / whole.pitch - 1) < 0.15
        and whole.start - 0.45 * whole.pitch < run.start
        and run.stop < whole.stop + 0.45 * whole.pitch
        for run, whole in zip(grid, board, strict=True)
    )
