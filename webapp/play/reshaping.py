"""A puzzle in another shape, with all that still fits."""

from dataclasses import replace

import numpy as np

from solver import BoardError, Rules
from solver.model.board import ALL_HOLES, check_size
from solver.model.circuit import signed
from solver.model.goal import Goal
from solver.model.layout import Layout
from solver.model.numbers import array
from solver.model.puzzle import Puzzle
from solver.model.wiring import GridWiring, ListedWiring, Wiring, matrix_of
from webapp.play.limits import check_circuit, check_sides


def as_board(puzzle: Puzzle, layout: Layout, rules: Rules) -> Puzzle:
    wiring = GridWiring(layout, rules)
    check_size(layout.width, layout.height, classic=wiring.classic)
    return _moved(puzzle, layout, wiring)


def as_circuit(puzzle: Puzzle, layout: Layout, states: int, buttons: int) -> Puzzle:
    """Each button keeps its steps on the lights that remain. A new one moves nothing."""
    check_circuit(layout.lights, buttons)
    old_steps = matrix_of(puzzle.wiring)
    steps = np.zeros((buttons, layout.lights), np.uint8)
    for button, old in enumerate(former_buttons(puzzle, layout, buttons)):
        if old is not None:
            row = carried(old_steps[old].tobytes(), puzzle.layout, layout)
            steps[button] = [signed(step, puzzle.states) % states for step in row]
    return _moved(puzzle, layout, ListedWiring(states, layout.lights, steps.tobytes()))


def resized(puzzle: Puzzle, width: int, height: int) -> Puzzle:
    """A grid at another size."""
    check_sides(width, height)
    cells = (divmod(hole, puzzle.layout.width) for hole in puzzle.layout.holes)
    holes = tuple(row * width + column for row, column in cells if row < height and column < width)
    return in_layout(puzzle, replace(puzzle.layout, width=width, height=height, holes=holes))


def in_layout(puzzle: Puzzle, layout: Layout) -> Puzzle:
    if not layout.lights:
        raise BoardError(ALL_HOLES)
    if puzzle.wiring.rules:
        return as_board(puzzle, layout, puzzle.wiring.rules)
    return as_circuit(
        puzzle, layout, puzzle.states, puzzle.wiring.buttons if layout.separate else layout.lights
    )


def carried(numbers: bytes, old: Layout, new: Layout) -> bytes:
    """A number for each light, in another layout: by cell between grids, and otherwise in order."""
    if not (old.is_grid and new.is_grid):
        return numbers[: new.lights].ljust(new.lights, b"\0")
    cells = np.zeros((new.height, new.width), np.uint8)
    cells[: old.height, : old.width] = old.spread(numbers)[: new.height, : new.width]
    return new.gather(cells.tobytes())


def former_buttons(puzzle: Puzzle, layout: Layout, buttons: int) -> list[int | None]:
    """Which of the puzzle's buttons each one of a new circuit was. A light's own button goes with it."""
    if layout.separate or puzzle.layout.separate:
        return [button if button < puzzle.wiring.buttons else None for button in range(buttons)]
    numbered = carried(bytes(range(1, puzzle.wiring.buttons + 1)), puzzle.layout, layout)
    return [number - 1 if number else None for number in numbered]


def _moved(puzzle: Puzzle, layout: Layout, wiring: Wiring) -> Puzzle:
    def fitted(position: bytes) -> bytes:
        return np.minimum(array(carried(position, puzzle.layout, layout)), wiring.states - 1).tobytes()

    goal = Goal.reaching(fitted(puzzle.goal.target)) if puzzle.goal.target else puzzle.goal
    return Puzzle(wiring, fitted(puzzle.position), goal, layout)
