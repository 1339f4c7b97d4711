"""Undoing what editors, chat apps and forums do to text, whatever puzzle it holds."""

import re
import unicodedata

# Marks that take no room: the byte-order mark, zero-width spaces, and what dresses up an emoji.
_INVISIBLE = dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\u20e3", "")
_PLAIN = _INVISIBLE | dict.fromkeys("“”„«»", '"') | dict.fromkeys("‘’", "'") | dict.fromkeys("│┃║", "|")
_FENCE = re.compile(r"\s*```\w*\s*")


def plain(text: str) -> str:
    """The text with straight quotes, three dots for an ellipsis, 1 for a wide one, and so on."""
    if text.isascii():
        return text
    # A character at a time, as normalising a long run of accents takes quadratic time.
    return text.translate({ord(each): _PLAIN.get(each, _normal(each)) for each in set(text)})


def plain_lines(text: str) -> list[str]:
    """Every line, without quote marks such as `>`. A code fence becomes a blank line."""
    text = plain(text)
    lines = text.splitlines()
    if ">" in text and all(line.startswith(">") for line in lines if line.strip()):
        lines = [line.lstrip(">") for line in lines]
    if "`" in text:
        lines = ["" if _FENCE.fullmatch(line) else line.strip("`") for line in lines]
    return lines


def _normal(character: str) -> str:
    return unicodedata.normalize("NFKC", character)
