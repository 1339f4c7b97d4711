"""What a board's symbols mean. Where people use them either way round, the reader asks."""

import re
from collections import Counter
from itertools import accumulate, pairwise
from typing import NamedTuple

from solver.model.board import HOLE
from solver.model.errors import BoardError, Correction, Note
from solver.model.rules import MAX_STATES
from solver.reading.text.cells import DIGITS
from solver.reading.text.key import Key, is_only_a_key, mentions, statements
from solver.reading.text.stated import lines_of
from solver.reading.values import Line, Settings, as_rows, quoted, shown

_DOTS = ".-·–—"  # Off, beside any other symbol.
_MARKS = "*#x@"  # Lit, alone or beside 0.
_PAIRS = (("w", "b"), ("f", "t"), ("n", "y"))  # Off, then lit.
_NONE = "\0"  # The lit symbol of a board whose key says that all its symbols are off.
_USUALLY_OFF = _DOTS + "0wfn" + _NONE
_SAMPLE = 10_000

Spelling = dict[str, str]  # How each symbol but _ is written, by its lower case.


class Symbols(NamedTuple):
    states: list[bytes]  # For each table.
    notes: list[Note]
    key: list[Line]  # The lines that said which is lit.
    counts_from: int


class _Meaning(NamedTuple):
    states: dict[str, int]  # Any other symbol is a stray, but for _, which is a hole.
    note: Note | None = None
    counts_from: int = 0


def read_symbols(tables: list[list[str]], settings: Settings) -> Symbols:
    """The states in these tables of rows, with one meaning for each symbol."""
    text = "".join([row for rows in tables for row in rows])
    symbols = _symbols_of(text)
    # Capitals count only where they are all that tells two symbols apart, as in oOo.
    cased = len(symbols) == 2 and symbols[0].lower() == symbols[1].lower()
    lower = {symbol: symbol if cased else symbol.lower()[:1] for symbol in symbols}
    spelling = {lower[symbol]: symbol for symbol in symbols if symbol != "_"}
    key, lit = _key(symbols, spelling, settings)
    if on := settings.on or lit:
        meaning = _told(on if cased else on.lower()[:1], spelling, settings.on)
    else:
        meaning = _usual(spelling, settings.rules.states, underscores="_" in symbols)
    known = {"_": HOLE} | meaning.states
    states = {symbol: known[lower[symbol]] for symbol in symbols if lower[symbol] in known}
    if strays := set(symbols) - states.keys():
        raise _stray(tables, strays, symbols, settings.rules.states)

    notes = [meaning.note] if meaning.note else []
    if notes and states.get("_") == 0 and len(tables) == 1:
        rows = [re.sub("[^_]", "1", row) for row in tables[0]]
        notes = [Note(notes[0].cause, (as_rows(rows, "_ is a hole", settings),))]
    if twin := next((symbol for symbol in symbols if spelling.get(lower[symbol], symbol) != symbol), None):
        both = f"{twin} and {spelling[lower[twin]]}"
        notes.append(Note(f"{both} were read as one symbol, though their case differs."))
    notes += [
        _on_key(line, lit) for line in key if not is_only_a_key(line.text) or lit.lower() in _USUALLY_OFF
    ]
    cells = text.translate({ord(symbol): state for symbol, state in states.items()}).encode()
    ends = accumulate((sum(map(len, rows)) for rows in tables), initial=0)
    return Symbols([cells[start:stop] for start, stop in pairwise(ends)], notes, key, meaning.counts_from)


def _symbols_of(text: str) -> list[str]:
    """Two symbols in order of appearance, and more with the commonest first, as the rarest are strays."""
    counts = Counter(text[:: len(text) // _SAMPLE | 1])  # To count all of a huge board takes seconds.
    common = sorted(counts, key=lambda symbol: -counts[symbol]) if len(counts.keys() - {"_"}) > 2 else counts
    unsampled = text.translate(dict.fromkeys(map(ord, counts)))
    return [*common, *dict.fromkeys(unsampled)]


def _key(symbols: list[str], spelling: Spelling, settings: Settings) -> tuple[list[Line], str]:
    """The lines that say which symbol is lit, and that symbol. A remark counts only as a last resort."""
    if settings.on or settings.rules.states != 2 or not (lines := lines_of(settings, "key")):
        return [], ""
    symbols = sorted(set(symbols) - {"_"})
    names = {*symbols, *map(str.swapcase, symbols)}
    try:
        _usual(spelling, 2, underscores=False)
        read = statements
    except BoardError:
        read = mentions
    key = {name: lit for line in lines for name, lit in read(line.text).items()}
    if names.isdisjoint(key):
        if any(len(name) > 1 for name in key) and not set(symbols) <= set("01"):  # Such as `circle = off`.
            raise _unclear(symbols[:2])
        return [], ""
    return [line for line in lines if not names.isdisjoint(read(line.text))], _lit_by(key, symbols)


def _on_key(line: Line, lit: str) -> Note:
    said = "no symbol here" if lit == _NONE else shown(lit)
    return Note(f"Line {line.number}, {quoted(line.text, 200)}, was read as saying that {said} is lit.")


def _lit_by(key: Key, symbols: list[str]) -> str:
    """A key may name a symbol in either case, and may name only the one that is off."""
    said = {symbol: key.get(symbol, key.get(symbol.swapcase())) for symbol in symbols}
    lit = [symbol for symbol in said if said[symbol]] or [symbol for symbol in said if said[symbol] is None]
    if len(symbols) == len(lit) == 2 and lit[0].lower() != lit[1].lower():
        raise _unclear(symbols)
    return lit[0] if lit else _NONE


def _usual(spelling: Spelling, states: int, *, underscores: bool) -> _Meaning:
    if _are_numbers(list(spelling)):
        return _numbered(list(spelling), states)
    return _drawn(spelling, underscores=underscores)


def _told(on: str, spelling: Spelling, setting: str) -> _Meaning:
    """The lit symbol is known, by a setting or else by the key. The commonest other one is off."""
    others = [symbol for symbol in spelling if symbol != on]
    if not others:  # Beside a lone symbol that is no digit, _ is off.
        return _Meaning({on: 1} if on in DIGITS else {"_": 0, on: 1})
    states, written = {others[0]: 0, on: 1}, [spelling[symbol] for symbol in others[:2]]
    if on in spelling or (not setting and len(others) == 1):
        return _Meaning(states)
    if not setting:
        raise _unclear(written)
    absent, choices = f"The lit symbol {shown(setting)} is not on the board", tuple(map(_is_lit, written))
    if len(others) > 1:
        raise BoardError(f"{absent}, which has {shown(' and '.join(written))}.", *choices)
    return _Meaning(states, Note(f"{absent}, so {shown(written[0])} was read as off.", choices))


def _are_numbers(symbols: list[str]) -> bool:
    """Whether the board is written in digits, perhaps with strays. Symbols come commonest first."""
    digits = [symbol for symbol in symbols if symbol in DIGITS]
    others = [symbol for symbol in symbols if symbol not in DIGITS]
    if len(digits) == 1 and others:
        return digits != ["0"] and (symbols[0] in DIGITS or len(others) == 1) and others[0] in _DOTS
    return len(digits) > 1 or not others


def _numbered(symbols: list[str], states: int) -> _Meaning:
    """Games count their states from 1. But of just 1 and 2, either may be the lit one."""
    from_one = DIGITS[1 : states + 1]
    if states > 2 and from_one[-1] in symbols and set(symbols) <= set(from_one):
        more = (_use_states(states + 1),) if states < MAX_STATES else ()
        note = Note(f"The digits 1 to {states} were read as the states 0 to {states - 1}.", more)
        return _Meaning({digit: state for state, digit in enumerate(from_one)}, note, counts_from=1)
    dots = [] if "0" in symbols else [symbol for symbol in symbols if symbol in _DOTS]
    return _Meaning({digit: int(digit) for digit in DIGITS[:states]} | dict.fromkeys(dots[:1], 0))


def _drawn(spelling: Spelling, *, underscores: bool) -> _Meaning:
    """Symbols that draw the lights."""
    symbols = list(spelling)
    if len(symbols) == 1:
        return _alone(symbols[0], spelling[symbols[0]], underscores=underscores)
    for off, lit in _PAIRS:
        if off in symbols and lit in symbols:
            return _Meaning({off: 0, lit: 1})
    if len(symbols) > 2:  # The rarest are strays, which will be named before any meaning is used.
        return _Meaning(dict.fromkeys(symbols[:2], 0))
    for off, lit in (symbols, symbols[::-1]):
        if (off in _DOTS and lit not in _DOTS + "0w") or (off == "0" and lit in _MARKS):
            return _Meaning({off: 0, lit: 1})
    raise _unclear(list(spelling.values()))


def _alone(symbol: str, written: str, *, underscores: bool) -> _Meaning:
    """With no other symbol to set it against, a symbol has its usual meaning."""
    name = shown(written)
    if symbol in _DOTS:
        return _Meaning({symbol: 0})
    if symbol == "w":
        return _Meaning({symbol: 0}, Note(f"The only symbol, {name}, was read as off.", (_is_lit(written),)))
    if underscores and symbol != "b":
        note = Note(f"Beside {name} alone, _ was read as off. To make it a hole, write 1 for {name}.")
        return _Meaning({symbol: 1, "_": 0}, note)
    is_off = Correction("on", "w" if symbol == "b" else ".", f"{name} is off")
    if symbol in _MARKS + "b":
        return _Meaning({symbol: 1}, Note(f"The only symbol, {name}, was read as lit.", (is_off,)))
    raise BoardError(f"It is unclear whether {name} is lit.", _is_lit(written), is_off)


def _stray(tables: list[list[str]], strays: set[str], symbols: list[str], states: int) -> BoardError:
    rows = (numbered for table in tables for numbered in enumerate(table, 1))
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
    around = quoted(row[max(0, column - 24) :])
    return BoardError(f"There is a stray {shown(symbol)} at {place}, in {around}.")


def _unclear(symbols: list[str]) -> BoardError:
    return BoardError(f"It is unclear whether {shown(' or '.join(symbols))} is lit.", *map(_is_lit, symbols))


def _is_lit(symbol: str) -> Correction:
    return Correction("on", symbol, f"{shown(symbol)} is lit")


def _use_states(count: int) -> Correction:
    return Correction("states", str(count), f"Use {count} states")
