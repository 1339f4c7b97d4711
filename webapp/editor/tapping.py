"""What a tap on the drawing does, in each step."""

import re
from dataclasses import replace
from itertools import product

from solver import BoardError, Rules
from solver.model.layout import Cell
from solver.model.numbers import signed
from solver.model.puzzle import Puzzle
from solver.model.rules import MAX_STAMP_SIDE, offsets
from webapp.catalogue.kinds import Kind
from webapp.editor.draft import Draft, Step
from webapp.editor.following import Following
from webapp.editor.records import STEP_BASE, How, cells_of
from webapp.play.ids import read_cell, read_move

_TAP = re.compile(r"(r\d+c\d+)(?:s([0-9]{1,2})|([fb]))?")  # A cell, and a place on it or a way.
_NO_SUCH_CELL = "The puzzle has changed, and no longer has what was tapped."


def tapped(draft: Draft, name: str) -> Draft:
    if draft.step is Step.ANSWER:
        return Following(draft).tapping(read_move(draft.puzzle, name))
    if not (found := _TAP.fullmatch(name)):
        raise BoardError(_NO_SUCH_CELL)
    cell, place, way = read_cell(found[1]), found[2], found[3]
    if draft.step is Step.STAMP:
        return _with_stamp_toggled(draft, cell)
    if draft.step is Step.HOLES and 0 <= cell[0] < draft.layout.height and 0 <= cell[1] < draft.layout.width:
        return replace(draft, holes=draft.holes ^ {cell})
    if (light := draft.layout.light_at(*cell)) is None or int(place or 0) >= draft.kind.states:
        raise BoardError(_NO_SUCH_CELL)
    state, record = draft.shown[light], draft.record
    if way and record.how is How.TOLD:
        step = 1 if way == "f" else -1
        is_set = draft.steps_in(draft.at).get(light, 0) * step > 0
        return draft.with_record(record.setting(cell, 0 if is_set else step % STEP_BASE))
    paints = draft.brush not in (None, state) and draft.brush in range(draft.kind.states)
    return with_states(
        draft,
        {cell: int(place) if place else (draft.brush or 0) if paints else (state + 1) % draft.kind.states},
    )


def with_states(draft: Draft, cells: dict[Cell, int]) -> Draft:
    """The open record with these cells set, and the rest as they were."""
    record = draft.record
    if record.how is How.TOLD:
        cells = {cell: signed(step, draft.kind.states) % STEP_BASE for cell, step in cells.items()}
    how = How.SEEN if record.how is How.NOTHING else record.how
    return draft.with_record(record._replace(how=how, cells={**record.cells, **cells}))


def showing(draft: Draft, position: bytes) -> Draft:
    return with_states(draft, dict(cells_of(position, draft.layout)))


def stamp_of(draft: Draft) -> Puzzle:
    """The pattern as a board, with a cell to spare on each side."""
    reached = offsets(Rules(draft.kind.pattern), MAX_STAMP_SIDE, MAX_STAMP_SIDE)
    far = min(max(2, 1 + max(map(abs, sum(reached, ())))), MAX_STAMP_SIDE // 2)
    cells = product(range(-far, far + 1), repeat=2)
    return Kind().blank(2 * far + 1, 2 * far + 1).at(bytes(cell in reached for cell in cells))


def _with_stamp_toggled(draft: Draft, cell: Cell) -> Draft:
    stamp = stamp_of(draft)
    rows = [
        "".join(str(state ^ ((row, column) == cell)) for column, state in enumerate(states))
        for row, states in enumerate(stamp.layout.spread(stamp.position).tolist())
    ]
    return draft.choosing({"pattern": Rules("/".join(rows)).pattern})
