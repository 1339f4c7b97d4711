"""An answer as the command prints it, a piece at a time so that huge boards take little memory."""

import json
from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from solver import Board, Circuit, Impossible, Solution
from solver.model.board import HOLE, SYMBOLS
from solver.model.layout import letter
from solver.model.numbers import Numbers
from solver.model.rules import MAX_STATES
from webapp import wording


def one_line(board: Board | Circuit) -> str:
    """Rows joined by /. A single row ends in one, so that several such lines are not read as one board."""
    rows = str(board).replace("\n", "/")
    return rows if "/" in rows else f"{rows}/"


def as_count(answer: Solution | Impossible) -> Iterator[str]:
    yield f"{answer.count}\n" if isinstance(answer, Solution) else "Impossible\n"


def as_text(answer: Solution | Impossible) -> Iterator[str]:
    """Marked on the grid if its cells are the buttons and their states have one digit, and else listed."""
    layout = answer.puzzle.layout
    if isinstance(answer, Solution):
        yield f"{wording.counted(answer.count, 'press')}. {wording.proof(answer, answer.proven)}\n"
    else:
        yield "Impossible\n"
    fits_a_grid = layout.is_grid and not layout.separate and answer.puzzle.states <= MAX_STATES
    yield from _marked(answer) if fits_a_grid else _listed(answer)


def as_json(answer: Solution | Impossible, pictured: str = "") -> Iterator[str]:
    """Everything counts from 1. `pictured` is the board, if it was read from a picture."""
    puzzle = answer.puzzle
    names_cells = puzzle.wiring.follows_layout
    fields: dict[str, object] = (
        {"width": puzzle.layout.width, "height": puzzle.layout.height}
        if names_cells
        else {"lights": puzzle.wiring.lights, "buttons": puzzle.wiring.buttons}
    )
    if pictured:
        fields["board"] = pictured
    fields |= {"goal": puzzle.goal.name, "solvable": isinstance(answer, Solution)}
    if isinstance(answer, Solution):
        fields |= {"count": answer.count, "proven": answer.proven, "total": answer.total}
    if names_cells:
        yield from _with_cells(fields, answer)
    else:
        yield json.dumps(fields | _numbered(answer)) + "\n"


def _marked(answer: Solution | Impossible) -> Iterator[str]:
    puzzle = answer.puzzle
    many_states = puzzle.states > 2
    if isinstance(answer, Impossible):
        weights = " The weights follow the x." if many_states else ""
        yield wording.witness(answer, puzzle.position, marked="bracketed") + weights + "\n"
    elif answer.count:
        how_often = ", as often as the number after x says" if many_states else ""
        yield f"Press the cells in brackets, in any order{how_often}.\n"
    yield "\n"
    for states, marks in zip(puzzle.layout.spread(puzzle.position, HOLE), answer.grid, strict=True):
        yield _cell_texts(many_states)[states, marks].tobytes().decode().rstrip() + "\n"


def _listed(answer: Solution | Impossible) -> Iterator[str]:
    puzzle = answer.puzzle
    if isinstance(answer, Impossible):
        yield wording.witness(answer, puzzle.position, marked="listed") + "\n\n"
        for light, weight in answer.witness.items():
            name = wording.capitalised(wording.light_name(puzzle.layout, light))
            weighted = f", weight {weight}" if puzzle.states > 2 else ""
            yield f"{name}: {wording.state_name(puzzle, puzzle.position[light])}{weighted}\n"
    elif answer.count:
        yield "Press these, in any order.\n\n"
        for button, times in enumerate(answer.counts):
            if times:
                name = wording.capitalised(wording.button_name(puzzle.layout, button))
                yield f"{name}: {'once' if times == 1 else f'{times} times'}\n"


def _numbered(answer: Solution | Impossible) -> dict[str, object]:
    """A circuit's presses or witness."""
    if isinstance(answer, Impossible):
        return {"witness": [[light + 1, weight] for light, weight in answer.witness.items()]}
    fields: dict[str, object] = {"counts": answer.counts, "presses": [at + 1 for at in answer.presses]}
    if answer.puzzle.layout.separate:
        fields["letters"] = [letter(button) for button in answer.presses]
    return fields


def _with_cells(fields: dict[str, object], answer: Solution | Impossible) -> Iterator[str]:
    """The fields, and last a board's presses or witness, written a row at a time."""
    name, write_row = ("presses", _presses) if isinstance(answer, Solution) else ("witness", _weights)
    yield "{" + "".join(f'"{key}": {json.dumps(value)}, ' for key, value in fields.items()) + f'"{name}": ['
    rows = (write_row(row, marks) for row, marks in enumerate(answer.grid, 1))
    for number, cells in enumerate(filter(None, rows)):
        yield ", " * (number > 0) + cells
    yield "]}\n"


@cache
def _cell_texts(many_states: bool) -> NDArray[np.bytes_]:
    """By state and mark, the state with brackets if it is marked: [1], or [1]x2 beyond two states."""

    def text(state: str, mark: int) -> str:
        marked = f"[{state}]x{mark} " if mark else f" {state}    "
        return marked if many_states else marked[:3]

    return np.array([[text(state, mark) for mark in range(MAX_STATES)] for state in SYMBOLS.decode()], "S")


def _presses(row: int, marks: Numbers) -> str:
    columns = np.arange(1, len(marks) + 1).repeat(marks)
    return ", ".join([f"[{row}, {column}]" for column in columns.tolist()])


def _weights(row: int, marks: Numbers) -> str:
    return ", ".join(
        [f"[{row}, {column}, {weight}]" for column, weight in enumerate(marks.tolist(), 1) if weight]
    )
