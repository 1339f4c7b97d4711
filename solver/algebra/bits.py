"""Vectors of bits, kept in Python integers: bit j is entry j, and XOR adds them."""

from collections.abc import Iterable, Sequence

import numpy as np

from solver.model.numbers import Numbers


def pack(rows: Numbers) -> list[int]:
    """Each row of zeros and ones as one integer."""
    packed = np.packbits(rows, axis=1, bitorder="little")
    data, size = packed.tobytes(), packed.shape[1]
    return [int.from_bytes(data[start : start + size], "little") for start in range(0, len(data), size)]


def unpack(rows: Sequence[int], width: int) -> Numbers:
    """The inverse of `pack`."""
    size = (width + 7) // 8
    packed = np.frombuffer(b"".join([row.to_bytes(size, "little") for row in rows]), np.uint8)
    return np.unpackbits(packed.reshape(len(rows), size), axis=1, count=width, bitorder="little")


def split(vectors: Iterable[int], mask: int) -> tuple[list[int], list[int]]:
    """Recombine vectors into some that are independent within the mask, and the rest, which miss it.

    Each one returned is an input plus earlier inputs, so together they span what the inputs span.
    """
    pivots: list[tuple[int, int]] = []
    missing = []
    for vector in vectors:
        for bit, pivot in pivots:
            if vector & bit:
                vector ^= pivot
        if inside := vector & mask:
            pivots.append((inside & -inside, vector))
        else:
            missing.append(vector)
    return [pivot for _, pivot in pivots], missing


def span(vectors: Iterable[int]) -> list[int]:
    """Every sum of the vectors. The bits of a sum's index say which ones it holds."""
    sums = [0]
    for vector in vectors:
        sums += [total ^ vector for total in sums]
    return sums
