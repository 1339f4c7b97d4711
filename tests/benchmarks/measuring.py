import tracemalloc
from time import perf_counter

import numpy as np

from solver import Board
from solver.model.rules import CLASSIC
from tests.inside import pressed

random = np.random.default_rng(0)


def solvable(width, height, rules=CLASSIC, presses=None):
    """A board that no earlier call has given, unless `presses` says how to make it."""
    presses = random.integers(0, rules.states, width * height, np.uint8) if presses is None else presses
    return pressed(Board(width, height, bytes(width * height), rules), presses.astype(np.uint8).tobytes())


def timed(function, *arguments, **options):
    start = perf_counter()
    result = function(*arguments, **options)
    return result, perf_counter() - start


def peak_megabytes(function, *arguments, **options):
    tracemalloc.start()
    function(*arguments, **options)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def duration(seconds):
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    return f"{seconds * scale:.3g} {unit}"


def report(work, result, met=None):
    print(f"{work}: {result}{'' if met is None else ' [met]' if met else ' [MISSED]'}", flush=True)
