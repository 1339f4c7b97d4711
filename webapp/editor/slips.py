"""A real game can be solved, so "Impossible" points to a slip. These are the slips that would explain it."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from solver import BoardError, Solution
from solver.model.errors import Undecided
from solver.model.puzzle import Puzzle
from solver.repair import single_repairs
from solver.solving import answer_to
from webapp.editor.draft import Draft
from webapp.editor.records import STEP_BASE, How
from webapp.editor.settings import SETTINGS, applicable
from webapp.play.help import is_solvable
from webapp.turns import start_job

# Each try solves a puzzle. Past these, only the lights are looked at.
_MOST_TRIES, _MOST_ORDERED_TRIES = 600, 140
_MOST_ORDERED_POSITIONS = 2**20  # So that every try is quick.


class Slips(NamedTuple):
    lights: list[int]  # Where the game stands now.
    wires: dict[int, list[int]]  # For each button, lights that it may move otherwise than was said.


def slips_in(draft: Draft) -> Slips:
    """The lights and the wires whose change alone would make the puzzle solvable."""
    most, wires = _most_tries(draft.puzzle), dict[int, list[int]]()
    start_job(heavy=bool(draft.latest))
    tries = list(islice(_other_wires(draft), most + 1))
    for button, light, other in tries if len(tries) <= most else ():
        if light not in wires.get(button, ()) and _solves(other.puzzle):
            wires.setdefault(button, []).append(light)
    return Slips(suspect_lights(draft.puzzle), wires)


def suspect_lights(puzzle: Puzzle) -> list[int]:
    start_job(heavy=puzzle.ordered)
    if not puzzle.ordered:
        return list(single_repairs(puzzle))
    lights = range(puzzle.wiring.lights if _most_tries(puzzle) else 0)
    return [light for light in lights if any(map(_solves, _other_states(puzzle, light)))]


def _most_tries(puzzle: Puzzle) -> int:
    if not puzzle.ordered:
        return _MOST_TRIES
    return _MOST_ORDERED_TRIES if puzzle.states**puzzle.wiring.lights <= _MOST_ORDERED_POSITIONS else 0


def other_settings(draft: Draft) -> list[tuple[str, str]]:
    """The other goals and common rules under which the puzzle can be solved."""
    names = [
        name for name in ("goal", "pattern", "wrap", "only") if name in applicable(draft.kind, draft.values)
    ]
    candidates: list[tuple[str, str]] = [
        (name, value)
        for name in names
        for value in SETTINGS[name].options
        if value not in ("target", "lit", "toggle")
    ]
    if not draft.kind.wiring:
        candidates += [
            ("states", str(states))
            for states in sorted({max(2, max(draft.puzzle.position) + 1), draft.kind.states + 1})
        ]
    return [(name, value) for name, value in candidates if _would_solve(draft, name, value)]


def _would_solve(draft: Draft, name: str, value: str) -> bool:
    try:
        other = draft.choosing({name: value}).puzzle
        return not other.ordered and is_solvable(other)
    except BoardError:
        return False


def _other_wires(draft: Draft) -> Iterator[tuple[int, int, Draft]]:
    """Each draft that differs in what one button was seen, or said, to do to one light."""
    states, has_links = draft.kind.states, draft.kind.stops
    for button, at in draft.latest.items():
        record = draft.records[at]
        record = record._replace(how=How.SEEN) if record.how is How.NOTHING else record
        values = (-1, 0, 1) if has_links and record.how is How.TOLD else range(states)
        for light in range(draft.layout.lights):
            if has_links and light == button and not draft.layout.separate:
                continue
            for value in values:
                yield (
                    button,
                    light,
                    draft.with_record(record.setting(draft.layout.cell_of(light), value % STEP_BASE), at),
                )


def _other_states(puzzle: Puzzle, light: int) -> Iterator[Puzzle]:
    before, after = puzzle.position[:light], puzzle.position[light + 1 :]
    return (puzzle.at(before + bytes([state]) + after) for state in range(puzzle.states))


def _solves(puzzle: Puzzle) -> bool:
    try:
        return isinstance(answer_to(puzzle, fewest=False), Solution)
    except Undecided:
        return False
