"""Fewer runs for an answer that a search with stops could not choose among all the others."""

import numpy as np

from solver.model.moves import Move, button_of, direction_of, runs_of
from solver.model.numbers import array
from solver.model.puzzle import Puzzle
from solver.model.wiring import steps_of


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
