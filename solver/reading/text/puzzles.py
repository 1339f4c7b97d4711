"""From tables of symbols to puzzles."""

from dataclasses import replace
from math import dist

from solver.model.board import HOLE, Board, board_puzzle
from solver.model.circuit import Circuit
from solver.model.errors import BoardError, Note
from solver.model.goal import GoalName
from solver.model.layout import Layout
from solver.reading.text.stated import circuit_rules, goal_named, lines_of, stated_notes, value_of
from solver.reading.text.symbols import read_symbols
from solver.reading.text.table import Table, is_hexagon, table_on_one_line
from solver.reading.values import Reading, Settings

_AS_HEXAGON = Note("These rows were read as a hexagon, in which a press steps a light and all that touch it.")


def readings_of(tables: list[Table], settings: Settings) -> list[Reading]:
    """The puzzles, with one meaning for each symbol in them and in the target, if the text gives one."""
    stated = lines_of(settings, "rules", "goal")
    goal_text = next((value_of(line.text) for line in stated if line.role == "goal"), "")
    name = goal_named(goal_text)
    targets = [table_on_one_line(goal_text, settings)] if goal_text and not name else []
    symbols = read_symbols([table.rows for table in tables + targets], settings)
    shared_notes = (*symbols.notes, *stated_notes(settings))

    def reading_of(table: Table, cells: bytes) -> Reading:
        notes, lines = (*table.notes, *shared_notes), [*table.lines, *symbols.key, *stated]
        if not stated and (position := _position(cells, settings.onto)):
            return Reading(position, notes, lines, counts_from=symbols.counts_from, is_position=True)
        if is_hexagon(table.rows):
            hexagon = _hexagon(cells, symbols.states[-1] if targets else name or "off", settings)
            return Reading(hexagon, (*notes, _AS_HEXAGON), lines, counts_from=symbols.counts_from)
        board, target = Board(*table.size, cells, settings.rules), None
        if targets:
            target = Board(*targets[0].size, symbols.states[-1], settings.rules)
            board_puzzle(board, target)  # Refuses a target that does not fit.
        return Reading(board, notes, lines, target or name, counts_from=symbols.counts_from)

    return list(map(reading_of, tables, symbols.states))


def _position(cells: bytes, onto: Circuit | None) -> Circuit | None:
    states = cells.replace(bytes([HOLE]), b"")
    if onto and len(states) == len(onto.start) and max(states) < onto.states:
        return replace(onto, start=tuple(states))
    return None


def _hexagon(cells: bytes, goal: GoalName | bytes, settings: Settings) -> Circuit:
    settings.limits.check_circuit(len(cells), len(cells))
    if HOLE in cells:
        raise BoardError("These rows make a hexagon, which can have no holes. Write 0 for off.")
    for line in lines_of(settings, "rules"):
        circuit_rules(line)  # Refuses a pattern.
    places, rules = Layout.named("hexagon", len(cells)).places(), settings.rules
    buttons = [[light for light, other in enumerate(places) if dist(place, other) < 1.5] for place in places]
    return Circuit(cells, buttons, rules.states, goal, "hexagon", two_way=rules.two_way, only=rules.only)
