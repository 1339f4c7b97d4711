"""Boards written as lists, in the brackets of any programming language."""

import re

from solver.model.errors import BoardError
from solver.reading.text.lines import Line
from solver.reading.values import quoted

_OPENING, _CLOSING = "[({", "])}"
_INNERMOST = re.compile(r"[\[({]([^\[\](){}]*+)[\])}]")
_NESTED = re.compile(r"[\[({]\s*+[\[({]")
_LIST_OF_ROWS = re.compile(rf"[\[({{]\s*+(?:{_INNERMOST.pattern}[\s,;]*+)++[\])}}]")
_NAME = re.compile(r'^[\w\s\[\]*:]{1,80}=\s*+(?=[\w.]*+[\[({])|"\w{1,40}":')
_CODE = re.compile(r"""\b[A-Za-z][\w.]{1,40}\(|dtype=[\w.'"]+|[\[\](){},;]""")


def has_brackets(lines: list[Line]) -> bool:
    return any(bracket in line.text for line in lines for bracket in _OPENING)


def brackets_pair_up(lines: list[Line]) -> bool:
    text = "".join(line.text for line in lines)
    return sum(map(text.count, _OPENING)) == sum(map(text.count, _CLOSING))


def lists_of_rows(lines: list[Line]) -> list[Line]:
    """Each nested list in these lines, as a line of its own."""
    text = "\n".join(line.text for line in lines)
    found, index, position = [], 0, 0
    for match in _LIST_OF_ROWS.finditer(text):
        index += text.count("\n", position, match.start())
        position = match.start()
        found.append(Line(lines[index].number, match[0], "cells"))
    return found


def unbracketed(lines: list[Line]) -> list[Line]:
    """The rows of a nested list, or the lines within one pair of brackets."""
    text = _NAME.sub("", "\n".join(line.text for line in lines), count=1)
    if not brackets_pair_up(lines):
        raise BoardError(
            f"The brackets in {quoted(text)} do not pair up, so part of the board may be missing."
        )
    groups = _INNERMOST.findall(text)
    # Around a list there may be code such as `board = np.array(` and `, dtype=int)`, but no cells.
    if not groups or _CODE.sub("", _INNERMOST.sub("[]", text)).strip():
        return lines
    if len(groups) == 1 and not (text.count("[") == 2 and "," in text):
        rows = [row for row in groups[0].splitlines() if row.strip()]
    elif not _NESTED.search(text) and all(len(group) == 1 for group in groups):  # [x][ ][x]
        rows = [
            "".join(_INNERMOST.findall(row)).replace(" ", ".") for row in text.splitlines() if row.strip()
        ]
    else:
        rows = [" ".join(group.splitlines()) for group in groups]
    return [Line(lines[0].number, row.rstrip(", \t").lstrip(), "cells") for row in rows]
