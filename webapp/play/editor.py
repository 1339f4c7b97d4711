"""The solver page's editor: a value, and the actions that make the next one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from solver import Board, BoardError, Rules
from solver.model.board import HOLE, Cell, filled, with_cells
from solver.repair import repair
from webapp.catalogue.presets import PRESETS, Preset
from webapp.fields import read_cell, read_choice, read_goal, read_number, read_wrap
from webapp.play.puzzle import Puzzle, resized
from webapp.views import wording

TOOLS = {"lights": False, "holes": True}


@dataclass(frozen=True)
class Editor:
    puzzle: Puzzle
    making_holes: bool = False
    notice: str = ""  # What the last batch refused or repaired.


def edit(editor: Editor, actions: Iterable[tuple[str, str]]) -> Editor:
    """The editor after a batch. An action that is refused changes nothing, and the rest still count."""
    repaired = False
    for name, value in actions:
        try:
            if (name, value) != ("do", "repair"):
                editor = _apply(editor, name, value)
            elif not repaired:  # It is the one costly action, and a double click asks for it once.
                editor, repaired = _repaired(editor), True
        except BoardError as error:
            editor = replace(editor, notice=f"Not changed. {error}")
    return editor


def _apply(editor: Editor, name: str, value: str) -> Editor:
    board, goal, rules = editor.puzzle.board, editor.puzzle.goal, editor.puzzle.board.rules
    match name:
        case "tool":
            return replace(editor, making_holes=read_choice(name, value, TOOLS))
        case "cell":
            board = _clicked(board, read_cell(value), editor.making_holes)
        case "do":
            board = read_choice("action", value, _WHOLE_BOARD)(board)
        case "width":
            board = resized(board, read_number(name, value), board.height)
        case "height":
            board = resized(board, board.width, read_number(name, value))
        case "goal":
            goal = read_goal(value)
        case "pattern":
            board = _with_rules(board, replace(rules, pattern=value[:20]))
        case "wrap":
            board = _with_rules(board, replace(rules, wrap=read_wrap(value)))
        case "states":
            board = _with_rules(board, replace(rules, states=read_number("number of states", value)))
        case "preset":
            preset = read_choice(name, value, PRESETS)
            board, goal = _as_preset(board, preset), preset.goal
        case _:
            raise BoardError(f"The editor has no action {name[:20]!r}.")
    return replace(editor, puzzle=Puzzle(board, goal))


def _repaired(editor: Editor) -> Editor:
    board, goal = editor.puzzle.board, editor.puzzle.goal
    mended = repair(board, goal)
    return replace(editor, puzzle=Puzzle(mended, goal), notice=wording.changes(board, mended))


def _clicked(board: Board, cell: Cell, making_holes: bool) -> Board:
    row, column = cell
    if not (0 <= row < board.height and 0 <= column < board.width):
        raise BoardError(f"The board has no {wording.place(cell)}.")
    cells, index = bytearray(board.cells), row * board.width + column
    if cells[index] == HOLE:
        cells[index] = 0
    else:
        cells[index] = HOLE if making_holes else (cells[index] + 1) % board.rules.states
    return with_cells(board, bytes(cells))


def _with_rules(board: Board, rules: Rules) -> Board:
    cells = bytes(state if state == HOLE else min(state, rules.states - 1) for state in board.cells)
    return Board(board.width, board.height, cells, rules)


def _as_preset(board: Board, preset: Preset) -> Board:
    """The preset's size, rules and holes, with the lights that fit."""
    shape = preset.shape(preset.side, preset.side)
    lights = with_cells(board, board.cells.replace(bytes([HOLE]), b"\0"))
    kept = _with_rules(resized(lights, preset.side, preset.side), preset.rules)
    return with_cells(shape, bytes(map(max, shape.cells, kept.cells)))


def _inverted(board: Board) -> Board:
    states = bytes(range(board.rules.states))
    return with_cells(board, board.cells.translate(bytes.maketrans(states, states[::-1])))


_WHOLE_BOARD = {
    "clear": lambda board: filled(board, 0),
    "fill": lambda board: filled(board, 1),
    "invert": _inverted,
}
