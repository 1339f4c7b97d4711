"""Finding circuits' files in text that has come through a chat, a forum or a word processor."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from solver.model.circuit import Circuit
from solver.model.errors import BoardError
from solver.model.rules import Rules
from solver.reading.circuit_file import KEYS, read_circuit
from solver.reading.values import Passage

# `start = [[1, 0], [0, 1]]` is rather a board in a program.
_BUTTONS = re.compile(r"""\s*+["'\[]*+buttons["']?\s*+(?:=|:\s*+\[|\]\])""", re.IGNORECASE)
_FLAT_START = re.compile(r"\s*+start\s*+=\s*+\[\s*+\d", re.IGNORECASE)
# A known key counts without its =, so that it gets an error rather than being left out as prose.
_STATEMENT = re.compile(
    r"""\s*+["']?(?:(\w{1,40}+)["']?\s*+="""  # states = 3
    rf"""|({"|".join(KEYS)})\b\W++(?:\d|\w++\W*+$)"""  # states: 3
    r"|\[++([a-z]{2,40}+)\]++\s*+$)",  # [[buttons]]
    re.IGNORECASE,
)
_COMMENT = re.compile(r"\s*+(?:$|#[#._\s]*+[^#._\s]|#{10}|#\s*+$)")  # Not a row such as #..#.
_MINUS_SIGNS = str.maketrans("−–", "--")


class _Statement(NamedTuple):
    key: str
    start: int
    stop: int


def find_circuits(lines: list[str], _: Rules) -> Iterator[Passage]:
    has_buttons = any(map(_BUTTONS.match, lines))
    if not has_buttons and not any(map(_FLAT_START.match, lines)):
        return
    statements = list(_statements(lines))
    if len(statements) < 2 - has_buttons:
        return
    for first, after in pairwise([0, *_cuts(statements), len(statements)]):
        start, stop = statements[first].start, statements[after - 1].stop
        read = partial(_read, lines[start:stop], start)
        while start and _COMMENT.match(lines[start - 1]):
            start -= 1
        while stop < len(lines) and _COMMENT.match(lines[stop]):
            stop += 1
        yield Passage(start, stop, read)


def _read(lines: list[str], skipped: int) -> Circuit:
    text = "\n".join(lines).lower().translate(_MINUS_SIGNS)  # Phones add capitals, and the file has none.
    try:
        return read_circuit(text)
    except BoardError:  # Again, so that the error counts the lines of the whole text.
        return read_circuit("\n" * skipped + text)


def _statements(lines: list[str]) -> Iterator[_Statement]:
    """Each key with its lines, which run on until its brackets close."""
    at = 0
    while at < len(lines):
        start, found = at, _STATEMENT.match(lines[at])
        depth, at = _depth(lines[at]) if found else 0, at + 1
        while depth > 0 and at < len(lines):
            depth, at = depth + _depth(lines[at]), at + 1
        if found:
            yield _Statement((found[1] or found[2] or found[3]).lower(), start, at)


def _depth(line: str) -> int:
    code = line.partition("#")[0]
    return code.count("[") - code.count("]")


def _cuts(statements: list[_Statement]) -> Iterator[int]:
    """Where each later circuit begins: at the widest gap after a whole one, or else at a repeated key."""
    last_start = max((at for at, statement in enumerate(statements) if statement.key == "start"), default=0)
    seen: set[str] = set()
    gaps: dict[int, int] = {}
    for at, (key, start, _) in enumerate(statements[: last_start + 1]):
        if seen >= {"start", "buttons"}:
            gaps[at] = start - statements[at - 1].stop
            if key in seen:
                cut = max(reversed(gaps), key=gaps.__getitem__)
                yield cut
                seen, gaps = {statement.key for statement in statements[cut:at]}, {}
        seen.add(key)
