"""What comes along with a board and is no part of it: frames, labels, titles and notes."""

import re
from itertools import groupby

from solver.model.errors import BoardError

_FENCE = re.compile(r"```\w*")
_UNDERLINE = re.compile(r"([-=~])\1{2,}")
_TABLE_RULE = re.compile(
    r"[\u2500-\u257f][\u2500-\u257f\s]*"  # Box drawing.
    r"|\+[-=+]*[-=]\+"  # +---+---+
    r"|\|?( *:?-{3,}:? *\|)+ *:?-{3,}:? *\|?"  # Markdown. A lone |---| is a dark row.
)
_BARS = str.maketrans("│┃║", "|||")
_LABEL = re.compile(r"\s*([^\W\d_]{1,40})[\w ]{0,40}:")
_LABELLED_SIZE = re.compile(r"(?:[^\W\d_][\w ]{0,40}: ?)?(\d{1,5} ?[x×] ?\d{1,5})")
_SEPARATORS = re.compile(r"[\s,;|]+")
_TOKEN = re.compile(r"\w+|[^\w\s,;|]")
_KEY = re.compile(
    r"(?<![^\s(,;:])(\S|black|white|\w{2,12}(?= ?=)) ?(?:=| is | means ) ?(lit|on|off|dark|unlit)\b",
    re.IGNORECASE,
)
_KEY_REACH = 500
_WORD = re.compile(r"[^\W\d_]{3,}")
_CODE = re.compile(r"[\[({=] ?[\[{]")
_GLANCE = 200  # Enough of a line to tell what kind it is.


def without_decoration(lines: list[str]) -> list[str]:
    """Drop code fences, quote marks and the rules of a drawn table."""
    if all(line.startswith(">") for line in lines if line.strip()):
        lines = [line.lstrip(">") for line in lines]
    lines = [line.strip("`") for line in lines if not _FENCE.fullmatch(line.strip())]
    if len(lines) > 2 and any(bar in line for line in lines for bar in "|│┃║"):
        return [line.translate(_BARS) for line in lines if not _TABLE_RULE.fullmatch(line.strip())]
    return lines


def without_notes(lines: list[str]) -> list[str]:
    """Drop the prose above and below the board, and labels such as `Row 1:` or `Size:` before its lines."""
    lines = _without_labels(lines)
    plain = [line for line in lines if line.strip() and not _has_word(line) and not _is_prose(line)]
    symbols = {symbol for line in plain[:_GLANCE] for symbol in _squeezed(line[:_GLANCE])} - set(",;|")
    kept = [index for index, line in enumerate(lines) if line.strip() and not _is_note(line, symbols)]
    if not kept:
        return lines
    first, last = kept[0], kept[-1]
    for index in [*range(first), *range(last + 1, len(lines))]:
        if _may_hold_row(lines[index], lines[last], symbols | set("01")):
            raise BoardError(
                f"Line {index + 1} has words and what may be a row. Give each a line of its own."
            )
    if 0 < first < last and (underline := _UNDERLINE.fullmatch(lines[first].strip())):
        rows = lines[first + 1 : last + 1]
        if _width(underline[0]) != _width(rows[-1]) or not any(underline[1] in row for row in rows):
            first += 1
        elif len(underline[0]) == len(lines[first - 1].strip()):
            raise BoardError(f"Line {first + 1} could underline the title or be a row. Delete the title.")
    return lines[first : last + 1]


def read_key(text: str) -> dict[str, bool]:
    """Whether each symbol is lit, by notes such as `X = on, O = off` at either end of the text."""
    ends = text if len(text) < 2 * _KEY_REACH else f"{text[:_KEY_REACH]}\n{text[-_KEY_REACH:]}"
    return {symbol: word.lower() in ("lit", "on") for symbol, word in _KEY.findall(ends)}


def _without_labels(lines: list[str]) -> list[str]:
    """A size loses its label. Rows lose theirs only if all have the same one, so that no other is a row."""
    lines = [size[1] if (size := _LABELLED_SIZE.fullmatch(line.strip())) else line for line in lines]
    labels = {index: label for index, line in enumerate(lines) if (label := _LABEL.match(line))}
    labels = {index: label for index, label in labels.items() if not _is_prose(lines[index][label.end() :])}
    names = {label[1].lower() for label in labels.values() if label.string[label.end() :].strip()}
    others = [line for index, line in enumerate(lines) if index not in labels and line.strip()]
    if len(names) > 1 or not all(_is_prose(line) or _LABELLED_SIZE.fullmatch(line) for line in others):
        return lines
    return [line[labels[index].end() :] if index in labels else line for index, line in enumerate(lines)]


def _may_hold_row(note: str, row: str, symbols: set[str]) -> bool:
    """Whether a note is a row with a word in one cell, a misspelt row, or words beside a row."""
    fields, width = _SEPARATORS.split(note.strip()), max(1, _width(row))
    if len(fields) == len(_SEPARATORS.split(row.strip())) > 2 and symbols.intersection(fields):
        return True
    one_word_as_wide = note.strip().isalnum() and len(note.strip()) == len(row.strip()) == width
    if one_word_as_wide and (not note.istitle() or symbols.intersection(note.lower())):  # lOOI for 1001.
        return True
    runs = groupby(_TOKEN.findall(note.lower()), symbols.issuperset)
    return any(of_symbols and sum(map(len, run)) >= width for of_symbols, run in runs)


def _width(row: str) -> int:
    return len(_SEPARATORS.sub("", row))


def _has_word(line: str) -> bool:
    """Whether it has a word with more kinds of letter than a board would use."""
    words = set(_WORD.findall(line[:_GLANCE].lower())) - {"true", "false", "yes"}
    return any(len(set(word)) > 2 for word in words)


def _is_prose(line: str) -> bool:
    is_code = _CODE.search(line[:_GLANCE]) or line.count("[") != line.count("]")
    return line.rstrip().endswith(":") or bool(read_key(line)) or (_has_word(line) and not is_code)


def _is_note(line: str, symbols: set[str]) -> bool:
    """Prose that is half made of the board's symbols is rather a row with a slip in it."""
    if not _is_prose(line):
        return False
    text = _squeezed(line[:_GLANCE]).strip(",;|")
    return (
        text.endswith(":")
        or bool(read_key(line))
        or 2 * sum(symbol in symbols for symbol in text) < len(text)
    )


def _squeezed(line: str) -> str:
    return "".join(line.lower().split())
