"""Judge how well a grid fits a picture. A board is many copies of a few looks, and little else is."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from solver.reading.picture.groups import Labels, grouped, means
from solver.reading.picture.lattices import Lattice, best_stretch
from solver.reading.picture.views import Floats, cut

SAMPLES = 10  # Across a cell.
SCALES = 1, 2, 3, 4, 6, 8


class Fit(NamedTuple):
    score: float  # Roughly the length of edge that the grid accounts for. It ranks the grids of one picture.
    likeness: float  # How well its cells match the others of their look, from 0 to 1.
    core: Lattice  # The part of it whose cells match best.
    both_ways: float = 0  # How well its upright edges are foretold, or its level ones if that is worse.
    striped: bool = False  # Whether all its rows are the same, or all its columns.


class Cells(NamedTuple):
    colours: Floats  # By cell, then sample.
    edges: Floats  # By cell, side (left, right, top, bottom), then sample of that half of the cell.


class Judge:
    """Scores grids on one image, which it keeps at several scales so that large cells cost no more."""

    def __init__(self, image: Image.Image, edges: Floats, states: int) -> None:
        layers = Image.fromarray((np.dstack([*edges, edges[0]]) * 255).astype(np.uint8))
        self.scales = {scale: (image.reduce(scale), layers.reduce(scale)) for scale in SCALES}
        self.size = image.size
        self.states = states
        self.fits: dict[Lattice, Fit] = {}
        self.work = 0  # In cells looked at, so that a reading does not depend on the machine's speed.

    def holds(self, grid: Lattice) -> bool:
        return all(
            0 <= r.start < r.stop <= side and r.cells > 0 for r, side in zip(grid, self.size, strict=True)
        )

    def fit(self, grid: Lattice) -> Fit:
        if grid not in self.fits:
            self.fits[grid] = self._fit(grid, self.states) if self.holds(grid) else Fit(0, 0, grid)
        return self.fits[grid]

    def likeness(self, grid: Lattice) -> float:
        """The fit's, or more if marks on some cells give each state two looks.

        More looks match more easily, so that likeness is squared.
        """
        marked = self._fit(grid, 2 * self.states).likeness if self.holds(grid) else 0
        return max(self.fit(grid).likeness, marked**2)

    def kinship(self, grid: Lattice, other: Lattice) -> Floats:
        """How well each cell of another grid matches one of this grid's looks, marked or not."""
        own, theirs = self._cells(grid), self._cells(other)
        labels = grouped(own.colours, 2 * self.states)
        looks = zip(means(own.colours, labels), means(own.edges, labels), strict=True)
        contrast = _contrast(own.colours)
        matches = [_match(theirs, Cells(c[None], e[None]), contrast) for c, e in looks]
        return np.asarray(np.max(matches, axis=0))

    def _cells(self, grid: Lattice) -> Cells:
        across, down = grid
        count = across.cells * down.cells
        self.work += 100 + count
        scale = max(s for s in self.scales if s == 1 or s * SAMPLES * 1.2 <= min(across.pitch, down.pitch))
        box = across.start / scale, down.start / scale, across.stop / scale, down.stop / scale
        size = across.cells * SAMPLES, down.cells * SAMPLES
        colours, edges = (
            cut(image.resize(size, Image.Resampling.BILINEAR, box), (across.cells, down.cells))
            for image in self.scales[scale]
        )
        layers = np.stack([edges[..., 0].swapaxes(1, 2), edges[..., 1]], axis=1)
        layers -= np.einsum("nlij->nlj", layers)[:, :, None] / SAMPLES  # Even texture marks off no cells.
        return Cells(colours[:, 1:-1, 1:-1].reshape(count, -1), layers.reshape(count, 4, -1))

    def _fit(self, grid: Lattice, looks: int) -> Fit:
        across, down = grid
        cells = self._cells(grid)
        labels = grouped(cells.colours, looks)
        table = labels.reshape(down.cells, across.cells)
        expected = Cells(
            _others(cells.colours, labels), _others(cells.edges, labels) + _seams(cells.edges, table)
        )
        contrast = _contrast(cells.colours)
        match = _match(cells, expected, contrast).reshape(table.shape)
        gains = match - 0.25 * (match**2).sum() / (match.sum() + 1e-9)
        score = gains.mean() * _lining(cells.edges.reshape(*table.shape, 4, -1)) * _plausibility(grid)
        # Blank cells match each other too, so the edges that there are must be the ones that are due.
        foretold = max(_cosine(cells.edges, expected.edges), 0)
        score *= foretold
        striped = bool((table == table[:1]).all() or (table == table[:, :1]).all())
        if striped:  # Stripes are more often a board and its surroundings than two looks.
            score *= 1 - 0.6 * min(abs(expected.colours - cells.colours.mean(axis=0)).mean() / contrast, 1)
        rows = best_stretch(gains.sum(axis=1))
        columns = best_stretch(gains[rows].sum(axis=0))
        core = across.part(columns), down.part(rows)
        both_ways = min(_cosine(cells.edges[:, way], expected.edges[:, way]) for way in np.s_[:2, 2:])
        return Fit(max(float(score), 0), float(match.mean()) * foretold, core, both_ways, striped)


def _match(cells: Cells, expected: Cells, contrast: float) -> Floats:
    """How like what is expected each cell is, from 0 to 1. Both its edges and its colours must be."""
    seen, due = cells.edges, expected.edges
    blank = 0.1 * _dot(due, due).mean() + 100  # So no edges, where none are due, is a fair match.
    cosine = (_dot(seen, due) + 0.7 * blank) / np.sqrt((_dot(seen, seen) + blank) * (_dot(due, due) + blank))
    error = abs(cells.colours - expected.colours).mean(axis=1) / contrast
    match: Floats = np.maximum(cosine, 0) ** 2.3 / (1 + (error / 0.4) ** 2)
    return match


def _others(values: Floats, labels: Labels) -> Floats:
    """For each cell the mean of the others of its look, so that none vouches for itself."""
    sizes = np.bincount(labels).astype(np.float32)[labels]
    others: Floats = (((means(values, labels)[labels].T * sizes) - values.T) / np.maximum(sizes - 1, 1)).T
    others[sizes == 1] = values.mean(axis=0)
    return others


def _seams(edges: Floats, table: Labels) -> Floats:
    """What a neighbour of another look adds to each side of a cell. Without gaps, that is the only edge."""
    around = np.full(np.add(table.shape, 2), -1)
    around[1:-1, 1:-1] = table
    beside = np.dstack([around[1:-1, :-2], around[1:-1, 2:], around[:-2, 1:-1], around[2:, 1:-1]])
    unlike = (beside != table[..., None]).reshape(-1, 4).astype(np.float32)
    unlike -= means(unlike, table.ravel())[table.ravel()]
    seam = np.einsum("ns,nsk->sk", unlike, edges) / ((unlike**2).sum(axis=0)[:, None] + 1)
    seams: Floats = unlike[..., None] * seam
    return seams


def _lining(edges: Floats) -> float:
    """The edge in a typical cell, less if it is lopsided, or missing from some line or from the outline."""
    usual = edges.mean(axis=(0, 1))
    shown = np.einsum("yxsk,sk->yxs", edges, usual) / ((usual**2).sum(axis=1) + 1e-9)
    columns, rows = (
        np.clip(3 * lines, 0, 1) for lines in (shown[..., :2].mean(axis=0), shown[..., 2:].mean(axis=1))
    )
    outline = np.array([columns[0, 0], columns[-1, 1], rows[0, 0], rows[-1, 1]])
    layers = usual.reshape(2, SAMPLES, SAMPLES)
    symmetry = (layers * layers[:, ::-1]).sum() / ((layers**2).sum() + 1e-9)
    amount = np.sqrt(abs(layers[0]).mean() * abs(layers[1]).mean())
    return float(amount**0.9 * (2 + symmetry) * columns.mean() * rows.mean() * (0.6 + 0.4 * outline).prod())


def _plausibility(grid: Lattice) -> float:
    """A board is the main thing in its picture. It is often square, and so are its cells."""
    across, down = grid
    count = across.cells * down.cells
    area = across.pitch * down.pitch * count
    squareness = min(across.pitch / down.pitch, down.pitch / across.pitch)
    bonus = 1 + 0.4 / across.cells if across.cells == down.cells else 1
    return float(area**1.15 * count**0.08 * squareness**0.35 * bonus)


def _contrast(colours: Floats) -> float:
    """How far samples typically are from the board's mean colour."""
    mean = colours.mean(axis=0).reshape(-1, 3).mean(axis=0)
    return float(abs(colours - np.tile(mean, colours.shape[1] // 3)).mean()) + 0.5


def _cosine(first: Floats, second: Floats) -> float:
    lengths = np.sqrt(_dot(first, first).sum() * _dot(second, second).sum())
    return float(_dot(first, second).sum() / (lengths + 1))


def _dot(first: Floats, second: Floats) -> Floats:
    products: Floats = np.einsum("nsk,nsk->n", first, second)
    return products
