"""The one kind of puzzle that the solver and the game work on. Boards and circuits describe it."""

from dataclasses import dataclass
from functools import cached_property

from solver.model.goal import Goal
from solver.model.layout import Layout
from solver.model.numbers import Grid, array
from solver.model.wiring import Wiring


@dataclass(frozen=True)
class Puzzle:
    """Lights and buttons are plain numbers, from 0."""

    wiring: Wiring
    start: bytes  # A state for each light.
    goal: Goal
    layout: Layout

    @property
    def states(self) -> int:
        return self.wiring.states

    @cached_property
    def solved(self) -> bool:
        return self.start in self.goal.ends(len(self.start), self.states)

    @property
    def has_pieces(self) -> bool:
        """Whether it is the Flip Game, and so drawn in black and white rather than as lamps."""
        return self.goal.any_state and self.states == 2

    def at(self, position: bytes) -> "Puzzle":
        """The same puzzle from another start."""
        return Puzzle(self.wiring, position, self.goal, self.layout)

    def press(self, *buttons: int) -> "Puzzle":
        return self.at(self.wiring.press(self.start, buttons))

    def after(self, presses: bytes) -> "Puzzle":
        """The puzzle once each button is pressed as often as its byte says."""
        return self.at(self.wiring.after(self.start, presses))

    def steps_needed(self) -> Grid:
        """How far each light must be stepped up to reach the goal's first end."""
        return (array(self.goal.end(len(self.start))) + self.states - array(self.start)) % self.states
