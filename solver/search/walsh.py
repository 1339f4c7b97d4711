"""Scoring every two-state solution at once.

A cell's signature says which patterns hold it, a bit for each. Its sign is +1 if the known solution leaves
it alone and -1 if that presses it. Adding the patterns in z turns the sign over when `signature & z` has an
odd number of bits. So the Walsh-Hadamard transform of the signs, summed by signature, gives every z its
score: cells left alone minus cells pressed.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.model.numbers import Numbers

Integers = NDArray[np.signedinteger[Any]]


def signatures(quiet: Numbers) -> Integers:
    """The signature of each cell."""
    return (1 << np.arange(len(quiet))) @ quiet


def signs(known: Numbers) -> Integers:
    """The sign of each cell."""
    return 1 - 2 * known.astype(np.int32)


def transform(table: Integers) -> Integers:
    """The Walsh-Hadamard transform. It overwrites the table."""
    bits = len(table).bit_length() - 1
    spare = np.empty_like(table)
    # NumPy is quick on long runs, so only ever work on the high bits, and swap the halves in between.
    for high_bits in (bits // 2, bits - bits // 2):
        done, spare = transform_rows(table.reshape(1 << high_bits, -1), spare)
        spare.reshape(done.T.shape)[:] = done.T
        table, spare = spare.ravel(), done
    return table


def transform_rows(table: Integers, spare: Integers) -> tuple[Integers, Integers]:
    """The transform along the first axis. It ends up in one of the two arrays, which is given first."""
    spare = spare.reshape(table.shape)
    for bit in range(len(table).bit_length() - 1):
        old, new = table.reshape(1 << bit, 2, -1), spare.reshape(1 << bit, 2, -1)
        np.add(old[:, 0], old[:, 1], out=new[:, 0])
        np.subtract(old[:, 0], old[:, 1], out=new[:, 1])
        table, spare = spare, table
    return table, spare
