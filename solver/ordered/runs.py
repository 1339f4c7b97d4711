"""Among answers of one length, those in few runs, which are the easiest to follow."""

import numpy as np

from solver.model.moves import Move, button_of, direction_of, runs_of
from solver.model.numbers import array
from solver.model.puzzle import Puzzle
from solver.model.wiring import steps_of
from solver.ordered.positions import Indices, Space, Table, Words, keys_of

_MAX_SLOTS = 2**23  # Positions, for a table of their places.
_NEVER = 2**30


def fewest_runs(space: Space, layers: list[Words], found: Words) -> list[Move]:
    """Moves through the layers, in the fewest runs, to one of the positions found in the last.

    Going back a layer at a time, it keeps for each position the fewest runs from there on, and a bit for each
    next move that achieves them. Any other move into that position starts one more run.
    """
    width, places = -(-len(space.moves) // 8), _Places(space.size)
    bits = (128 >> np.arange(len(space.moves)) % 8).astype(np.uint8)
    runs = np.zeros(len(found), np.int32)
    trail = [(found, np.zeros((len(found), width), np.uint8))]  # Each layer, with those bits.
    for layer in layers[-2::-1]:
        (later, later_nexts), later_runs = trail[-1], runs
        runs, nexts = np.full(len(layer), _NEVER, np.int32), np.empty((len(layer), width), np.uint8)
        places.look_in(later)
        for batch in space.batches(layer):
            sources, moves, reached = space.neighbours(layer[batch])
            ends, is_there = places.of(reached)
            ends_a_run = (later_nexts.take(ends * width + (moves >> 3)) & bits.take(moves)) == 0
            costs = np.where(is_there, later_runs.take(ends) + ends_a_run, _NEVER)
            np.minimum.at(least := runs[batch], sources, costs)
            is_best = np.zeros(len(least) * 8 * width, bool)
            is_best[sources * (8 * width) + moves] = costs == least.take(sources)
            nexts[batch] = np.packbits(is_best).reshape(-1, width)
        trail.append((layer, nexts))
    way, position, move = [], layers[0], 0
    for layer, nexts in trail[:0:-1]:
        is_next = np.unpackbits(nexts[(keys_of(layer) == keys_of(position)).argmax()])
        move = move if is_next[move] else int(is_next.argmax())
        way.append(space.moves[move])
        position = space.after(position, move)
    return way


def joined(puzzle: Puzzle, moves: list[Move]) -> list[Move]:
    """The same moves, with each run brought forward to the last one like it wherever the stops allow."""
    steps, runs = steps_of(puzzle.wiring).astype(np.int64), list[list[Move]]()
    positions = array(puzzle.position).astype(np.int64)[None]  # At the start, and after each run.
    for move, times in runs_of(moves):
        change = times * direction_of(move) * steps[button_of(move)]
        last = max((at for at, run in enumerate(runs) if run[0] == move), default=-1)
        # Lights move steadily within a run, so it is allowed if both of its ends are.
        moved = positions[last + 1 :] + change
        if last >= 0 and moved.min() >= 0 and moved.max() < puzzle.states:
            runs[last] += [move] * times
            positions[last + 1 :] = moved
        else:
            runs.append([move] * times)
            positions = np.vstack([positions, moved[-1]])
    return [move for run in runs for move in run]


class _Places:
    """Where positions lie in a layer: by a table if there are few in all, and else by bisection."""

    def __init__(self, size: int) -> None:
        self._slots = np.zeros(size, np.int32) if size <= _MAX_SLOTS else None

    def look_in(self, layer: Words) -> None:
        self._keys = keys_of(layer)
        if self._slots is None:
            self._order = self._keys.argsort(kind="stable")  # Quick, as a layer is a few sorted batches.
        else:
            self._slots[self._keys.view(np.intp)] = np.arange(len(layer))

    def of(self, positions: Words) -> tuple[Indices, Table]:
        """A place for each, and whether it is really there."""
        wanted = keys_of(positions)
        if self._slots is None:
            places = self._order.take(self._keys.searchsorted(wanted, sorter=self._order), mode="clip")
        else:
            places = np.minimum(self._slots.take(wanted.view(np.intp)), len(self._keys) - 1, dtype=np.intp)
        return places, self._keys.take(places) == wanted
