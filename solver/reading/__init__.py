"""Puzzles from text, arrays, circuit files, other programs and pictures.

A text is read in three steps. The `formats` take the lines that are theirs, `text` reads boards in the rest,
and `leftovers` quotes whatever no puzzle was read from.
"""

from operator import index

from solver.model.board import Board
from solver.model.circuit import Circuit
from solver.model.errors import BoardError, Note
from solver.model.rules import CLASSIC, Rules, check_rules
from solver.reading.arrays import Rows, read_rows
from solver.reading.formats import read_formats
from solver.reading.formats.numbers import read_instead
from solver.reading.formats.switches import check_no_wiring
from solver.reading.leftovers import with_leftovers
from solver.reading.pasted import plain, plain_lines, runs
from solver.reading.text import read_boards
from solver.reading.text.lines import classified, with_cells
from solver.reading.values import EACH, LIMITS, Limits, Reading, Settings, Size, quoted
from solver.reading.writing import as_text

__all__ = ["Limits", "Reading", "Size", "as_text", "parse", "parse_all", "read_all", "read_one"]

_GOAL_NOT_KEPT = Note("The text gives a goal, which a Board does not hold. Give it to solve.")


def parse(
    text: str | Rows,
    rules: Rules = CLASSIC,
    on: str | None = None,
    size: Size | None = None,
    notes: list[str] | None = None,
) -> Board:
    """The board in a text, a nested list or an array, or a `BoardError` that names the cause and the place.

    `on` says which symbol is lit, and `size` gives a flat run of cells its width and height. What the reader
    assumed or left out is added to the list `notes`, as sentences.
    """
    reading = read_one(text, rules, on, size)
    if isinstance(reading.puzzle, Circuit):
        raise BoardError(
            "This is a circuit, not a board: its presses follow no pattern. Read it with parse_all."
        )
    _add_notes([reading], notes)
    return reading.puzzle


def parse_all(
    text: str,
    rules: Rules = CLASSIC,
    on: str | None = None,
    size: Size | None = None,
    notes: list[str] | None = None,
    graph: bool = False,
) -> list[Board | Circuit]:
    """Every board or circuit in the text. With `graph`, it is an edge list or graph6."""
    readings = read_all(text, rules, on, size, graph=graph)
    _add_notes(readings, notes)
    return [reading.puzzle for reading in readings]


def read_one(
    text: str | Rows,
    rules: Rules = CLASSIC,
    on: str | None = None,
    size: Size | None = None,
    *,
    graph: bool = False,
    onto: Circuit | None = None,
    limits: Limits = LIMITS,
) -> Reading:
    """The text's one puzzle, with the reader's notes. The arguments are those of `read_all`."""
    reading, *others = _read(text, _settings(rules, on, size, graph, onto, limits), one=True)
    if others:
        raise BoardError(f"The text holds {len(others) + 1:,} puzzles.", EACH)
    return reading


def read_all(
    text: str | Rows,
    rules: Rules = CLASSIC,
    on: str | None = None,
    size: Size | None = None,
    *,
    graph: bool = False,
    onto: Circuit | None = None,
    limits: Limits = LIMITS,
) -> list[Reading]:
    """Every puzzle in the text, each with the reader's notes.

    A page gives the `rules` on show, which hold unless the text has its own, and its own `limits`. If it
    shows a circuit it gives that as `onto`, and a state for each of its lights is then its position.
    """
    return _read(text, _settings(rules, on, size, graph, onto, limits), one=False)


def _read(text: str | Rows, settings: Settings, *, one: bool) -> list[Reading]:
    if not isinstance(text, str):
        return [read_rows(text, settings)]
    lines = plain_lines(text, settings.limits if one and not (settings.size or settings.graph) else None)
    readings, rest = read_formats(lines, settings)
    alone, others = not readings, []
    for run in map(classified, runs(rest) or [[]]):
        others += run
        rows = with_cells(run)
        # Beside a format, a single row is rather a stray.
        if alone or (not settings.graph and (len(rows) > 1 or (rows and "/" in rows[0].text))):
            try:
                readings += read_boards(run, settings, one=one and alone)
            except BoardError as refusal:
                readings += read_instead(run, settings, refusal)
            check_no_wiring(run, readings[-1])
    return with_leftovers(sorted(readings, key=lambda reading: reading.lines[0].number), others)


def _add_notes(readings: list[Reading], sentences: list[str] | None) -> None:
    if sentences is None:
        return
    if not isinstance(sentences, list):
        raise BoardError(f"notes must be a list to add the notes to, not {sentences!r:.40}.")
    for number, reading in enumerate(readings, 1):
        for cause, corrections in reading.notes + (_GOAL_NOT_KEPT,) * (reading.goal not in (None, "off")):
            sentences.append(
                f"Puzzle {number}: " * (len(readings) > 1) + str(BoardError(cause, *corrections))
            )


def _settings(
    rules: Rules, on: str | None, size: Size | None, graph: bool, onto: Circuit | None, limits: Limits
) -> Settings:
    check_rules(rules)
    on = plain("" if on is None else str(on)).strip()
    if len(on) > 1:
        raise BoardError(f"The lit symbol must be one character, not {quoted(on)}.")
    if size is not None:
        try:
            width, height = map(index, size)
        except (TypeError, ValueError):
            raise BoardError(
                f"The size must be a whole width and height, such as (5, 5), not {size!r}."
            ) from None
        limits.check_board(width, height)
        size = width, height
    return Settings(rules, on, size, graph, onto, limits)
