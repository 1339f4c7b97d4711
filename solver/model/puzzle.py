"""The one kind of puzzle that the solver and the game work on. Boards and circuits describe it."""

from dataclasses import dataclass
from functools import cached_property

from solver.model.goal import Goal
from solver.model.layout import Layout
from solver.model.numbers import Numbers, array
from solver.model.wiring import Wiring


@dataclass(frozen=True)
class Puzzle:
    """Lights and buttons are plain numbers, from 0."""

    wiring: Wiring
    position: bytes  # A state for each light.
    goal: Goal
    layout: Layout

    @property
    def states(self) -> int:
        return self.wiring.states

    @cached_property
    def solved(self) -> bool:
        return self.position in self.goal.ends(len(self.position), self.states)

    @property
    def has_pieces(self) -> bool:
        """Whether it is the Flip Game, and so drawn in black and white rather than as lamps."""
        return self.goal.any_state and self.states == 2

    def at(self, position: bytes) -> "Puzzle":
        """The same puzzle in another position."""
        return Puzzle(self.wiring, position, self.goal, self.layout)

    def press(self, *buttons: int) -> "Puzzle":
        return self.at(self.wiring.press(self.position, buttons))

    def after(self, presses: bytes) -> "Puzzle":
        """The puzzle once each button is pressed as often as its byte says."""
        return self.at(self.wiring.after(self.position, presses))

    def end(self, aim: int | None = None) -> bytes:
        """The winning position with this aim, or the first."""
        return self.goal.end(self.wiring.lights, aim)

    def steps_needed(self) -> Numbers:
        """How far each light must be stepped up to reach the goal's first end."""
        return (array(self.end()) + self.states - array(self.position)) % self.states
