"""The role of each line: cells, a statement about them, or prose."""

import re
from collections import Counter

from solver.model.errors import BoardError
from solver.reading.text import stated
from solver.reading.text.cells import SEPARATORS, WORDS, cells_of
from solver.reading.text.headings import without_headings
from solver.reading.text.key import mentions
from solver.reading.values import Line, Role

_GLANCE = 200  # Enough of a line to tell its kind, and enough lines to tell a board's symbols.
_SPACING = SEPARATORS + " \"'"
_NO_SPACING = dict.fromkeys(map(ord, _SPACING))
_TABLE_RULE = re.compile(
    r"\|?[\u2500-\u257f][\u2500-\u257f|\s]*"  # Box drawing.
    r"|\+[-=+]*[-=]\+"  # +---+---+
    r"|\|?( *:?-{3,}:? *\|)+ *:?-{3,}:? *\|?"  # Markdown. A lone |---| is a dark row.
)
_UNDERLINE = re.compile(r"([-=~])\1{2,}")
_NUMBERED = re.compile(r"#[1-9]\d{0,5}|\d{1,6}\)")
_LABEL = re.compile(r"\s*([^\W\d_]{1,40})[\w #()]{0,40}:(?=\s*\S)")
_LABELLED_SIZE = re.compile(r"([^\W\d_][\w ]{0,40}: ?)?(\d{1,5} ?[x×] ?\d{1,5})")
_CELL_WORD = re.compile(rf"\b(?:{'|'.join(WORDS)})\b")
_CODE = re.compile(r'[\[({=] ?[\[({]|{"|dtype=')


def classified(lines: list[Line]) -> list[Line]:
    """The lines with their roles, less mere drawing: table rules, underlines and a sheet's headings."""
    if len(lines) > 2 and any("|" in line.text for line in lines):
        lines = [line for line in lines if not _TABLE_RULE.fullmatch(line.text.strip())]
    lines = [Line(number, text, raw, _role(text)) for number, text, raw, _, _ in without_headings(lines)]
    if any(":" in line.text for line in lines):
        lines = _without_labels(lines)
    if any(line.role not in ("blank", "cells") for line in lines):
        lines = _with_mistyped_rows(_without_underlines(lines))
    return lines


def with_cells(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.role == "cells"]


def _role(text: str) -> Role:
    text = text.strip().strip(_SPACING)
    if not text:
        return "blank"
    if _is_heading(text) or _is_wordy(text):
        if (role := stated.role_of(text)) == "rules" or (role and _is_goal(stated.value_of(text))):
            return role
        if _is_heading(text) or not _is_code(text):
            return "key" if mentions(text) else "prose"
    return "cells"


def _is_goal(text: str) -> bool:
    """A board's target has slashes, unlike the 5 moves that someone hopes for."""
    return bool(stated.goal_named(text)) or ("/" in text and not _is_wordy(text))


def _is_heading(text: str) -> bool:
    return text.endswith(":") or bool(_NUMBERED.fullmatch(text))


def _is_wordy(text: str) -> bool:
    """Whether it is a key, or has more kinds of letter than a board would use."""
    letters = set(filter(str.isalpha, set(text[:_GLANCE].lower())))
    if len(letters) < 2 or letters == set("loi"):  # lOOI is a mistyped 1001.
        return False
    return len(set(filter(str.isalpha, _symbols(text)))) > 2 or bool(mentions(text))


def _is_code(text: str) -> bool:
    return bool(_CODE.search(text[:_GLANCE])) or text.count("[") != text.count("]")


def _symbols(text: str) -> str:
    start = text[:_GLANCE].lower().replace("\\n", "/")
    return _CELL_WORD.sub("1", start).translate(_NO_SPACING)


def _without_labels(lines: list[Line]) -> list[Line]:
    """A size or a board loses its label. Rows lose theirs only if all have the same one."""
    wholes: dict[Line, tuple[str, str]] = {}  # What is left of each, and its label.
    rows: dict[Line, tuple[str, str]] = {}
    names = set()
    for line in lines:
        if line.role in ("rules", "goal"):
            continue
        if size := _LABELLED_SIZE.fullmatch(line.text.strip()):
            wholes[line] = size[2], size[1] or ""
        elif (label := _LABEL.match(line.text)) and _role(line.text[label.end() :]) == "cells":
            (wholes if "/" in line.text else rows)[line] = line.text[label.end() :], label[0]
            names.add("a whole board" if "/" in line.text else label[1].lower())
        elif line.role == "cells":
            names.add("no label")
    if names == {"row"} and _count_up([label for _, label in rows.values()]):
        rows = {line: (text, "") for line, (text, _) in rows.items()}  # The order says as much.
    if "no label" in names:  # Beside bare rows, `Solution: 10/01` is a remark.
        wholes = {line: cut for line, cut in wholes.items() if "/" not in cut[0]}
    cut = wholes | rows if len(names) == 1 else wholes
    return [
        Line(line.number, cut[line][0], line.raw, "cells", cut[line][1]) if line in cut else line
        for line in lines
    ]


def _count_up(labels: list[str]) -> bool:
    """Whether each number is one more than the last, or starts a board."""
    numbers = [int(digits) for label in labels for digits in re.findall("[0-9]+", label)]
    return all(
        number in (last + 1, min(numbers[0], 1)) for last, number in zip([0, *numbers], numbers, strict=False)
    )


def _without_underlines(lines: list[Line]) -> list[Line]:
    """Dashes under a title are a row only if they look like one: as wide as the next, in its symbols."""
    written = [line for line in lines if line.role != "blank"]
    candidates = {
        line: (title, row)
        for title, line, row in zip(written, written[1:], written[2:], strict=False)
        if title.role != "cells" and row.role == "cells" and _UNDERLINE.fullmatch(line.text.strip())
    }
    symbols = _board_symbols([line for line in lines if line not in candidates])
    underlines = set()
    for line, (title, row) in candidates.items():
        dashes = line.text.strip()
        if dashes[0] not in symbols or len(dashes) != len(cells_of(row.text)):
            underlines.add(line)
        elif len(dashes) == len(title.text.strip()):
            raise BoardError(f"Line {line.number} could underline the title or be a row. Delete the title.")
    return [line for line in lines if line not in underlines]


def _with_mistyped_rows(lines: list[Line]) -> list[Line]:
    """Prose that is half made of the board's symbols is rather a row with a slip in it."""
    board_symbols = _board_symbols(lines)

    def is_row(text: str) -> bool:
        symbols = _symbols(text)
        mostly_cells = 2 * sum(symbol in board_symbols for symbol in symbols) >= len(symbols)
        return mostly_cells and not _is_heading(text.strip().strip(_SPACING))

    return [
        line._replace(role="cells") if line.role == "prose" and is_row(line.text) else line for line in lines
    ]


def _board_symbols(lines: list[Line]) -> set[str]:
    """The symbols in the first rows. Where all looks like prose, the two commonest."""
    if rows := with_cells(lines)[:_GLANCE]:
        return {symbol for row in rows if not _is_code(row.text) for symbol in _symbols(row.text)}
    counts = Counter(
        symbol for line in lines[:_GLANCE] if line.role == "prose" for symbol in _symbols(line.text)
    )
    return {symbol for symbol, _ in counts.most_common(2)}
