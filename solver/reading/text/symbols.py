"""What a board's symbols mean. Where people use them either way round, the reader asks."""

import re
from collections import Counter
from typing import NamedTuple

from solver.model.board import HOLE, Board
from solver.model.errors import BoardError, Correction, Note
from solver.model.rules import MAX_STATES
from solver.reading.text.cells import DIGITS
from solver.reading.text.key import read_key
from solver.reading.text.table import Table
from solver.reading.values import Reading, Settings, counted_from_one, quoted, shown

_DOTS = ".-·–—"  # Off, beside any other symbol.
_MARKS = "*#x@"  # Lit, alone or beside 0.
_PAIRS = (("w", "b"), ("f", "t"), ("n", "y"))  # Off, then lit.
_SAMPLE = 10_000

Spelling = dict[str, str]  # How each symbol but _ is written, by its lower case.


class Meaning(NamedTuple):
    states: dict[str, int]  # Any other symbol is a stray, but for _, which is a hole.
    note: Note | None = None


def readings_of(tables: list[Table], settings: Settings) -> list[Reading]:
    """The boards, read with one meaning for each symbol."""
    text = "".join([row for table in tables for row in table.rows])
    symbols = _symbols_of(text)
    meaning, note = _meaning(symbols, settings)
    if strays := set(symbols) - meaning.keys():
        raise _stray(tables, strays, symbols, settings.rules.states)
    cells = text.translate({ord(symbol): state for symbol, state in meaning.items()}).encode()
    readings, start = [], 0
    for rows, notes in tables:
        width, height = len(rows[0]), len(rows)
        board = Board(width, height, cells[start : start + width * height], settings.rules)
        if note and meaning.get("_") == 0:
            in_digits = re.sub(r"[^_/]", "1", "/".join(rows))
            note = Note(note.cause, (Correction("text", f"{in_digits}/", "_ is a hole"),))
        readings.append(Reading(board, (*notes, note) if note else tuple(notes)))
        start += width * height
    return readings


def _symbols_of(text: str) -> list[str]:
    """Two symbols in order of appearance, and more with the commonest first, as the rarest are strays."""
    counts = Counter(text[:: len(text) // _SAMPLE | 1])  # To count all of a huge board takes seconds.
    common = sorted(counts, key=lambda symbol: -counts[symbol]) if len(counts.keys() - {"_"}) > 2 else counts
    return [*common, *dict.fromkeys(text.translate(dict.fromkeys(map(ord, counts))))]


def _meaning(symbols: list[str], settings: Settings) -> Meaning:
    """Capitals count only where they are all that tells two symbols apart, as in oOo."""
    on = settings.on or (_lit_by_key(symbols, settings.key) if settings.rules.states == 2 else "")
    cased = len(symbols) == 2 and symbols[0].lower() == symbols[1].lower()
    lower = {symbol: symbol if cased else symbol.lower()[:1] for symbol in [*symbols, on]}
    spelling = {lower[symbol]: symbol for symbol in symbols if symbol != "_"}
    if on:
        states, note = _told(lower[on], spelling, settings.on)
    elif _are_numbers(list(spelling)):
        states, note = _numbered(list(spelling), settings.rules.states)
    else:
        states, note = _drawn(spelling, underscores="_" in symbols)
    states = {"_": HOLE} | states
    return Meaning({symbol: states[lower[symbol]] for symbol in symbols if lower[symbol] in states}, note)


def _lit_by_key(symbols: list[str], text: str) -> str:
    """The lit symbol, by a key that names symbols in either case."""
    if not (key := read_key(text)):
        return ""
    said = {symbol: key.get(symbol, key.get(symbol.swapcase())) for symbol in sorted(set(symbols) - {"_"})}
    if set(said.values()) <= {None}:
        if any(len(name) > 1 for name in key) and not set(said) <= set("01"):  # Such as `circle = off`.
            raise _unclear(list(said)[:2])
        return ""
    lit = [symbol for symbol in said if said[symbol]] or [symbol for symbol in said if said[symbol] is None]
    return lit[0] if lit else "\0"  # No symbol on the board is lit.


def _told(on: str, spelling: Spelling, setting: str) -> Meaning:
    """The lit symbol is known, by a setting or else by the key. The commonest other one is off."""
    others = [symbol for symbol in spelling if symbol != on]
    states = {others[0]: 0, on: 1} if others else {on: 1} if on in DIGITS else {"_": 0, on: 1}
    if on in spelling or not others or (not setting and len(others) == 1):
        return Meaning(states)
    written = [spelling[symbol] for symbol in others[:2]]
    absent = f"The lit symbol {shown(setting)} is not on the board"
    if not setting:
        raise _unclear(written)
    if len(others) > 1:
        raise BoardError(f"{absent}, which has {shown(' and '.join(written))}.", *map(_is_lit, written))
    return Meaning(states, Note(f"{absent}, so {shown(written[0])} was read as off.", (_is_lit(written[0]),)))


def _are_numbers(symbols: list[str]) -> bool:
    """Whether the board is written in digits, perhaps with strays. Symbols come commonest first."""
    digits = [symbol for symbol in symbols if symbol in DIGITS]
    others = [symbol for symbol in symbols if symbol not in DIGITS]
    if len(digits) == 1 and others:
        return digits != ["0"] and (symbols[0] in DIGITS or len(others) == 1) and others[0] in _DOTS
    return len(digits) > 1 or not others


def _numbered(symbols: list[str], states: int) -> Meaning:
    """Games count their states from 1. But of just 1 and 2, either may be the lit one."""
    from_one = DIGITS[1 : states + 1]
    if states > 2 and from_one[-1] in symbols and set(symbols) <= set(from_one):
        more = (_use_states(states + 1),) if states < MAX_STATES else ()
        note = Note(counted_from_one(states), more)
        return Meaning({digit: state for state, digit in enumerate(from_one)}, note)
    dots = [] if "0" in symbols else [symbol for symbol in symbols if symbol in _DOTS]
    return Meaning({digit: int(digit) for digit in DIGITS[:states]} | dict.fromkeys(dots[:1], 0))


def _drawn(spelling: Spelling, *, underscores: bool) -> Meaning:
    """Symbols that draw the lights."""
    symbols = list(spelling)
    if len(symbols) == 1:
        return _alone(symbols[0], spelling[symbols[0]], underscores=underscores)
    for off, lit in _PAIRS:
        if off in symbols and lit in symbols:
            return Meaning({off: 0, lit: 1})
    if len(symbols) > 2:  # The rarest are strays, which will be named before any meaning is used.
        return Meaning(dict.fromkeys(symbols[:2], 0))
    for off, lit in (symbols, symbols[::-1]):
        if (off in _DOTS and lit not in _DOTS + "0w") or (off == "0" and lit in _MARKS):
            return Meaning({off: 0, lit: 1})
    raise _unclear(list(spelling.values()))


def _alone(symbol: str, written: str, *, underscores: bool) -> Meaning:
    """With no other symbol to set it against, a symbol has its usual meaning."""
    name = shown(written)
    if symbol in _DOTS:
        return Meaning({symbol: 0})
    if symbol == "w":
        return Meaning({symbol: 0}, Note(f"The only symbol, {name}, was read as off.", (_is_lit(written),)))
    if underscores and symbol != "b":
        note = Note(f"Beside {name} alone, _ was read as off. To make it a hole, write 1 for {name}.")
        return Meaning({symbol: 1, "_": 0}, note)
    is_off = Correction("on", "w" if symbol == "b" else ".", f"{name} is off")
    if symbol in _MARKS + "b":
        return Meaning({symbol: 1}, Note(f"The only symbol, {name}, was read as lit.", (is_off,)))
    raise BoardError(f"It is unclear whether {name} is lit.", _is_lit(written), is_off)


def _stray(tables: list[Table], strays: set[str], symbols: list[str], states: int) -> BoardError:
    rows = (numbered for table in tables for numbered in enumerate(table.rows, 1))
    number, row = next((number, row) for number, row in rows if not strays.isdisjoint(row))
    column, symbol = next((column, symbol) for column, symbol in enumerate(row, 1) if symbol in strays)
    place = f"row {number}, column {column}"
    digits = sorted(int(digit) for digit in symbols if digit in DIGITS)
    if symbol in DIGITS and int(symbol) >= states and 2 * len(digits) > len(symbols):
        from_zero = digits[-1] + 1
        counts = [from_zero - 1, from_zero] if digits[0] else [from_zero]
        if enough := [_use_states(count) for count in counts if states < count <= MAX_STATES]:
            either = map(_is_lit, "21") if digits == [1, 2] else ()
            return BoardError(f"The {symbol} at {place} needs more than {states} states.", *enough, *either)
    return BoardError(
        f"There is a stray {shown(symbol)} at {place}, in {quoted(row[max(0, column - 24) :])}."
    )


def _unclear(symbols: list[str]) -> BoardError:
    return BoardError(f"It is unclear whether {shown(' or '.join(symbols))} is lit.", *map(_is_lit, symbols))


def _is_lit(symbol: str) -> Correction:
    return Correction("on", symbol, f"{shown(symbol)} is lit")


def _use_states(count: int) -> Correction:
    return Correction("states", str(count), f"Use {count} states")
