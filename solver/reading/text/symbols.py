"""What a board's symbols mean. Where people use them either way round, the reader asks."""

from collections import Counter

from solver.model.board import HOLE
from solver.model.errors import BoardError, Correction
from solver.model.rules import MAX_STATES

DIGITS = "0123456789"
_BLANKS = ".-·–—"  # Off, beside any other symbol.
_MARKS = "*#x@"  # Lit, alone or beside 0.
_PAIRS = ("wb", "ft", "ny")  # Off, then lit.


def read_states(rows: list[str], states: int, on: str, key: dict[str, bool]) -> bytes:
    """A byte for each cell: its state, or HOLE. Without `on`, the text's own key may say what is lit."""
    text = "".join(rows)
    symbols = _symbols_of(text)
    if key and not on and states == 2:
        on = _lit_by_key(symbols - {"_"}, key)
    if len(on) > 1:
        raise BoardError(f"The lit symbol must be one character, not {on!r}.")
    # Capitals count only where they are all that tells two symbols apart, as in oOo.
    spelling = {symbol: _lower(symbol) for symbol in symbols | {on}}
    if len(symbols) == 2 and len({spelling[symbol] for symbol in symbols}) == 1:
        spelling = {symbol: symbol for symbol in spelling}
    counts: Counter[str] = Counter()
    for symbol in sorted(symbols, key=text.index):
        counts[spelling[symbol]] += text.count(symbol)
    written = {spelling[symbol]: symbol for symbol in symbols}

    meaning = _meaning(counts, states, spelling[on], written)
    if strays := [symbol for symbol in symbols if spelling[symbol] not in meaning]:
        raise _stray(text, min(map(text.index, strays)), len(rows[0]), states, counts)
    return text.translate({ord(symbol): meaning[spelling[symbol]] for symbol in symbols}).encode()


def _symbols_of(text: str) -> set[str]:
    """set(text), at a fraction of the cost for the huge boards, which are digits."""
    return {digit for digit in "01" if digit in text} | set(text.translate(dict.fromkeys(b"01")))


def _lit_by_key(symbols: set[str], key: dict[str, bool]) -> str:
    """The lit symbol, by a key that names symbols in either case, or black and white for b and w."""
    names = {"black": "b", "white": "w"}
    key = {names.get(name.lower(), name): lit for name, lit in key.items()}
    said = {symbol: key.get(symbol, key.get(symbol.swapcase())) for symbol in sorted(symbols)}
    if set(said.values()) == {None}:
        if any(len(name) > 1 for name in key) and not symbols <= set("01"):  # Such as `circle = off`.
            raise _unclear(list(said)[:2])
        return ""
    lit = [symbol for symbol in said if said[symbol]] or [symbol for symbol in said if said[symbol] is None]
    return lit[0] if lit else "\0"  # No symbol on the board is lit.


def _lower(symbol: str) -> str:
    return symbol.lower()[:1]


def _meaning(counts: Counter[str], states: int, on: str, written: dict[str, str]) -> dict[str, int]:
    """The state of each symbol that belongs on the board."""
    symbols = [symbol for symbol, _ in counts.most_common() if symbol != "_"]
    if on:
        others = [symbol for symbol in symbols if symbol != on]
        if on not in counts and len(others) > 1:
            raise BoardError(f"The lit symbol {on} is not on the board, which has {_list(others, written)}.")
        return {"_": HOLE if others or on in DIGITS else 0, **dict.fromkeys(others[:1], 0), on: 1}
    digits = {digit: int(digit) for digit in DIGITS[:states]}
    if _are_numbers(symbols):
        blanks = [] if "0" in counts else [symbol for symbol in symbols if symbol in _BLANKS]
        return {**digits, **dict.fromkeys(blanks[:1], 0), "_": HOLE}
    for pair in _PAIRS:
        if set(pair) <= set(symbols) or (pair == "wb" and set(symbols) <= set(pair)):
            return {pair[0]: 0, pair[1]: 1, "_": HOLE}
    if len(symbols) > 2:  # The rarest are strays, which will be named before any meaning is used.
        return dict.fromkeys([*symbols[:2], "_"], 0)
    return _drawn([symbol for symbol in counts if symbol != "_"], "_" in counts, written)


def _are_numbers(symbols: list[str]) -> bool:
    """Whether the board is written in digits, perhaps with strays. Symbols come commonest first."""
    digits = [symbol for symbol in symbols if symbol in DIGITS]
    others = [symbol for symbol in symbols if symbol not in DIGITS]
    if len(digits) == 1 and others:
        return digits != ["0"] and (symbols[0] in DIGITS or len(others) == 1) and others[0] in _BLANKS
    return len(digits) > 1 or not others


def _drawn(symbols: list[str], underscores: bool, written: dict[str, str]) -> dict[str, int]:
    """One or two symbols that draw the lights, in the order that they appear."""
    for off in (*_BLANKS, "0"):
        lit = [symbol for symbol in symbols if symbol != off]
        if off in symbols and all(_is_lit_beside(off, symbol) for symbol in lit):
            return {off: 0, **dict.fromkeys(lit, 1), "_": HOLE}
    if len(symbols) == 1 and (underscores or symbols[0] in _MARKS):
        return {symbols[0]: 1, "_": 0}
    raise _unclear([written[symbol] for symbol in symbols])


def _is_lit_beside(off: str, symbol: str) -> bool:
    return symbol in _MARKS if off == "0" else symbol not in _BLANKS + "0w"


def _stray(text: str, index: int, width: int, states: int, counts: Counter[str]) -> BoardError:
    symbol = text[index]
    row, column = divmod(index, width)
    place = f"row {row + 1}, column {column + 1}"
    digits = [int(digit) for digit in counts if digit in DIGITS]
    if (
        symbol in DIGITS
        and len(digits) > len(counts) / 2
        and states <= int(symbol) <= max(digits) < MAX_STATES
    ):
        more = Correction("states", str(max(digits) + 1), f"Use {max(digits) + 1} states")
        return BoardError(f"The {symbol} at {place} needs more than {states} states.", more)
    shown = symbol if symbol.isprintable() else f"character U+{ord(symbol):04X}"
    return BoardError(f"There is a stray {shown} at {place}.")


def _unclear(symbols: list[str]) -> BoardError:
    choices = (Correction("on", symbol, f"{symbol} is lit") for symbol in symbols)
    return BoardError(f"It is unclear whether {' or '.join(symbols)} is lit.", *choices)


def _list(symbols: list[str], written: dict[str, str]) -> str:
    return " and ".join(written[symbol] for symbol in symbols[:3])
