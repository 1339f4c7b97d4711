"""The role of each line: cells, a statement about them, or prose."""

import re
from collections import Counter
from itertools import pairwise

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
_NAME = re.compile(r"[^\W\d_]{1,40}")
_LABEL = re.compile(rf"\s*{_NAME.pattern}[\w #()]{{0,40}}:(?=\s*\S)")
_LABELLED_SIZE = re.compile(r"([^\W\d_][\w ]{0,40}: ?)?(\d{1,5} ?[x×] ?\d{1,5})")
_CELL_WORD = re.compile(rf"\b(?:{'|'.join(WORDS)})\b")
_CODE = re.compile(r'[\[({=] ?[\[({]|{"|dtype=')


def classified(lines: list[Line]) -> list[Line]:
    """The lines with their roles, less mere drawing: table rules, underlines and a sheet's headings."""
    if len(lines) > 2 and any("|" in line.text for line in lines):
        lines = [line for line in lines if not _TABLE_RULE.fullmatch(line.text.strip())]
    lines = [Line(line.number, line.text, line.raw, _role(line.text)) for line in without_headings(lines)]
    if any(":" in line.text for line in lines):
        lines = _without_labels(lines)
    if any(line.role not in ("blank", "cells") for line in lines):
        lines = _with_mistyped_rows(_without_underlines(lines))
    return lines


def with_cells(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.role == "cells"]


def has_rows(lines: list[Line]) -> bool:
    """Beside another puzzle, a single row is rather a stray than a board."""
    rows = with_cells(lines)
    return len(rows) > 1 or any("/" in row.text for row in rows)


def _role(text: str) -> Role:
    text = text.strip().strip(_SPACING)
    if not text:
        return "blank"
    is_heading = _is_heading(text)
    if not is_heading and not _is_wordy(text):
        return "cells"
    role = stated.role_of(text)
    if role == "rules" or (role == "goal" and _is_goal(stated.value_of(text))):
        return role
    if _is_code(text) and not is_heading:
        return "cells"
    return "key" if mentions(text) else "prose"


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
    """A size loses its label. So do boards and rows, but beside bare rows `Solution: 10/01` is a remark."""
    cut: dict[Line, Line] = {}
    labelled: dict[Line, Line] = {}
    has_bare_rows = False
    for line in lines:
        if line.role in ("rules", "goal"):
            continue
        if size := _LABELLED_SIZE.fullmatch(line.text.strip()):
            cut[line] = line._replace(text=size[2], role="cells", aside=size[1] or "")
        elif (label := _LABEL.match(line.text)) and _role(rest := line.text[label.end() :]) == "cells":
            labelled[line] = line._replace(text=rest, role="cells", aside=label[0])
        elif line.role == "cells":
            has_bare_rows = True
    if not has_bare_rows:
        boards = {line: bare for line, bare in labelled.items() if "/" in line.text}
        cut |= boards or _as_rows(labelled)
    return [cut.get(line, line) for line in lines]


def _as_rows(labelled: dict[Line, Line]) -> dict[Line, Line]:
    """Rows all have the same label. `Row 1:`, `Row 2:` and so on say no more than their order does."""
    labels = [bare.aside for bare in labelled.values()]
    names = {_NAME.findall(label)[0].lower() for label in labels}
    numbers = [int(digits) for label in labels for digits in re.findall("[0-9]+", label)]
    in_order = all(number in (last + 1, min(numbers[0], 1)) for last, number in pairwise([0, *numbers]))
    if names == {"row"} and in_order:
        return {line: bare._replace(aside="") for line, bare in labelled.items()}
    return labelled if len(names) == 1 else {}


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
