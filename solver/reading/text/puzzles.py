"""From tables of symbols to puzzles."""

from dataclasses import replace
from math import dist

from solver.model.board import HOLE, Board, board_puzzle
from solver.model.circuit import Circuit
from solver.model.errors import BoardError, Note
from solver.model.goal import GoalName
from solver.model.layout import Layout
from solver.reading.text.rows import rows_of
from solver.reading.text.stated import goal_named, lines_of, stated_notes, value_of
from solver.reading.text.symbols import read_symbols
from solver.reading.text.table import Table, is_hexagon, table_of
from solver.reading.values import Line, Reading, Settings

_AS_HEXAGON = Note("These rows were read as a hexagon, in which a press steps a light and all that touch it.")


def readings_of(tables: list[Table], settings: Settings) -> list[Reading]:
    """The puzzles, with one meaning for each symbol in them and in the target, if the text gives one."""
    stated = lines_of(settings, "rules", "goal")
    goals = [value_of(line.text) for line in lines_of(settings, "goal")]
    name = goal_named(goals[0]) if goals else None
    targets = [table_of(rows_of([Line(0, goals[0], role="cells")]), settings)] if goals and not name else []
    symbols = read_symbols([table.rows for table in tables + targets], settings)
    readings = []
    for table, cells in zip(tables, symbols.states, strict=False):
        goal: GoalName | Board | None = name
        notes = (*table.notes, *symbols.notes, *stated_notes(settings))
        puzzle: Board | Circuit
        if position := not stated and _position(cells, settings.onto):
            puzzle = position
        elif is_hexagon(table.rows):
            puzzle, goal = _hexagon(cells, symbols.states[-1] if targets else name or "off", settings), None
            notes += (_AS_HEXAGON,)
        else:
            puzzle = Board(*table.size, cells, settings.rules)
            if targets:
                goal = Board(*targets[0].size, symbols.states[-1], settings.rules)
                board_puzzle(puzzle, goal)  # Refuses a target that does not fit.
        lines = [*table.lines, *symbols.key, *stated]
        readings.append(
            Reading(puzzle, notes, lines, goal, counts_from=symbols.counts_from, is_position=bool(position))
        )
    return readings


def _position(cells: bytes, onto: Circuit | None) -> Circuit | None:
    states = cells.replace(bytes([HOLE]), b"")
    if onto and len(states) == len(onto.start) and max(states) < onto.states:
        return replace(onto, start=tuple(states))
    return None


def _hexagon(cells: bytes, goal: GoalName | bytes, settings: Settings) -> Circuit:
    settings.limits.check_circuit(len(cells), len(cells))
    if HOLE in cells:
        raise BoardError("These rows make a hexagon, which can have no holes. Write 0 for off.")
    places, rules = Layout.named("hexagon", len(cells)).places(), settings.rules
    buttons = [[light for light, other in enumerate(places) if dist(place, other) < 1.5] for place in places]
    return Circuit(cells, buttons, rules.states, goal, "hexagon", two_way=rules.two_way, only=rules.only)
