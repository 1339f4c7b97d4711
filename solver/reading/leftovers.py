"""What no puzzle was read from. It is quoted, unless it is plainly a title or a courtesy.

No reader reports what it leaves out. Each names the lines that it used, and all others end up here, so a
reader that overlooks a line causes a note and not a silence.
"""

import re
from bisect import bisect
from collections.abc import Iterator

from solver.model.errors import Note
from solver.reading.values import Line, Reading, quoted

_MOST_QUOTED = 20  # For each puzzle.
_QUOTE_LENGTH = 200
_WORD = r"[^\W\d_][\w'.]*+"
_TITLE = re.compile(rf"(?:{_WORD}[ (]*+){{1,3}}+(?:#?\d++\)?)?|#\d++|\d++\)")  # Level 3, or board = np.array
_HEADING = re.compile(rf"(?:(?:{_WORD}(?: #?\d++)?)[ (),]*+){{1,9}}+:")  # The door in the crypt (level 3):
_COURTESY = re.compile(
    r"(?:(?:any|ideas?|hints?|help|please|thanks?|you|thx|in|advance|cheers|end)\b\W*+)++", re.IGNORECASE
)
# Even a title is quoted if it speaks of rules, states or places, or has a word of cells.
_BEARING = re.compile(
    r"(?<![a-z])(?:wrap|tor[ou]|cylind|diagonal|knight|neighbo|adjacent|hex|flip(?! (?:game|it))|toggl|press"
    r"|click|affect|chang|invert|invers|revers|mirror|rot|transpos|upside|goal|target|want|solution|answer"
    r"|rule|state|colou?r|stuck|brok|fixed|lock|hole|missing|except|row|col|corner|cent[er]|middle|edge"
    r"|left|right|top|bottom|switch|lever|button|make|need|must|should|turn|jam|each|every|cell|lamp|tile|mod"
    r"|(?:on|off|lit|unlit|dark|black|white|all|no|not|only|ones|zeroe?s|[bwxo]{2,}+|t)(?![a-z]))",
    re.IGNORECASE,
)


def with_leftovers(readings: list[Reading], lines: list[Line]) -> list[Reading]:
    """The readings, each with notes on what was cut off its own lines, and on the unused lines nearest it."""
    owners = {line.number: at for at, reading in enumerate(readings) for line in reading.lines}
    used = sorted(owners)
    left = [{line.number: line.aside for line in reading.lines if line.aside} for reading in readings]
    for line in lines:
        if line.number not in owners and line.role != "blank":
            left[owners[_nearest(used, line.number)]][line.number] = f"{line.aside} {line.text}"

    def notes(texts: dict[int, str]) -> Iterator[Note]:
        numbers = sorted(number for number in texts if _may_bear(texts[number], above=number <= used[-1]))
        for number in numbers[:_MOST_QUOTED]:
            what = "part of line" if number in owners else "line"
            yield Note(f"Left out {what} {number}, {quoted(texts[number], _QUOTE_LENGTH)}.")
        if more := numbers[_MOST_QUOTED:]:
            yield Note(f"Left out {len(more):,} more, from line {more[0]} to line {more[-1]}.")

    return [
        reading.noting(*notes(texts)) if texts else reading
        for reading, texts in zip(readings, left, strict=True)
    ]


def _nearest(numbers: list[int], number: int) -> int:
    """Of two that are as near, the later, since a title belongs to what follows it."""
    after = bisect(numbers, number)
    return min(reversed(numbers[max(after - 1, 0) : after + 1]), key=lambda each: abs(each - number))


def _may_bear(text: str, *, above: bool) -> bool:
    """Whether it could bear on the answer. Only what stands above a puzzle can be its title."""
    text = text.strip(" \t,;|*\"'").removeprefix("# ").removeprefix("## ")
    if not text or _COURTESY.fullmatch(text):
        return False
    is_title = above and (_TITLE.fullmatch(text) or _HEADING.fullmatch(text))
    return not is_title or bool(_BEARING.search(text))
