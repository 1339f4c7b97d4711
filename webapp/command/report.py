"""An answer as the command prints it, a piece at a time so that huge boards take little memory."""

import json
from collections.abc import Iterator

import numpy as np

from solver import Impossible, Solution
from solver.model.board import HOLE, SYMBOLS
from solver.model.numbers import Grid
from webapp.views import wording

_STATES = np.frombuffer(SYMBOLS, np.uint8)


def as_text(answer: Solution | Impossible) -> Iterator[str]:
    puzzle = answer.puzzle
    many_states = puzzle.states > 2
    if isinstance(answer, Solution):
        yield f"{wording.counted(answer.count, 'press')}. {wording.proof(answer, answer.proven)}\n"
        if answer.count:
            how_often = ", as often as the number after x says" if many_states else ""
            yield f"Press the cells in brackets, in any order{how_often}.\n"
    else:
        yield "Impossible\n"
        weights = " The weights follow the x." if many_states else ""
        yield wording.witness(answer, puzzle.start, marked="bracketed") + weights + "\n"
    yield "\n"
    for states, marks in zip(puzzle.layout.spread(puzzle.start, HOLE), answer.grid, strict=True):
        yield _marked_row(states, marks, many_states)


def as_json(answer: Solution | Impossible) -> Iterator[str]:
    """Rows and columns count from 1. The last field is written a row at a time."""
    layout = answer.puzzle.layout
    fields: dict[str, object] = {
        "width": layout.width,
        "height": layout.height,
        "goal": answer.puzzle.goal.name,
    }
    if isinstance(answer, Solution):
        fields |= {"solvable": True, "count": answer.count, "proven": answer.proven, "total": answer.total}
        name, write_row = "presses", _presses
    else:
        fields |= {"solvable": False}
        name, write_row = "witness", _weights
    yield "{" + "".join(f'"{key}": {json.dumps(value)}, ' for key, value in fields.items()) + f'"{name}": ['
    rows = (write_row(row, marks) for row, marks in enumerate(answer.grid, 1) if marks.any())
    for number, cells in enumerate(rows):
        yield ", " * (number > 0) + cells
    yield "]}\n"


def _marked_row(states: Grid, marks: Grid, many_states: bool) -> str:
    """Each cell's state, with brackets where it is marked: [1], or [1]x2 beyond two states."""
    cells = np.full((len(states), 6 if many_states else 3), ord(" "), np.uint8)
    cells[:, 1] = _STATES[states]
    cells[:, 0], cells[:, 2] = (np.where(marks, ord(bracket), ord(" ")) for bracket in "[]")
    if many_states:
        cells[:, 3], cells[:, 4] = (
            np.where(marks, ord("x"), ord(" ")),
            np.where(marks, _STATES[marks], ord(" ")),
        )
    return cells.tobytes().decode().rstrip() + "\n"


def _presses(row: int, marks: Grid) -> str:
    return ", ".join(
        [f"[{row}, {column}]" for column in np.repeat(np.arange(1, len(marks) + 1), marks).tolist()]
    )


def _weights(row: int, marks: Grid) -> str:
    return ", ".join(
        [f"[{row}, {column}, {weight}]" for column, weight in enumerate(marks.tolist(), 1) if weight]
    )
