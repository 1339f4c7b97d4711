"""A draft holds what the person entered, and the step that they are on. The puzzle is derived from it."""

from collections import Counter
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property
from random import Random

from solver.model.goal import Goal
from solver.model.layout import Cell, Layout
from solver.model.names import UNNAMED, Names
from solver.model.numbers import signed
from solver.model.puzzle import Puzzle
from webapp.catalogue.gallery import GALLERY, NOT_LISTED, Entry
from webapp.catalogue.kinds import cells_in, painted
from webapp.catalogue.looks import Look
from webapp.editor.records import STEP_BASE, How, Picture, Record
from webapp.editor.settings import SETTINGS, Chosen, kind_of, usual_values
from webapp.play.ids import find_button
from webapp.play.limits import check_circuit

ENTRIES = GALLERY | {NOT_LISTED.key: NOT_LISTED}


class Step(StrEnum):
    SHAPE = auto()
    POSITION = auto()
    TARGET = auto()
    HOLES = auto()
    STAMP = auto()
    WIRING = auto()
    ANSWER = auto()


FILLING = Step.POSITION, Step.TARGET, Step.WIRING  # The steps that have a record open.


@dataclass(frozen=True, kw_only=True)
class Draft:
    key: str = "lights-out"  # Of its gallery entry.
    chosen: Chosen = field(default_factory=dict)
    names: Names = UNNAMED
    records: tuple[Record, ...] = (Record(),)  # In the order in which they happened in the game.
    target: Record = field(default_factory=Record)
    holes: frozenset[Cell] = frozenset()  # Cells that differ from the entry's in being holes.
    offered: Picture | None = None  # A reading that the person has yet to accept.
    step: Step = Step.POSITION
    at: int = 0  # The record that the wiring step has open.
    brush: int | None = None  # The state that a tap sets.
    solution: int = 0  # Which of the solutions is shown.
    done: frozenset[int] = frozenset()  # The steps of it that have been ticked off.
    why: bool = False  # They asked about "Impossible": for its proof or, on the position, its suspects.

    @classmethod
    def blank(cls, key: str) -> "Draft":
        return cls(key=key, step=Step.SHAPE if ENTRIES[key] is NOT_LISTED else Step.POSITION)

    @property
    def entry(self) -> Entry:
        return ENTRIES[self.key]

    @cached_property
    def values(self) -> dict[str, str]:
        """What each setting's field shows."""
        return usual_values(self.entry) | dict(self.chosen)

    @cached_property
    def kind(self) -> Entry:
        return kind_of(self.entry, self.values)

    @cached_property
    def layout(self) -> Layout:
        return self.kind.laid_out(self.kind.width, self.kind.height, self.holes)

    @cached_property
    def positions(self) -> list[bytes]:
        """The position before the first record, and after each."""
        layout, states = self.layout, self.kind.states
        rest = self.kind.goal_for(layout).end(layout.lights) if self.kind.stops else bytes(layout.lights)
        positions = [painted(rest, cells_in(self.kind.start), layout, states)]
        for record in self.records:
            cells = {} if record.how in (How.TOLD, How.NOTHING) else record.values(layout)
            positions.append(painted(positions[-1], cells, layout, states))
        return positions

    @cached_property
    def latest(self) -> dict[int, int]:
        """For each button that has a record, the place of the one that counts."""
        places = (
            (self.button_of(record), at) for at, record in enumerate(self.records) if not record.is_empty
        )
        return {button: at for button, at in places if button is not None}

    @cached_property
    def dressed(self) -> tuple[Puzzle, Look]:
        """The puzzle where the game now stands, before any step of the answer, and how to draw it."""
        puzzle = self._wired()
        if self.values["goal"] == "target":
            target = painted(puzzle.end(), self.target.values(self.layout), self.layout, puzzle.states)
            puzzle = replace(puzzle, goal=Goal.reaching(target))
        counts = puzzle.wiring.lights, puzzle.wiring.buttons, puzzle.states, 2
        names = Names(
            *(names if len(names) == count else () for names, count in zip(self.names, counts, strict=True))
        )
        turn = int(self.kind.only == "toggle" and self.values["turn"] == "unlit")
        return self.kind.dress(
            replace(puzzle, position=self.positions[-1], names=names, turn=turn), self.kind.dials
        )

    @property
    def puzzle(self) -> Puzzle:
        return self.dressed[0]

    @property
    def look(self) -> Look:
        return self.dressed[1]

    @property
    def buttons(self) -> int:
        is_counted = self.layout.separate and self.kind.wiring
        return int(SETTINGS["buttons"].read(self.values["buttons"])) if is_counted else self.layout.lights

    @property
    def untried(self) -> list[int]:
        """The buttons that the wiring step has yet to ask about."""
        return (
            [button for button in range(self.buttons) if button not in self.latest]
            if self.kind.varies
            else []
        )

    @property
    def unwired(self) -> list[int]:
        """The buttons that move nothing only because nobody has said what they move."""
        idle = self.puzzle.wiring.idle if self.kind.varies or self.latest else []
        return [
            each
            for each in idle
            if each not in self.latest or self.records[self.latest[each]].how is not How.NOTHING
        ]

    @property
    def pictures(self) -> set[str]:
        """The names of those that were accepted."""
        return {record.picture.name for record in (*self.records, self.target) if record.picture}

    @property
    def set_at(self) -> int:
        """The record that the position step has open."""
        return max(at for at, record in enumerate(self.records) if record.how is How.SET)

    @property
    def open_at(self) -> int:
        return self.at if self.step is Step.WIRING else self.set_at

    @property
    def record(self) -> Record:
        """The one that a tap, a paste or a picture fills in."""
        return self.target if self.step is Step.TARGET else self.records[self.open_at]

    @property
    def shown(self) -> bytes:
        """What that record comes to, as a position."""
        if self.record.how is How.TOLD:
            steps = self.steps_in(self.at)
            return bytes(steps.get(light, 0) % self.kind.states for light in range(self.layout.lights))
        return self.puzzle.end() if self.step is Step.TARGET else self.positions[self.open_at + 1]

    def with_record(self, record: Record, at: int | None = None) -> "Draft":
        """In place of the open one, unless told."""
        if at is None and self.step is Step.TARGET:
            return replace(self, target=record)
        at = self.open_at if at is None else at
        return replace(self, records=(*self.records[:at], record, *self.records[at + 1 :]))

    def choosing(self, values: Chosen) -> "Draft":
        usual = usual_values(self.entry)
        chosen = {name: value for name, value in (self.values | dict(values)).items() if value != usual[name]}
        return replace(self, chosen=chosen)

    def button_of(self, record: Record) -> int | None:
        return find_button(self.layout, self.buttons, record.button)

    def steps_in(self, at: int) -> dict[int, int]:
        """What a record says of its button."""
        record, layout = self.records[at], self.layout
        if record.how is How.TOLD:
            lights = ((layout.light_at(*cell), step) for cell, step in record.values(layout).items())
            return {light: signed(step, STEP_BASE) for light, step in lights if light is not None and step}
        way, pairs = -1 if record.how is How.SEEN_BACK else 1, zip(*self.positions[at : at + 2], strict=True)
        return {
            light: way * (after - before) for light, (before, after) in enumerate(pairs) if after != before
        }

    def unused(self) -> Counter[str]:
        """How many things of each kind were entered that the settings now leave no room for."""
        layout, states = self.layout, self.kind.states

        def misfits(record: Record) -> int:
            cells = ((cell, value) for cell, value in record.values(layout).items() if value)
            is_steps = record.how is How.TOLD
            return sum(
                layout.light_at(*cell) is None or (value >= states and not is_steps) for cell, value in cells
            )

        inside = (row < layout.height and column < layout.width for row, column in self.holes)
        unused = Counter(hole=len(self.holes) - (sum(inside) if layout.is_grid else 0))
        for record in self.records:
            is_gone = record.button and self.button_of(record) is None
            unused["wire" if record.button else "light"] += len(record.cells) if is_gone else misfits(record)
        has_target = self.values["goal"] == "target"
        unused["target light"] = (
            misfits(self.target) if has_target else sum(map(bool, self.target.values(layout).values()))
        )
        return unused

    def _wired(self) -> Puzzle:
        """Records go over the entry's rule, where it has one."""
        kind, layout = self.kind, self.layout
        if kind.varies:
            check_circuit(layout.lights, self.buttons)
            slides_itself = kind.stops and not layout.separate
            rule = [{button: 1} if slides_itself else {} for button in range(self.buttons)]
        else:
            ruled = kind.wired(layout, kind.buttons_for(layout, Random()))
            if not self.latest and ruled.wiring.stops == kind.stops:
                return ruled
            check_circuit(layout.lights, ruled.wiring.buttons)
            rule = [ruled.wiring.reach(button) for button in range(ruled.wiring.buttons)]
        return kind.wired(
            layout,
            [self.steps_in(self.latest[at]) if at in self.latest else steps for at, steps in enumerate(rule)],
        )
