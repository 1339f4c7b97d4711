"""Find how a photo is tilted: the slant at which its edges line up best."""

import numpy as np

from solver.reading.picture.hints import Corners, corners_of
from solver.reading.picture.views import Floats, View, edges, project

MAX_SLOPE = 0.4
MAX_TAPER = 0.72  # The change of slope from one side of the picture to the other.
POINTS = 4000


def straightened(view: View) -> Corners:
    """Corners round the view, between which rows are level and columns upright."""
    upright, level = edges(view.image)
    (lean, narrowing), (rise, closing) = _slant(upright), _slant(level.T)
    width, height = view.image.size
    centring = np.array([[1, 0, width / 2], [0, 1, height / 2], [0, 0, 1]])
    # The first two columns are the points at which the rows meet, and the columns.
    slanting = centring @ np.array([[1, lean, 0], [rise, 1, 0], [-closing, -narrowing, 1]])
    straight = np.array(project(np.linalg.inv(slanting), corners_of((0, 0, width, height))))
    box = (*straight.min(axis=0), *straight.max(axis=0))
    depths = np.c_[corners_of(box), np.ones(4)] @ slanting[2]
    # With the horizon in sight, or nearly, the picture cannot be laid flat.
    return view.in_picture(project(slanting, corners_of(box))) if depths.min() > 0.1 else view.corners


def _slant(upright: Floats) -> tuple[float, float]:
    """The slope of near-upright lines at the centre, and its change with each pixel to the right."""
    ys, xs = np.nonzero(upright > 0.4)
    if len(xs) < 50:
        return 0, 0
    chosen = np.random.default_rng(0).permutation(len(xs))[:POINTS]
    height, width = upright.shape
    xs, ys = (xs[chosen] - width / 2).astype(np.float32), (ys[chosen] - height / 2).astype(np.float32)
    side = max(width, height)

    def sharpness(slant: tuple[float, float]) -> float:
        slope, taper = slant
        columns = (xs - slope * ys) / (1 + taper / side * ys)
        counts = np.bincount(((columns - columns.min()) / 1.5).astype(int), minlength=4)
        steps = counts[3:] - counts[:-3]
        return float(steps @ steps)

    def best(slopes: Floats, tapers: Floats) -> tuple[float, float]:
        return max(((s, t) for s in slopes.tolist() for t in tapers.tolist()), key=sharpness)

    slope, taper = best(np.linspace(-MAX_SLOPE, MAX_SLOPE, 81), np.linspace(-MAX_TAPER, MAX_TAPER, 37))
    slope, taper = best(slope + np.linspace(-0.01, 0.01, 9), taper + np.linspace(-0.04, 0.04, 9))
    return (slope, taper / side) if sharpness((slope, taper)) > 1.15 * sharpness((0, 0)) else (0, 0)
