"""Locks, lit-only and toggle play, with plainer searches beside them. Times are CPU."""

from dataclasses import replace
from itertools import product
from random import Random
from statistics import median
from time import process_time

import numpy as np

from solver import Board, Rules, Solution, solve
from solver.algebra import systems
from solver.model import wiring
from solver.ordered import positions
from tests.benchmarks.measuring import duration, peak_megabytes, report
from tests.ordered_oracle import Plain, random_lock, runs_in

LOCKS = {4: 20, 5: 60, 6: 100, 7: 20}  # By plates. The game has mostly five and six.
PLAIN_OF_EACH_SIZE = 5
BOARDS = 100


def cpu(function, *arguments):
    start = process_time()
    return function(*arguments), process_time() - start


def cold(puzzle):
    for cache in (systems._eliminated, wiring.matrix_of, positions.space_of):
        cache.cache_clear()
    return solve(puzzle)


def spread(times):
    return f"median {duration(median(times))}, worst {duration(max(times))}"


def in_numpy(lock):
    """The fewest moves and then runs, breadth first with no bound, from a table of the allowed moves."""
    plates, holes = len(lock.start), np.arange(7)
    weights = 7 ** np.arange(plates)
    steps = np.array(
        [[way * button.get(at, 0) for at in range(plates)] for button in lock.buttons for way in (1, -1)]
    )
    bits, changes = 1 << np.arange(len(steps), dtype=np.uint16), steps @ weights
    allowed = np.full(1, bits.sum(), np.uint16)
    for plate in range(plates):
        fits = abs(holes[:, None] + steps[:, plate] - 3) <= 3
        allowed = ((fits @ bits)[:, None] & allowed).ravel()
    depths, layer, goal = np.zeros(7**plates, np.int16), np.array([lock.start @ weights]), lock.goal @ weights
    depths[layer] = depth = 1
    while not depths[goal]:
        depth, masks, found = depth + 1, allowed[layer], []
        for bit, change in zip(bits, changes, strict=True):
            reached = layer[masks & bit > 0] + change
            found.append(reached[depths[reached] == 0])
            depths[found[-1]] = depth
        layer = np.concatenate(found)
    layer, runs = np.array([goal]), np.ones((1, plates), np.int16)  # By position and the plate moved last.
    for earlier in range(depth - 1, 0, -1):
        sources, moves = np.nonzero(allowed[layer, None] & bits)
        before = layer[sources] + changes[moves]
        useful = depths[before] == earlier
        sources, moved = sources[useful], moves[useful] // 2
        layer, places = np.unique(before[useful], return_inverse=True)
        costs, runs = runs[sources, moved], np.full((len(layer), plates), 999, np.int16)
        np.minimum.at(runs, (places, moved), costs)
        runs = np.minimum(runs, runs.min(axis=1, keepdims=True) + 1)
    return depth - 1, int(runs.min()) * (depth > 1)


def real_looking(random, plates):
    """As in the game, half the pins start at an end, and it takes some 20 to 90 moves to open."""
    while True:
        lock = replace(
            random_lock(random, plates), start=random.choices(range(7), [5, 2, 2, 2, 2, 2, 5], k=plates)
        )
        if isinstance(answer := solve(lock), Solution) and answer.count >= 20:
            return lock


def locks():
    random, counts, everyone = Random(0), [], {"ours": [], "NumPy": []}
    for plates, wanted in LOCKS.items():
        times, dealt = {"ours": [], "NumPy": [], "plain Python": []}, []
        while len(dealt) < wanted:
            answer, seconds = cpu(cold, lock := real_looking(random, plates))
            counts.append(answer.count)
            fewest, theirs = cpu(in_numpy, lock)
            assert (answer.count, runs_in(answer.moves), answer.proven) == (*fewest, True)
            assert Plain(lock).is_won_by(answer.moves)
            dealt.append((seconds, lock))
            times["ours"].append(seconds)
            times["NumPy"].append(theirs)
            if len(dealt) <= PLAIN_OF_EACH_SIZE:
                moves, plain = cpu(Plain(lock).fewest_moves)
                assert moves == answer.count
                times["plain Python"].append(plain)
        memory = peak_megabytes(cold, slowest := max(dealt, key=lambda each: each[0])[1])
        results = "; ".join(f"{name} {spread(each)}" for name, each in times.items())
        memories = f"{memory:.0f} MB, NumPy {peak_megabytes(in_numpy, slowest):.0f} MB"
        report(f"Locks of {plates} plates", f"{results}; {memories}", memory < 100)
        for name, each in everyone.items():
            each += times[name]
    ours, theirs = everyone.values()
    met = median(ours) <= min(0.01, median(theirs)) and max(ours) <= min(0.07, max(theirs))
    report(
        f"All locks, of {median(counts):.0f} moves at the median and up to {max(counts)}",
        f"{spread(ours)}; NumPy {spread(theirs)}",
        met,
    )


def lit_only_and_toggle():
    """Boards that so many random presses make in free play."""
    random = Random(0)
    sizes = {"lit": [10, 14, 18, 22], "toggle": [9, 13, 17, 21]}  # A toggle game's length is odd.
    for only, presses in [(mode, size) for mode in sizes for size in [None, *sizes[mode]]]:
        side = 6 if presses else 5
        cells, results = list(product(range(side), repeat=2)), []
        for _ in range(BOARDS):
            pressed = (
                random.sample(cells, presses) if presses else [at for at in cells if random.random() < 0.5]
            )
            board = Board(
                side, side, Board(side, side, bytes(side**2)).press(*pressed).cells, Rules(only=only)
            )
            answer, seconds = cpu(cold, board)
            if isinstance(answer, Solution):
                assert Plain(board).is_won_by(answer.moves)
                results.append((seconds, answer.proven))
        times, proven = zip(*results, strict=True)
        report(
            f"Only {only}, {side}x{side}, {presses or 'any'} free presses",
            f"{BOARDS - len(times)} impossible, {sum(proven)} of {len(times)} proven; {spread(times)}",
            None if (presses or 0) > 18 else all(proven) and median(times) < 0.1,
        )


PARTS = [locks, lit_only_and_toggle]
