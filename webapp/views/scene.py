"""What a page shows of a board: its cells, their marks and one message."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from solver import Board
from webapp.play.puzzle import Puzzle
from webapp.views import wording


class Mark(NamedTuple):
    kind: str = ""  # hint, press or witness.
    number: int = 0  # The presses that the cell needs, or its weight in the witness.
    repairs: bool = False  # Changing this cell alone would make the board solvable.


class CellView(NamedTuple):
    name: str
    label: str
    state: int
    mark: Mark
    badge: str


@dataclass(frozen=True)
class Scene:
    puzzle: Puzzle
    board: Board
    heading: str
    text: str
    marks: dict[int, Mark] = field(default_factory=dict)  # By cell, counted row by row.
    table_line: tuple[int, int | None] | None = None  # A bottom row, and the top row that it calls for.
    can_step: bool = False  # There are other solutions to show.
    stars: int = 0

    def with_notice(self, notice: str) -> "Scene":
        return replace(self, text=f"{notice}\n{self.text}".strip())

    def rows(self) -> list[list[CellView]]:
        cells, width = list(self._views(range(len(self.board.cells)))), self.board.width
        return [cells[start : start + width] for start in range(0, len(cells), width)]

    def changed_since(self, board: Board, marks: dict[int, Mark]) -> list[CellView]:
        """The cells that look different from those of another position of the same size."""
        difference = int.from_bytes(self.board.cells) ^ int.from_bytes(board.cells)
        changed = set(_not_zero(difference.to_bytes(len(board.cells))))
        return list(self._views(sorted(changed | {cell for cell, _ in self.marks.items() ^ marks.items()})))

    def presses_by_row(self) -> dict[int, list[str]]:
        """The columns marked for pressing in each row, counted from 1."""
        rows: dict[int, list[str]] = {}
        for cell, mark in self.marks.items():
            if mark.kind == "press":
                row, column = divmod(cell, self.board.width)
                times = f" (×{mark.number})" if mark.number > 1 else ""
                rows.setdefault(row + 1, []).append(f"{column + 1}{times}")
        return rows

    def _views(self, cells: range | list[int]) -> Iterator[CellView]:
        names, many_states = wording.state_names(self.puzzle), self.board.rules.states > 2
        for cell in cells:
            row, column = divmod(cell, self.board.width)
            state, mark = self.board.cells[cell], self.marks.get(cell, _NO_MARK)
            label = f"Row {row + 1}, column {column + 1}, {names[state]}{_spoken(mark, many_states)}"
            badge = f"×{mark.number}" if many_states and mark.kind else ""
            yield CellView(f"r{row + 1}c{column + 1}", label, state, mark, badge)


_NO_MARK = Mark()


def marks_of(kind: str, numbers: bytes) -> dict[int, Mark]:
    """A mark on each cell whose number is not 0."""
    by_number = [Mark(kind, number) for number in range(10)]
    return {cell: by_number[numbers[cell]] for cell in _not_zero(numbers)}


def _not_zero(numbers: bytes) -> list[int]:
    return [found.start() for found in re.finditer(b"[^\0]", numbers)]


def _spoken(mark: Mark, many_states: bool) -> str:
    words = {"": "", "hint": ", hint: press", "press": ", press", "witness": ", outlined"}[mark.kind]
    if words and many_states:
        words += (
            f", weight {mark.number}"
            if mark.kind == "witness"
            else f" {wording.counted(mark.number, 'time')}"
        )
    return words + (", changing it makes the board solvable" if mark.repairs else "")
