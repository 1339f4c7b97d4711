"""Boards written as lists, in the brackets of any programming language."""

import re

from solver.model.errors import BoardError
from solver.reading.values import Line, quoted

_OPENING, _CLOSING = "[({", "])}"
_INNERMOST = re.compile(r"[\[({]([^\[\](){}]*+)[\])}]")
_NESTED = re.compile(r"[\[({]\s*+[\[({]")
_LIST_OF_ROWS = re.compile(r"([\[({]\s*+(?:[\[({][^\[\](){}]*+[\])}][\s,;]*+)++[\])}])")
_PUNCTUATION = re.compile(r'[\[\](){},;=:"]|\b(?:const|let|var|int|bool|dtype=\S*)\b')
_WORD_OUTSIDE = re.compile(r"[^\W\d][\w.=]*+")
_NAME = re.compile(r'^[\w\s\[\]*:]{1,80}=\s*+(?=[\w.]*+[\[({])|"\w{1,40}":')
_CODE = re.compile(r"""\b[A-Za-z][\w.]{1,40}\(|dtype=[\w.'"]+|[\[\](){},;]""")


def has_brackets(lines: list[Line]) -> bool:
    text = "".join([line.text for line in lines])
    return "[" in text or "(" in text or "{" in text


def brackets_pair_up(lines: list[Line]) -> bool:
    text = "".join(line.text for line in lines)
    return sum(map(text.count, _OPENING)) == sum(map(text.count, _CLOSING))


def lists_of_rows(lines: list[Line]) -> list[list[Line]]:
    """The lines of each nested list. What stands before, between and after the lists is set aside."""
    pieces = _LIST_OF_ROWS.split("\n".join(line.text for line in lines))
    lists, at = [], 0
    for before, rows in zip(pieces[::2], pieces[1::2], strict=False):
        at += before.count("\n")
        texts = rows.split("\n")
        lists.append([lines[index]._replace(text=text) for index, text in enumerate(texts, at)])
        lists[-1][0] = _with_aside(lists[-1][0], before.rpartition("\n")[2])
        at += len(texts) - 1
    if lists:
        lists[-1][-1] = _with_aside(lists[-1][-1], pieces[-1].partition("\n")[0])
    return lists


def with_code_aside(lines: list[Line]) -> list[Line]:
    """One board's lines, with the code around its list, such as `board = np.array`, set aside."""
    if not has_brackets(lines):
        return lines
    code = " ".join(_WORD_OUTSIDE.findall(_INNERMOST.sub("[]", "\n".join(line.text for line in lines))))
    return [_with_aside(lines[0], code), *lines[1:]]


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
    is_nested_row = text.count("[") == 2 and "," in text  # [[1, 0, 1]]
    if len(groups) == 1 and not is_nested_row:
        rows = list(filter(str.strip, groups[0].splitlines()))
    elif not _NESTED.search(text) and all(len(group) == 1 for group in groups):  # [x][ ][x]
        boxes = map(_INNERMOST.findall, filter(str.strip, text.splitlines()))
        rows = ["".join(row).replace(" ", ".") for row in boxes]
    else:
        rows = [" ".join(group.splitlines()) for group in groups]
    return [Line(lines[0].number, row.rstrip(", \t").lstrip(), role="cells") for row in rows]


def _with_aside(line: Line, code: str) -> Line:
    words = _PUNCTUATION.sub(" ", code).split()
    return line._replace(aside=" ".join([*line.aside.split(), *words]))
