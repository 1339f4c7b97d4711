"""Finding circuits' files in text that has come through a chat, a forum or a word processor."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from solver.model.errors import BoardError, Note
from solver.reading.circuit_file import KEYS, read_circuit
from solver.reading.pasted import plain
from solver.reading.values import Line, Passage, Reading, Settings, quoted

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
_STRING = re.compile(r"""("(?:[^"\\]|\\.)*+"?)""")
_UNWIRED = re.compile(r"\s*+unwired\s*+=\s*+\[((?:\s*+[0-9]{1,3}\b\s*+,?+)*+)\s*+\]\s*+(?:#.*)?", re.DOTALL)
_MINUS_SIGNS = str.maketrans("−–", "--")


class _Statement(NamedTuple):
    key: str
    start: int
    stop: int


def find_circuits(lines: list[Line], settings: Settings) -> Iterator[Passage]:
    has_buttons = any(_BUTTONS.match(line.text) for line in lines)
    if not has_buttons and not any(_FLAT_START.match(line.text) for line in lines):
        return
    statements = list(_statements(lines))
    if len(statements) < 2 - has_buttons:
        return
    for first, after in pairwise([0, *_cuts(statements), len(statements)]):
        start, stop = statements[first].start, statements[after - 1].stop
        read = partial(_read, lines, statements[first:after], settings)
        while start and _COMMENT.match(lines[start - 1].text):
            start -= 1
        while stop < len(lines) and _COMMENT.match(lines[stop].text):
            stop += 1
        yield Passage(lines[start:stop], read)


def _read(lines: list[Line], statements: list[_Statement], settings: Settings) -> Reading:
    """The file, with the one key that is the reader's own: the buttons that are `unwired` as yet."""
    first = statements[0].start
    texts = [_as_typed(line.text) for line in lines[first : statements[-1].stop]]
    unwired = "unwired = []"
    for key, start, stop in statements:
        own = slice(start - first, stop - first)
        if key.endswith("_names"):
            texts[own] = map(_with_exact_names, lines[start:stop])
        elif key == "unwired":
            unwired, texts[own] = " ".join(texts[own]), [""] * (stop - start)
    try:
        circuit = read_circuit("\n".join(texts), settings.limits)
    except BoardError:  # Again, so that the error counts the lines of the whole text.
        circuit = read_circuit("\n" * (lines[first].number - 1) + "\n".join(texts), settings.limits)
    found = _UNWIRED.fullmatch(unwired)
    numbers = sorted(set(map(int, found[1].replace(",", " ").split()))) if found else [0]
    if not all(1 <= number <= len(circuit.buttons) for number in numbers):
        raise BoardError(f"{quoted(unwired)} must list buttons from 1 to {len(circuit.buttons)}.")
    note = Note(f"These buttons are not wired yet: {', '.join(map(str, numbers))}.")
    return Reading(circuit, (note,) if numbers else (), unwired=frozenset(number - 1 for number in numbers))


def _as_typed(text: str) -> str:
    """Phones add capitals, and the file has none but in names."""
    return text.lower().translate(_MINUS_SIGNS)


def _with_exact_names(line: Line) -> str:
    """Between straight quotes a name stays as it came, even if it holds curly ones."""
    pieces = _STRING.split(line.raw.lstrip(">`").rstrip("`") if '"' in line.raw else line.text)
    if len(pieces) == 1:  # Single quotes, if any.
        key, sign, names = line.text.partition("=")
        return key.lower() + sign + names if sign else line.text
    pieces[::2] = (_as_typed(plain(piece)) for piece in pieces[::2])
    return "".join(pieces)


def _statements(lines: list[Line]) -> Iterator[_Statement]:
    """Each key with its lines, which run on until its brackets close."""
    at = 0
    while at < len(lines):
        start, found = at, _STATEMENT.match(lines[at].text)
        depth, at = _depth(lines[at]) if found else 0, at + 1
        while depth > 0 and at < len(lines):
            depth, at = depth + _depth(lines[at]), at + 1
        if found:
            yield _Statement((found[1] or found[2] or found[3]).lower(), start, at)


def _depth(line: Line) -> int:
    code = _STRING.sub("", line.raw if '"' in line.raw else line.text).partition("#")[0]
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
