"""What a person tells the solver page. A record holds only the cells they set, so the rest carry over."""

from enum import StrEnum, auto
from types import MappingProxyType
from typing import NamedTuple

from solver.model.layout import Cell, Layout
from webapp.catalogue.kinds import Cells, cells_in

STEP_BASE = 36  # A step is held as a digit in this base, so that -1 stays -1 when the states change.


class How(StrEnum):
    SET = auto()  # The position, as it stood at that time.
    SEEN = auto()  # The position after a press in the game. The difference is the button's wiring.
    SEEN_BACK = auto()  # The same, after a press in reverse.
    TOLD = auto()  # The button's steps themselves. The position does not move.
    NOTHING = auto()  # The button was tried, and moved nothing.


SEEN = How.SEEN, How.SEEN_BACK


class Picture(NamedTuple):
    """A reading of a picture. The picture itself stays in the browser, under its name."""

    name: str
    corners: str = ""
    rows: str = ""  # A colour's number for each cell. Empty if no board was found.
    colours: str = ""  # Six hexadecimal digits for each.
    order: str = ""  # The state that each colour stands for.

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows.partition("/")[0]), self.rows.count("/") + 1

    def cells(self, layout: Layout) -> Cells:
        rows = self.rows if layout.is_grid else self.rows.replace("/", "")
        return {cell: int(self.order[colour]) for cell, colour in cells_in(rows).items()}


class Record(NamedTuple):
    how: How = How.SET
    button: str = ""  # Its id on the page, which a change of size leaves alone.
    cells: Cells = MappingProxyType({})
    picture: Picture | None = None  # The cells are corrections to it.

    @property
    def is_empty(self) -> bool:
        return not (self.cells or self.picture or self.how is How.NOTHING)

    def values(self, layout: Layout) -> Cells:
        return {**self.picture.cells(layout), **self.cells} if self.picture else self.cells

    def setting(self, cell: Cell, value: int) -> "Record":
        return self._replace(cells={**self.cells, cell: value})


def cells_of(values: bytes, layout: Layout) -> Cells:
    return {layout.cell_of(light): value for light, value in enumerate(values)}


def told(button: str, steps: dict[int, int], layout: Layout) -> Record:
    return Record(
        How.TOLD, button, {layout.cell_of(light): step % STEP_BASE for light, step in steps.items()}
    )
