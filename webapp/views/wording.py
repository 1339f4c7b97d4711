"""Phrases that the pages, the pictures and the command share."""

from collections import Counter
from datetime import date

import numpy as np

from solver import Board, Impossible, Solution
from solver.algebra.chase import Chaser
from solver.hand import class_labels
from solver.model.board import HOLE, Cell, Goal, target_of
from solver.model.rules import PATTERNS
from webapp.catalogue.presets import PRESETS, preset_of
from webapp.fields import read_cell
from webapp.play.puzzle import Puzzle, Source

COLOURS = ("white", "black")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "es" if noun.endswith("s") else "s")


def large_number(number: int) -> str:
    digits = str(number)
    return f"{number:,}" if len(digits) <= 13 else f"about {digits[0]}.{digits[1]} × 10^{len(digits) - 1}"


def place(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def action(name: str, value: str) -> str:
    """What a screen reader hears of an action, before its outcome."""
    if name == "cell":
        return f"Pressed {place(read_cell(value))}."
    return {"undo": "Undone.", "redo": "Redone.", "restart": "Restarted."}.get(value, "")


def state_names(puzzle: Puzzle) -> dict[int, str]:
    states = puzzle.board.rules.states
    names = COLOURS if puzzle.has_pieces else ("off", "on") if states == 2 else None
    return {**{state: names[state] if names else f"state {state}" for state in range(states)}, HOLE: "hole"}


def title(puzzle: Puzzle) -> str:
    if puzzle.source is Source.LEVEL:
        return f"Level {puzzle.number}"
    if puzzle.source is Source.DAILY:
        return "Daily"
    return PRESETS[preset_of(puzzle) or ("flip" if puzzle.has_pieces else "lights-out")].name


def subtitle(puzzle: Puzzle) -> str:
    if puzzle.source is Source.DAILY:
        day = date.fromordinal(puzzle.number)
        return f"{day:%a} {day.day} {day:%b} {day.year}"
    size = f"{puzzle.board.width}x{puzzle.board.height}"
    return f"{size}, {puzzle.source.name.lower()}" if Source.EASY <= puzzle.source <= Source.HARD else size


def rule(puzzle: Puzzle) -> str:
    """How to play, in one sentence."""
    rules = puzzle.board.rules
    others = PATTERNS[rules.pattern].others
    edges = ", even round the edges" if rules.wrap else ""
    if puzzle.has_pieces:
        return f"Make every piece one colour: a press turns over a piece and {others}{edges}."
    if rules.states == 2:
        return f"Turn every light {puzzle.goal}: a press flips a light and {others}{edges}."
    aim = "the same number" if puzzle.goal == "either" else target_of(puzzle.goal)
    press = f"a press adds 1 to a light and {others}{edges}"
    return f"Bring every light to {aim}: {press}, and {rules.states - 1} goes to 0."


def proof(answer: Solution, proven: bool) -> str:
    """What is known of a solution's length, given any answer to the same board."""
    if answer.total == 1:
        return "This is the only solution."
    among = f"{large_number(answer.total)} solutions"
    if proven:
        return f"Nothing shorter exists among the {among}."
    return f"This is not proven shortest: there are {among}."


def witness(board: Board, goal: Goal, answer: Impossible, marked: str = "outlined") -> str:
    """Why the board is impossible, in a way that can be checked by counting."""
    states, weights = board.rules.states, int(answer.grid.sum())
    total = int((answer.grid * board.grid).sum())
    if states > 2:
        return (
            f"Multiply each {marked} number by its weight and add up: {total:,}. Every press changes that "
            f"by a multiple of {states}, so dividing it by {states} always leaves {total % states}. "
            f"The goal would leave {weights * target_of(goal) % states}."
        )
    things, lit = ("pieces", "black") if goal == "either" else ("lights", "on")
    ends = {"off": "0", "on": f"{weights:,}", "either": f"0 or {weights:,}"}[goal]
    return (
        f"{total:,} of the {weights:,} {marked} {things} {'is' if total == 1 else 'are'} {lit}. "
        f"Every press flips an even number of them, so that count stays odd and never reaches {ends}."
    )


def parity_rule(board: Board) -> str:
    """Chupcko's counts, which he gave for the classic 5x5 board."""
    if not board.classic or (board.width, board.height) != (5, 5):
        return ""
    labels = (label for row in class_labels(Chaser(5, 5)) for label in row)
    lit = Counter(label for label, state in zip(labels, board.cells, strict=True) if state)
    counts = f"A {lit['A']}, B {lit['B']} and C {lit['C']}"
    return f"In the lettered classes of the parity rule it has {counts}, which must be all even or all odd."


def changes(board: Board, mended: Board) -> str:
    cells = [place((int(row), int(column))) for row, column in np.argwhere(board.grid != mended.grid)]
    return f"Changed {counted(len(cells), 'cell')}: {'; '.join(cells)}." if cells else ""


def challenge(par: Solution | None) -> str:
    return f"Can you do it in {counted(par.count, 'press')}?" if par else "Can it be done?"
