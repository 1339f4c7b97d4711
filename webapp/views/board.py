"""What a page shows of a puzzle: its lights and buttons, and their marks."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from solver.model.layout import Layout, letter
from solver.model.puzzle import Puzzle
from webapp.play.ids import button_id, cell_id
from webapp.wording import button_name, capitalised, cell_name, counted, light_name, state_name


class Mark(NamedTuple):
    kind: str = ""  # hint or press on a button; witness or wired on a light.
    number: int = 0  # The presses needed, the weight in the witness, or the step.
    tag: str = ""  # One of TAGS.
    new_state: int = 0  # What a light tagged `repair` should become.


LARGE = 12  # A grid with a longer side is drawn plainly, with its rows and columns numbered.
Marks = dict[int, Mark]
NO_MARK = Mark()
TAGS = {"repaired": "changed to make it solvable", "done": "done", "picked": "being wired"}


class Frame(NamedTuple):
    """All that the template sees of a board besides its cells. While it holds, cells are updated alone."""

    layout: Layout
    buttons: int
    states: int
    pieces: bool
    wraps: bool
    editing: bool  # Every cell can be tapped, holes too.
    locked: frozenset[int]
    target: bytes


class CellView(NamedTuple):
    id: str
    label: str
    state: int | str  # Or "hole"; and "" for a separate button.
    pressable: bool
    mark: Mark = NO_MARK
    badge: str = ""
    text: str = ""  # A separate button's letter.
    locked: bool = False
    wanted: int | None = None  # Its state in the target, while it differs from that.


@dataclass(frozen=True)
class BoardView:
    puzzle: Puzzle  # Its start is the position shown.
    on_buttons: Marks = field(default_factory=dict)
    on_lights: Marks = field(default_factory=dict)
    dials: bool = False
    editing: bool = False
    unwired: frozenset[int] = frozenset()  # Buttons that are not locked, only unknown as yet.

    @cached_property
    def frame(self) -> Frame:
        puzzle, wiring = self.puzzle, self.puzzle.wiring
        return Frame(
            layout=puzzle.layout,
            buttons=wiring.buttons,
            states=wiring.states,
            pieces=puzzle.has_pieces,
            wraps=wiring.wraps,
            editing=self.editing,
            locked=frozenset(wiring.idle) - self.unwired,
            target=puzzle.goal.target,
        )

    @property
    def is_plain(self) -> bool:
        """Whether it needs no styles beyond those of a small grid of lamps."""
        frame, layout = self.frame, self.puzzle.layout
        is_small = max(layout.width, layout.height) <= LARGE
        has_corners = frame.target or any(mark.tag for mark in self.on_lights.values())
        return self.puzzle.wiring.classic and is_small and not (frame.pieces or has_corners)

    def tagged(self, lights: Iterable[int], tag: str) -> "BoardView":
        tags = {light: self.on_lights.get(light, NO_MARK)._replace(tag=tag) for light in lights}
        return replace(self, on_lights=self.on_lights | tags)

    def rows(self) -> list[list[CellView]]:
        """A figure has one row, which its stylesheet places."""
        lights = self._lights(range(self.puzzle.wiring.lights))
        return [
            [
                self._hole(row, column) if light is None else lights[light]
                for column, light in enumerate(cells)
            ]
            for row, cells in enumerate(self.puzzle.layout.rows())
        ]

    def separate_buttons(self) -> list[CellView]:
        return self._buttons(range(self.puzzle.wiring.buttons)) if self.puzzle.layout.separate else []

    def changed_since(self, before: "BoardView") -> list[CellView]:
        """The cells that look different from those of another view with the same frame."""
        start = self.puzzle.position
        difference = int.from_bytes(start) ^ int.from_bytes(before.puzzle.position)
        lights = {*_not_zero(difference.to_bytes(len(start))), *_differing(self.on_lights, before.on_lights)}
        buttons = _differing(self.on_buttons, before.on_buttons)
        if self.puzzle.layout.separate:
            return self._lights(sorted(lights)) + self._buttons(sorted(buttons))
        return self._lights(sorted(lights | buttons))

    def _lights(self, lights: Iterable[int]) -> list[CellView]:
        puzzle, layout, target = self.puzzle, self.puzzle.layout, self.puzzle.goal.target
        on_buttons, locked = ({}, frozenset()) if layout.separate else (self.on_buttons, self.frame.locked)
        names = _names_of_lights(layout)
        states = [state_name(puzzle, state) for state in range(puzzle.states)]
        views = []
        for light in lights:
            element_id, name = names[light]
            state, is_locked = puzzle.position[light], light in locked
            mark = _overlaid(on_buttons.get(light), self.on_lights.get(light))
            wanted = target[light] if target and target[light] != state else None
            words = [name, states[state]]
            if wanted is not None:
                words.append(f"should be {states[wanted]}")
            views.append(
                CellView(
                    id=element_id,
                    label=", ".join(words + ["locked"] * is_locked + self._spoken(mark)),
                    state=state,
                    pressable=self.editing or not (layout.separate or is_locked),
                    mark=mark,
                    badge=self._badge(mark),
                    locked=is_locked,
                    wanted=wanted,
                )
            )
        return views

    def _buttons(self, buttons: Iterable[int]) -> list[CellView]:
        layout, locked, views = self.puzzle.layout, self.frame.locked, []
        for button in buttons:
            mark, idle = self.on_buttons.get(button, NO_MARK), button in locked
            words = [capitalised(button_name(layout, button)), *["does nothing"] * idle, *self._spoken(mark)]
            views.append(
                CellView(
                    id=button_id(layout, button),
                    label=", ".join(words),
                    state="",
                    pressable=self.editing or not idle,
                    mark=mark,
                    badge=self._badge(mark),
                    text=letter(button),
                    locked=idle,
                )
            )
        return views

    def _hole(self, row: int, column: int) -> CellView:
        return CellView(
            cell_id(row, column), f"{capitalised(cell_name(row, column))}, hole", "hole", self.editing
        )

    def _badge(self, mark: Mark) -> str:
        if not mark.kind or self.puzzle.states == 2:
            return ""
        return f"{mark.number:+}" if mark.kind == "wired" else f"×{mark.number}"

    def _spoken(self, mark: Mark) -> list[str]:
        if mark is NO_MARK:
            return []
        times = f" {counted(mark.number, 'time')}"
        what, how_much = {
            "": ("", ""),
            "hint": ("hint: press", times),
            "press": ("press", times),
            "witness": ("outlined", f", weight {mark.number}"),
            "wired": ("moved", f" by {mark.number}"),
        }[mark.kind]
        repair = f"changing it to {state_name(self.puzzle, mark.new_state)} makes the board solvable"
        words = [
            what + how_much * (self.puzzle.states > 2),
            repair if mark.tag == "repair" else TAGS.get(mark.tag),
        ]
        return [word for word in words if word]


@lru_cache(maxsize=16)
def _names_of_lights(layout: Layout) -> list[tuple[str, str]]:
    """Each light's id, and how its label begins."""
    return [
        (cell_id(*layout.cell_of(at)), capitalised(light_name(layout, at))) for at in range(layout.lights)
    ]


def _overlaid(over: Mark | None, under: Mark | None) -> Mark:
    """A light's own mark shows through where that of its button leaves room."""
    if over and under:
        return Mark._make(upper or lower for upper, lower in zip(over, under, strict=True))
    return over or under or NO_MARK


def marks_of(kind: str, numbers: bytes) -> Marks:
    """A mark wherever the number is not 0."""
    by_number = [Mark(kind, number) for number in range(max(numbers) + 1)]
    return {at: by_number[numbers[at]] for at in _not_zero(numbers)}


def _not_zero(numbers: bytes) -> list[int]:
    return [found.start() for found in re.finditer(b"[^\0]", numbers)]


def _differing(marks: Marks, others: Marks) -> set[int]:
    return {at for at, _ in marks.items() ^ others.items()}
