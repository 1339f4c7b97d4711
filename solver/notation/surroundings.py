"""What comes along with a board and is no part of it: frames, labels, titles and notes."""

import re

_FENCE = re.compile(r"(```|~~~)\w*|={3,}")
_TABLE_RULE = re.compile(
    r"[\u2500-\u257f][\u2500-\u257f\s]*"  # Box drawing.
    r"|\+[-=+]*[-=]\+"  # +---+---+
    r"|\|?( *:?-{3,}:? *\|)+ *:?-{3,}:? *\|?"  # Markdown. A lone |---| is a dark row.
)
_BARS = str.maketrans("│┃║", "|||")
_LABEL = re.compile(r"\s*[^\W\d_][\w ]{0,40}:")
_SIZE = re.compile(r"\d+ ?[x×] ?\d+")
_WORD = re.compile(r"[^\W\d_]{3,}")
_CODE = re.compile(r"[\[({=] ?[\[{]")
_GLANCE = 200  # Enough of a line to tell what kind it is.


def without_decoration(lines: list[str]) -> list[str]:
    """Drop code fences, underlines, quote marks and the rules of a drawn table."""
    if all(line.startswith(">") for line in lines if line.strip()):
        lines = [line.lstrip(">") for line in lines]
    lines = [line.strip("`") for line in lines if not _FENCE.fullmatch(line.strip())]
    if len(lines) > 2 and any(bar in line for line in lines for bar in "|│┃║"):
        return [line.translate(_BARS) for line in lines if not _TABLE_RULE.fullmatch(line.strip())]
    return lines


def without_notes(lines: list[str]) -> list[str]:
    """Drop the prose above and below the board, and labels such as `Row 1:` or `Size:` before its lines."""
    plain = [line for line in lines if line.strip() and not _has_word(line) and not _LABEL.match(line)]
    symbols = {symbol for line in plain[:_GLANCE] for symbol in _squeezed(line[:_GLANCE])} - set(",;|")
    width = len(_squeezed(plain[-1])) if plain else 0
    lines = [_without_label(line, width) for line in lines]
    kept = [index for index, line in enumerate(lines) if line.strip() and not _is_note(line, symbols)]
    return lines[kept[0] : kept[-1] + 1] if kept else lines


def _without_label(line: str, width: int) -> str:
    if label := _LABEL.match(line):
        rest = line[label.end() :]
        if not _is_prose(rest) and (len(_squeezed(rest)) >= width or _SIZE.fullmatch(rest.strip())):
            return rest
    return line


def _has_word(line: str) -> bool:
    """Whether it has a word with more kinds of letter than a board would use."""
    words = set(_WORD.findall(line[:_GLANCE].lower())) - {"true", "false"}
    return any(len(set(word)) > 2 for word in words)


def _is_prose(line: str) -> bool:
    is_code = _CODE.search(line[:_GLANCE]) or line.count("[") != line.count("]")
    return line.rstrip().endswith(":") or (_has_word(line) and not is_code)


def _is_note(line: str, symbols: set[str]) -> bool:
    """Prose that is half made of the board's symbols is rather a row with a slip in it."""
    if not _is_prose(line):
        return False
    text = _squeezed(line[:_GLANCE]).strip(",;|")
    return text.endswith(":") or 2 * sum(symbol in symbols for symbol in text) < len(text)


def _squeezed(line: str) -> str:
    return "".join(line.lower().split())
