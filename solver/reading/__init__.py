"""Puzzles from text, arrays, circuit files, other programs and pictures.

A text is read in three steps. The `formats` take the lines that are theirs, `text` reads boards in the rest,
and `leftovers` quotes whatever no puzzle was read from. If `text` refuses, `fallback` tries other readings.
"""

from itertools import chain
from operator import index

from solver.model.board import Board
from solver.model.circuit import Circuit
from solver.model.errors import BoardError, Note
from solver.model.rules import CLASSIC, Rules, check_rules
from solver.reading.arrays import Rows, read_rows
from solver.reading.fallback import boards_or_else
from solver.reading.formats import read_formats
from solver.reading.leftovers import with_leftovers
from solver.reading.pasted import check_length, plain, plain_lines, runs
from solver.reading.text.lines import classified, has_rows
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
    if one and not (settings.size or settings.graph):
        check_length(text, settings.limits)
    readings, rest = read_formats(plain_lines(text), settings)
    stretches = [classified(run) for run in runs(rest)]
    rest = list(chain(*stretches))
    if not readings:
        readings = boards_or_else(rest, settings, one=one)
    elif not settings.graph:
        for stretch in filter(has_rows, stretches):
            readings += boards_or_else(stretch, settings, one=False)
    return with_leftovers(sorted(readings, key=lambda reading: reading.lines[0].number), rest)


def _add_notes(readings: list[Reading], sentences: list[str] | None) -> None:
    if sentences is None:
        return
    if not isinstance(sentences, list):
        raise BoardError(f"notes must be a list to add the notes to, not {sentences!r:.40}.")
    for number, reading in enumerate(readings, 1):
        prefix = f"Puzzle {number}: " if len(readings) > 1 else ""
        notes = reading.notes if reading.goal in (None, "off") else (*reading.notes, _GOAL_NOT_KEPT)
        sentences += [f"{prefix}{BoardError(cause, *corrections)}" for cause, corrections in notes]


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
            cause = f"The size must be a whole width and height, such as (5, 5), not {size!r}."
            raise BoardError(cause) from None
        limits.check_board(width, height)
        size = width, height
    return Settings(rules, on, size, graph, onto, limits)
