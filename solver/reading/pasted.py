"""Undoing what editors, chat apps and forums do to text, whatever puzzle it holds."""

import re
import unicodedata
from itertools import count, groupby

from solver.model.board import MAX_CLASSIC_SIDE
from solver.model.errors import BoardError
from solver.reading.values import EACH, Limits, Line

# Marks that take no room: the byte-order mark, zero-width spaces, and what dresses up an emoji.
_INVISIBLE = dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\u20e3", "")
_PLAIN = _INVISIBLE | dict.fromkeys("“”„«»", '"') | dict.fromkeys("‘’", "'") | dict.fromkeys("│┃║", "|")
_FENCE = re.compile(r"\s*```\w*\s*")
_MOST_LINES = 3 * MAX_CLASSIC_SIDE  # Enough for a rule and a remark beside each row.


def plain(text: str) -> str:
    """The text with straight quotes, three dots for an ellipsis, 1 for a wide one, and so on."""
    if text.isascii():
        return text
    # A character at a time, as normalising a long run of accents takes quadratic time.
    return text.translate({ord(each): _PLAIN.get(each, _normal(each)) for each in set(text)})


def plain_lines(text: str) -> list[Line]:
    """Every line, without quote marks such as `>`. A code fence becomes a blank line."""
    raw = texts = text.splitlines()
    if not text.isascii():
        texts = list(map(plain, texts))
    if ">" in text and all(line.startswith(">") for line in texts if line.strip()):
        texts = [line.lstrip(">") for line in texts]
    if "`" in text:
        texts = ["" if _FENCE.fullmatch(line) else line.strip("`") for line in texts]
    return list(map(Line, count(1), texts, raw))


def runs(lines: list[Line]) -> list[list[Line]]:
    """The lines, parted wherever one is missing."""
    groups = groupby(enumerate(lines), lambda each: each[1].number - each[0])
    return [[line for _, line in group] for _, group in groups]


def check_length(text: str, limits: Limits) -> None:
    """Refuse at a glance far more lines than one board has. But a list may have a line for each cell."""
    written = list(filter(None, map(str.strip, text.splitlines())))
    if len(written) > _MOST_LINES and not any(line.endswith(("[", "(", "{")) for line in written[:100]):
        raise BoardError(f"{limits.on_boards}, and this text has {len(written):,} lines.", EACH)


def _normal(character: str) -> str:
    return unicodedata.normalize("NFKC", character)
