"""Reading a board as people write it: find its rows, then work out what its symbols mean."""

import unicodedata

from solver.model.board import Board
from solver.model.rules import CLASSIC, Rules
from solver.reading.flip import read_game_id
from solver.reading.text.layout import find_rows
from solver.reading.text.surroundings import read_key
from solver.reading.text.symbols import read_states

# Marks that take no room: the byte-order mark, zero-width spaces, and what dresses up an emoji.
_INVISIBLE = dict.fromkeys([0xFEFF, 0x200B, 0x200C, 0x200D, 0x200E, 0x200F, 0x2060, 0xFE0E, 0xFE0F, 0x20E3])


def parse(text: str, rules: Rules = CLASSIC, *, on: str | None = None) -> Board:
    """The board that the text shows, or a `BoardError` that names the cause and the place.

    `on` says which symbol is lit, where the text leaves that open.
    """
    text = _plain(text)
    if board := read_game_id(text, rules):
        return board
    rows = find_rows(text, rules.states)
    cells = read_states(rows, rules.states, _plain(on or "").strip(), read_key(text))
    return Board(len(rows[0]), len(rows), cells, rules)


def _plain(text: str) -> str:
    """Undo what editors and chat apps do to text, such as turning three dots into an ellipsis."""
    return unicodedata.normalize("NFKC", text).translate(_INVISIBLE)
