"""Find the board in a picture: guess some grids, and improve the best of them step by step."""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np

from solver.reading.picture.hints import Corners, Size, corners_of
from solver.reading.picture.judging import Judge
from solver.reading.picture.lattices import Grid, Run, guesses, pitches
from solver.reading.picture.tilt import straightened
from solver.reading.picture.views import View, edges, extent

SIDES = range(3, 21)
PIXELS = 300_000
MARGIN = 16
CLIMBS = 5
WORK = 60_000

Step = tuple[float, ...]  # The arguments of Run.moved.

SLIDES: list[Step] = [(by, by) for by in (1, -1, 0.25, -0.25)]
RESIZES: list[Step] = [step for by in (-3, -2, -1, 1, 2, 4) for step in ((by, 0), (0, -by))]
RESIZES += [(-0.5, 0.5), (0.5, -0.5), (0, 0, 1), (0, 0, -1), (0, 0, 0, 2), (0, 0, 0, 0.5)]


class Found(NamedTuple):
    corners: Corners
    size: Size
    sure: bool


def find(whole: View, size: Size | None, corners: Corners | None, states: int) -> Found | None:
    """Where the board is and how many cells it has, as far as that is not given."""
    view = _working(whole, corners or straightened(_working(whole, whole.corners, PIXELS // 2, margin=0)))
    lines = edges(view.image)
    judge = Judge(view.image, lines, states)
    room = view.image.size
    if corners:
        search = Search(judge, [], size)
        counts = [
            {3, 4, 5, *(round((side - 2 * MARGIN) / pitch) for pitch in pitches(layer))}
            for side, layer in zip(room, (lines[0], lines[1].T), strict=True)
        ]
        starts = [_filling(room, pair) for pair in ([size] if size else product(*counts))]
    elif size:
        search = Search(judge, [*SLIDES, (2, 2), (-2, -2)], size)
        starts = [_filling(room, size), *(_fitted(grid, size, room) for grid in guesses(lines))]
    else:
        search = Search(judge, SLIDES + RESIZES, None)
        starts = [_fitted(grid, None, room) for grid in guesses(lines)]
    if not starts:
        return None
    best = search.best(starts)
    fit = judge.fit(best)
    if not (size and corners) and (not search.score(best) or fit.likeness < 0.25):
        return None
    best, whole_board = (best, True) if size or corners else search.completed(best)
    rival = max((search.promise(grid) for grid in judge.fits if not _part_of(grid, best)), default=0)
    across, down = best
    outline = corners or view.in_picture(corners_of((across.start, down.start, across.stop, down.stop)))
    sure = whole_board and not fit.striped and fit.likeness > 0.38 and rival < 0.9 * fit.score * fit.likeness
    return Found(outline, (across.cells, down.cells), sure)


@dataclass
class Search:
    """Hill climbing over grids, until no step helps or the work allowed is done."""

    judge: Judge
    steps: list[Step]
    size: Size | None

    def score(self, grid: Grid) -> float:
        counts = tuple(run.cells for run in grid)
        allowed = counts == self.size if self.size else all(count in SIDES for count in counts)
        return self.judge.fit(grid).score if allowed else 0

    def promise(self, grid: Grid) -> float:
        """Between grids that are far apart, a small one that fits well beats a large one that fits badly."""
        return self.score(grid) and self.score(grid) * self.judge.fit(grid).likeness

    def best(self, starts: list[Grid]) -> Grid:
        starts = sorted(starts, key=self.promise, reverse=True)[: 3 * CLIMBS]
        if self.steps:
            starts = [max(grid, self.judge.fit(grid).core, key=self.score) for grid in starts]
        tops: list[Grid] = []
        for grid in sorted(dict.fromkeys(starts), key=self.promise, reverse=True)[:CLIMBS]:
            if not any(_part_of(grid, top) or self.score(grid) < 0.05 * self.score(top) for top in tops):
                tops.append(self._climbed(self._nudged(self._climbed(grid), 0.08)))
        self.judge.work = min(self.judge.work, WORK * 3 // 4)  # The winner always gets its polish.
        return self._climbed(self._nudged(max(tops, key=self.promise), 0.03))

    def completed(self, grid: Grid) -> tuple[Grid, bool]:
        """With the outer lines that are partly holes or hidden, and whether no cell is left outside."""
        usual = max(0.7 * float(np.median(self.judge.kinship(grid, grid))), 0.5)
        strays = 0
        for axis, outward in product((0, 1), (-1, 1)):
            while grid[axis].cells < SIDES[-1]:
                cells = grid[axis].cells
                line = _moved(grid, axis, (-1, -cells) if outward < 0 else (cells, 1))
                kin = int((self.judge.kinship(grid, line) > usual).sum()) if self.judge.holds(line) else 0
                if kin < max(2, grid[1 - axis].cells / 4):
                    strays += kin
                    break
                grid = _moved(grid, axis, (min(outward, 0), max(outward, 0)))
        return grid, not strays

    def _climbed(self, grid: Grid) -> Grid:
        """After the best step, again and again."""
        while self.steps and self.judge.work < WORK:
            axis, step = max(product((0, 1), self.steps), key=lambda move: self.score(_moved(grid, *move)))
            if (better := self._repeated(grid, axis, step)) == grid:
                break
            grid = better
        return grid

    def _nudged(self, grid: Grid, by: float) -> Grid:
        for axis, step in product((0, 1), [(by, by), (-by, -by), (by, 0), (-by, 0), (0, by), (0, -by)]):
            if self.judge.work < WORK:
                grid = self._repeated(grid, axis, step)
        return grid

    def _repeated(self, grid: Grid, axis: int, step: Step) -> Grid:
        while self.score(moved := _moved(grid, axis, step)) > 1.002 * self.score(grid):
            grid = moved
        return grid


def _working(whole: View, corners: Corners, pixels: int = PIXELS, margin: int = MARGIN) -> View:
    """What lies between the corners, at the scale that the search works at."""
    spans = extent(corners)
    width, height = np.clip(spans * min(np.sqrt(pixels / spans.prod()), 2), 8, 2000).astype(int).tolist()
    return whole.within(corners, (width, height), margin)


def _moved(grid: Grid, axis: int, step: Step) -> Grid:
    across, down = grid
    return (across, down.moved(*step)) if axis else (across.moved(*step), down)


def _filling(room: Size, size: tuple[int, ...]) -> Grid:
    return Run(MARGIN, room[0] - MARGIN, size[0]), Run(MARGIN, room[1] - MARGIN, size[1])


def _fitted(grid: Grid, size: Size | None, room: Size) -> Grid:
    """With the given number of cells, or the nearest that may be found, about the same middle."""

    def fitted(axis: int) -> Run:
        run = grid[axis]
        extra = (size[axis] if size else min(max(run.cells, SIDES[0]), SIDES[-1])) - run.cells
        before = min(max(extra // 2, extra - (room[axis] - run.stop) // run.pitch), run.start // run.pitch)
        return run.moved(-before, extra - before)

    return fitted(0), fitted(1)


def _part_of(grid: Grid, board: Grid) -> bool:
    """Whether a grid has only cells of the board, and so is no other reading of the picture."""
    return all(
        abs(run.pitch / whole.pitch - 1) < 0.15
        and whole.start - 0.45 * whole.pitch < run.start
        and run.stop < whole.stop + 0.45 * whole.pitch
        for run, whole in zip(grid, board, strict=True)
    )
