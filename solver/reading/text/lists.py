"""Boards written as lists, in the brackets of any programming language."""

import re
from itertools import accumulate

from solver.model.errors import BoardError

_BRACKET = re.compile(r"[\[\](){}]")
_NESTED = re.compile(r"[\[({]\s*[\[({]")
_INNERMOST = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
_NAME = re.compile(r'^[\w \[\]*:]{1,80}=\s*(?=[\w.]*[\[({])|"\w{1,40}":')
_CODE = re.compile(r"""\b[A-Za-z][\w.]{1,40}\(|dtype=[\w.'"]+|[\[\](){},;]""")


def unbracketed(lines: list[str]) -> list[str]:
    """The rows of a nested list, or the lines within one pair of brackets."""
    text = _NAME.sub("", "\n".join(lines), count=1)
    groups = _INNERMOST.findall(text)
    if sum(map(text.count, "[({")) != sum(map(text.count, "])}")):
        raise BoardError("The brackets do not pair up, so part of the board may be missing.")
    depths = accumulate(1 if bracket in "[({" else -1 for bracket in _BRACKET.findall(text))
    if _NESTED.search(text) and list(depths).count(0) > 1:
        raise BoardError("There is more than one list of rows here. Give one board at a time.")
    # Around a list there may be code such as `board = np.array(` and `, dtype=int)`, but no cells.
    if not groups or _CODE.sub("", _INNERMOST.sub("[]", text)).strip():
        return lines
    if len(groups) == 1:
        return [line for line in groups[0].splitlines() if line.strip()] or [""]
    if not _NESTED.search(text) and all(len(group) == 1 for group in groups):  # [x][ ][x]
        return ["".join(_INNERMOST.findall(line)).replace(" ", ".") for line in lines]
    return [" ".join(group.splitlines()) for group in groups]
