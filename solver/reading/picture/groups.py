"""Sort cells into groups that look alike."""

import numpy as np
from numpy.typing import NDArray

from solver.reading.picture.views import Floats

Labels = NDArray[np.intp]


def grouped(vectors: Floats, count: int) -> Labels:
    """A group for each vector, numbered from 0. Each new group comes from the split that explains most."""
    labels = np.zeros(len(vectors), np.intp)
    for new in range(1, count):
        members = [np.flatnonzero(labels == label) for label in range(new)]
        splits = [(*_split(vectors[group]), group) for group in members if len(group) > 1]
        gain, upper, group = max(splits, key=lambda split: split[0], default=(0, labels, labels))
        if gain < 1e-3:
            break
        labels[group[upper]] = new
    return labels


def means(vectors: Floats, labels: Labels) -> Floats:
    """The mean of each group."""
    return np.stack([vectors[labels == label].mean(axis=0) for label in range(labels.max() + 1)])


def _split(vectors: Floats) -> tuple[float, Labels]:
    """The variance explained by the best cut across the direction of most spread, and who is above it."""
    centred = vectors - vectors.mean(axis=0)
    direction = centred[np.einsum("ij,ij->i", centred, centred).argmax()]
    for _ in range(4):  # Power iteration, from the vector that stands out most.
        places = np.einsum("ij,j->i", centred, direction / (np.linalg.norm(direction) + 1e-9))
        direction = np.einsum("i,ij->j", places, centred)
    order = places.argsort()
    below = np.arange(1, len(order))
    gains = places[order].cumsum()[:-1] ** 2 * len(order) / (below * below[::-1])
    return float(gains.max()), order[gains.argmax() + 1 :]
