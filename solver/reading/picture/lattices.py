"""Guess where a grid may be, from the distances at which a picture's edges repeat."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from solver.reading.picture.views import Floats

MIN_PITCH = 6
MAX_ASPECT = 2.6
PITCHES = 6  # That are kept for each axis,
PAIRS = 9  # and how many pairs of them are tried.


class Run(NamedTuple):
    """A grid along one axis: where its cells start and stop, and how many there are."""

    start: float
    stop: float
    cells: int

    @property
    def pitch(self) -> float:
        return (self.stop - self.start) / max(self.cells, 1)

    def moved(self, start: float, stop: float, extra: float = 0, times: float = 1) -> "Run":
        """With its ends moved by so many cells' widths, and as many cells as then fit, or more or fewer."""
        cells = round((self.cells + stop - start + extra) * times)
        return Run(self.start + start * self.pitch, self.stop + stop * self.pitch, cells)

    def part(self, cells: slice) -> "Run":
        return self.moved(cells.start, cells.stop - self.cells)


Lattice = tuple[Run, Run]  # Across, then down.


def guesses(edges: Floats) -> Iterator[Lattice]:
    """For each likely pair of pitches, the grids that are worth a closer look."""
    upright, level = _lasting(edges[0]), _lasting(edges[1].T)
    across, down = pitches(edges[0]), pitches(edges[1].T)
    pairs = {(x, y): across[x] * down[y] * min(x / y, y / x) for x, y in product(across, down)}
    likely = sorted((pair for pair in pairs if max(pair) < MAX_ASPECT * min(pair)), key=lambda p: -pairs[p])
    squares = [(pitch, pitch) for pitch in [*across][:3] + [*down][:3]]
    tried: list[tuple[float, float]] = []
    for x, y in likely[:PAIRS] + squares:
        if any(np.allclose((x, y), pair, rtol=0.02) for pair in tried):
            continue
        tried.append((x, y))
        columns, rows = _repeated(upright, x), _repeated(level, y)
        places = [_busiest(columns, rows.T, x, y)]
        if len(tried) <= 3:  # Cells without gaps show few edges, and those may be far apart.
            places.append((_widest(columns), _widest(rows)))
        for xs, ys in places:
            yield from product(_runs(columns[ys].sum(axis=0), xs, x), _runs(rows[xs].sum(axis=0), ys, y))


def pitches(upright: Floats) -> dict[float, float]:
    """The likeliest widths of a cell and their weights, best first: edges recur at each multiple of one."""
    width = upright.shape[1]
    power = (abs(np.fft.rfft(upright[::2], 2 * width)) ** 2).sum(axis=0)
    recurrence = np.fft.irfft(power)[:width]
    tried = np.geomspace(MIN_PITCH, max(width / 2.5, MIN_PITCH), 1500)
    multiples = np.arange(1, 9)[:, None]

    def at(offset: float) -> Floats:
        return np.asarray(np.interp(multiples * tried + offset, np.arange(width), recurrence))

    weights = ((at(0) - sum(map(at, range(-6, 7, 2))) / 7) / multiples).sum(axis=0) * tried**0.2
    found: dict[float, float] = {}
    while len(found) < PITCHES and weights.max() > 0:
        pitch = float(tried[weights.argmax()])
        found[pitch] = float(weights.max())
        weights[abs(tried - pitch) < max(1, 0.04 * pitch)] = 0
    return found


def _repeated(upright: Floats, pitch: float) -> Floats:
    """The edges that have another one a pitch to the left or right."""
    step = round(pitch)
    padded = np.pad(upright, ((0, 0), (step, step)))
    return upright * (padded[:, : -2 * step] + padded[:, 2 * step :])


def _busiest(columns: Floats, rows: Floats, x: float, y: float) -> tuple[slice, slice]:
    """The stretches across and down in which edges repeat both ways."""
    cuts = [np.arange(0, length, pitch).astype(int) for length, pitch in zip(rows.shape, (y, x), strict=True)]
    sums = [np.add.reduceat(np.add.reduceat(each, cuts[1], axis=1), cuts[0]) for each in (columns, rows)]
    both = np.sqrt(sums[0] * sums[1])
    gains = both - 0.4 * (both**2).sum() / (both.sum() + 1e-9)
    by_row = np.maximum(gains, 0).sum(axis=1)
    down = best_stretch(by_row - 0.3 * by_row.max())
    across = best_stretch(gains[down].sum(axis=0))
    down = best_stretch(gains[:, across].sum(axis=1))
    return slice(int(across.start * x), int(across.stop * x)), slice(int(down.start * y), int(down.stop * y))


def _widest(upright: Floats) -> slice:
    """The stretch from the first column with much edge to the last."""
    profile = upright.sum(axis=0)
    strong = np.flatnonzero(profile >= 0.2 * profile.max())
    return slice(int(strong[0]), int(strong[-1]) + 1)


def best_stretch(gains: Floats) -> slice:
    """The stretch with the largest sum."""
    totals = np.append(0, gains.cumsum())
    stop = int((totals[1:] - np.minimum.accumulate(totals[:-1])).argmax()) + 1
    return slice(int(totals[:stop].argmin()), stop)


def _runs(profile: Floats, stretch: slice, pitch: float) -> Iterator[Run]:
    """Two runs of cells over a stretch. A cell mirrors itself about its middle, and also about its border."""
    places = np.arange(len(profile))[stretch] + 0.5
    harmonics = np.exp(-2j * np.pi * np.outer(np.arange(9), places) / pitch) * profile[stretch]
    mirror = np.fft.irfft(harmonics.sum(axis=1)[: int(pitch / 2)] ** 2, 64).argmax() / 128
    for phase in (mirror, mirror + 0.5):
        first = np.ceil(max(stretch.start / pitch, 0.3) - phase - 0.3)
        last = np.floor(min(stretch.stop, len(profile) - 0.3 * pitch) / pitch - phase + 0.3)
        cells = max(int(last - first), 1)
        yield Run(float((first + phase) * pitch), float((first + phase + cells) * pitch), cells)


def _lasting(upright: Floats) -> Floats:
    """Edges weighted towards those that are long and stand alone, as a cell's do and a letter's do not."""
    layer = Image.fromarray((upright * 255).astype(np.uint8))
    long, crowd = (
        np.asarray(layer.filter(ImageFilter.BoxBlur(reach)), np.float32) / 255 for reach in ((0, 5), (8, 5))
    )
    lasting: Floats = np.maximum(long - crowd, 0)
    return lasting
