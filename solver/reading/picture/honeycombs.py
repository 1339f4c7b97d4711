"""Tell cells in staggered rows, as on a hexagonal board, from a square grid."""

import numpy as np

from solver.reading.picture.hints import Corners
from solver.reading.picture.lattices import MIN_PITCH
from solver.reading.picture.views import Floats, View, edges, extent

PIXELS = 120_000
LEAST_STAGGER = 0.1


def is_honeycomb(whole: View, corners: Corners) -> bool:
    """Whether the edges in an outline recur a row down and half a cell across, but not straight down."""
    return stagger(whole, corners) > LEAST_STAGGER


def stagger(whole: View, corners: Corners) -> float:
    spans = extent(corners)
    width, height = np.clip(spans * np.sqrt(PIXELS / spans.prod()), 64, 1000).astype(int).tolist()
    recurrence = np.min(
        [_recurrence(layer) for layer in edges(whole.within(corners, (width, height)).image)], axis=0
    )
    down, across = np.ogrid[MIN_PITCH : height // 3, MIN_PITCH : width // 3]
    steps = [(down, across), (down, -across), (2 * down, 0), (0, 2 * across)]
    staggered = np.min(np.broadcast_arrays(*(recurrence[step] for step in steps)), axis=0)
    square = np.maximum(np.maximum(recurrence[down, 0], recurrence[0, across]), 0)
    regular = abs(np.maximum(down / across, across / down) / np.sqrt(3) - 1) < 0.2
    return float((staggered - 2 * square)[regular].max(initial=0))


def _recurrence(layer: Floats) -> Floats:
    """How like itself a layer is when moved by each step down and across, from -1 to 1."""
    power = abs(np.fft.rfft2(layer - layer.mean(), [2 * side for side in layer.shape])) ** 2
    sums = np.fft.irfft2(power)
    return np.asarray(sums / (sums[0, 0] + 1e-9))
