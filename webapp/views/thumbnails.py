"""Small drawings for the pages: far lighter than an element for each cell."""

from dataclasses import replace

from markupsafe import Markup

from solver import Board, Rules, drawing
from solver.algebra.bits import unpack
from solver.model.board import board_puzzle
from solver.model.goal import OFF
from solver.model.puzzle import Puzzle
from solver.model.wiring import ListedWiring

_NUMBERED_LIGHTS = 9


def of(puzzle: Puzzle, label: str = "", presses: bytes = b"") -> Markup:
    return Markup(drawing.svg(puzzle, presses, label=label))


def lights(puzzle: Puzzle, position: bytes, label: str = "") -> Markup:
    """The lights alone, without any separate buttons."""
    return of(replace(puzzle, position=position, layout=replace(puzzle.layout, separate=False)), label)


def one_press(puzzle: Puzzle) -> Markup:
    """What a press near the middle does to a puzzle with every light off."""
    wiring = puzzle.wiring
    middle = puzzle.layout.light_at((puzzle.layout.height - 1) // 2, (puzzle.layout.width - 1) // 2)
    button = 1 if middle is None or puzzle.layout.separate or wiring.wraps else middle
    presses = bytes(other == button for other in range(wiring.buttons))
    return of(puzzle.at(bytes(wiring.lights)).after(presses), presses=presses)


def pattern(name: str) -> Markup:
    return of(board_puzzle(Board(5, 5, bytes(25), Rules(name)).press((2, 2))))


def bit_rows(rows: list[int], width: int, label: str = "") -> Markup:
    """Rows of bits as lamps."""
    return of(board_puzzle(Board(width, len(rows), unpack(rows, width).tobytes())), label)


def digits(row: int, width: int) -> str:
    """A row of bits as 0s and 1s, from its first column."""
    return f"{row:0{width}b}"[::-1]


def wiring(puzzle: Puzzle, button: int, steps: bytes) -> Markup:
    """The lights that a button moves. There is room for the steps only where lights are few."""
    layout, lights = replace(puzzle.layout, separate=False), len(steps)
    if lights > _NUMBERED_LIGHTS:
        steps = bytes(map(bool, steps))
    shown = ListedWiring(max(2, max(steps) + 1), lights, bytes(lights))
    ring = b"" if puzzle.layout.separate or shown.states > 2 else bytes(button) + b"\1"
    return of(Puzzle(shown, steps, OFF, layout), presses=ring)
