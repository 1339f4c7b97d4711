"""Tell cells in staggered rows, as on a hexagonal board, from a square grid."""

import numpy as np

from solver.reading.picture.hints import Corners, corners_of
from solver.reading.picture.lattices import MIN_PITCH
from solver.reading.picture.views import Floats, View, edges, extent

PIXELS = 120_000
LEAST_STAGGER = 0.1


def is_honeycomb(whole: View, corners: Corners | None) -> bool:
    """Whether cells recur in staggered rows between the corners, or else in the middle of the picture."""
    size = np.array(whole.corners[2])
    sides = size.min(), 0.6 * size.min()
    middles = [corners_of((*(size - side) / 2, *(size + side) / 2)) for side in sides]
    return any(_stagger(whole, outline) > LEAST_STAGGER for outline in ([corners] if corners else middles))


def _stagger(whole: View, corners: Corners) -> float:
    """How much better the edges recur a row down and half a cell across than straight down or across."""
    spans = extent(corners)
    width, height = np.clip(spans * np.sqrt(PIXELS / spans.prod()), 64, 1000).astype(int).tolist()
    layers = edges(whole.within(corners, (width, height)).image)
    recurrence = np.minimum(*map(_recurrence, layers))
    down, across = np.ogrid[MIN_PITCH : height // 3, MIN_PITCH : width // 3]
    steps = [(down, across), (down, -across), (2 * down, 0 * across), (0 * down, 2 * across)]
    staggered = np.min([recurrence[step] for step in steps], axis=0)
    square = np.maximum(np.maximum(recurrence[down, 0], recurrence[0, across]), 0)
    regular = abs(np.maximum(down / across, across / down) / np.sqrt(3) - 1) < 0.2
    return float((staggered - square)[regular].max(initial=0))


def _recurrence(layer: Floats) -> Floats:
    """How like itself a layer is when moved by each step down and across, from -1 to 1."""
    power = abs(np.fft.rfft2(layer - layer.mean(), [2 * side for side in layer.shape])) ** 2
    sums = np.fft.irfft2(power)
    return np.asarray(sums / (sums[0, 0] + 1e-9))
