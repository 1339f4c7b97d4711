"""A puzzle's wiring, as static/preview.js reads it."""

import json
from functools import lru_cache
from itertools import groupby

from solver.model.puzzle import Puzzle
from solver.model.wiring import Wiring
from solver.palette import LAMPS

Shape = tuple[tuple[int, int], ...]  # Each light that a button moves, counted on from its own, and the step.


def wiring_for_scripts(puzzle: Puzzle) -> str:
    """JSON. `ends` are the positions that win, where a single state stands for every light."""
    goal, (shapes, runs) = puzzle.goal, _shapes_and_runs(puzzle.wiring)
    ends = [list(goal.target)] if goal.target else [[aim] for aim in goal.aims(puzzle.states)]
    data = {"shapes": shapes, "runs": runs, "ends": ends, "colours": LAMPS[: puzzle.states]}
    return json.dumps(data, separators=(",", ":"))


@lru_cache(maxsize=32)
def _shapes_and_runs(wiring: Wiring) -> tuple[list[Shape], list[tuple[int, int]]]:
    """The different shapes, and for each run of like buttons its shape's place and its length.

    A classic board of any size has at most nine shapes, and three runs a row.
    """

    def shape_of(button: int) -> Shape:
        reach = wiring.reach(button).items()
        return tuple(sorted(((light - button) % wiring.lights, step) for light, step in reach))

    places: dict[Shape, int] = {}
    runs = [
        (places.setdefault(shape, len(places)), len(list(run)))
        for shape, run in groupby(range(wiring.buttons), shape_of)
    ]
    return list(places), runs
