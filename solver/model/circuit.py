"""A circuit: lights and buttons with any wiring."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from solver.drawing import for_notebook
from solver.model.board import Board, goal_of
from solver.model.errors import BoardError
from solver.model.goal import Goal, GoalName
from solver.model.layout import Layout, letter
from solver.model.numbers import whole
from solver.model.puzzle import Puzzle
from solver.model.wiring import ListedWiring

MAX_LIGHTS = MAX_BUTTONS = 400
MAX_CIRCUIT_STATES = 12
_LINE_LENGTH = 100
_REPR_LENGTH = 1000

AnyGoal = GoalName | Board | Sequence[int]


class Button(Mapping[int, int]):
    """The step by which a press moves each light: a mapping that can be hashed."""

    def __init__(self, steps: Mapping[int, int]) -> None:
        self._steps = dict(sorted(steps.items()))

    def __getitem__(self, light: int) -> int:
        return self._steps[light]

    def __iter__(self) -> Iterator[int]:
        return iter(self._steps)

    def __len__(self) -> int:
        return len(self._steps)

    def __hash__(self) -> int:
        return hash(tuple(self._steps.items()))

    def __repr__(self) -> str:
        return repr(list(self) if set(self.values()) <= {1} else self._steps)


@dataclass(frozen=True, init=False)
class Circuit:
    """Each button is a list of lights that it steps by 1, or a mapping from light to step."""

    start: tuple[int, ...]
    buttons: tuple[Button, ...]
    states: int
    goal: GoalName | tuple[int, ...]
    layout: str
    separate: bool

    def __init__(
        self,
        start: Iterable[int],
        buttons: Iterable[Iterable[int] | Mapping[int, int]],
        states: int = 2,
        goal: GoalName | Iterable[int] = "off",
        layout: str = "row",
        separate: bool = False,
    ) -> None:
        vars(self).update(checked(start, buttons, states, goal, layout, separate))

    def __str__(self) -> str:
        """Its file, which is TOML and counts lights from 1."""
        goal = f'"{self.goal}"' if isinstance(self.goal, str) else list(self.goal)
        lines = [f"states = {self.states}", f"start = {list(self.start)}", f"goal = {goal}"]
        lines.append(f'layout = "{self.layout}"')
        if self.separate and len(self.buttons) == len(self.start):
            lines.append("separate = true")
        written = [_written(button) for button in self.buttons]
        buttons = f"buttons = [{', '.join(written)}]"
        if len(buttons) > _LINE_LENGTH:
            buttons = "\n".join(["buttons = [", *(f"    {button}," for button in written), "]"])
        return "\n".join([*lines, buttons])

    def __repr__(self) -> str:
        """The call that makes it, if that is short."""
        call = f"Circuit({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"
        sizes = f"<Circuit of {len(self.start)} lights, {len(self.buttons)} buttons and {self.states} states>"
        return call if len(call) <= _REPR_LENGTH else sizes

    def _repr_svg_(self) -> str | None:
        return for_notebook(circuit_puzzle(self), repr(self))

    def is_solved(self, goal: AnyGoal | None = None) -> bool:
        """Whether the lights meet this goal, or the circuit's own."""
        return circuit_puzzle(self, goal).solved

    def press(self, *buttons: int) -> "Circuit":
        """The circuit after pressing each of these buttons."""
        for button in buttons:
            if not 0 <= whole(button, "A button") < len(self.buttons):
                raise BoardError(f"There is no button {button}: they run from 0 to {len(self.buttons) - 1}.")
        start = circuit_puzzle(self).press(*buttons).position
        return Circuit(start, self.buttons, self.states, self.goal, self.layout, self.separate)


def circuit_puzzle(circuit: Circuit, goal: AnyGoal | None = None) -> Puzzle:
    lights, states = len(circuit.start), circuit.states
    layout = Layout.named(circuit.layout, lights, circuit.separate)
    matrix = np.zeros((len(circuit.buttons), lights), np.uint8)
    for row, button in zip(matrix, circuit.buttons, strict=True):
        row[list(button)] = [step % states for step in button.values()]
    goal = circuit.goal if goal is None else goal
    if isinstance(goal, str | Board):
        wanted = goal_of(goal, layout, states)
    else:
        wanted = Goal.reaching(bytes(_target(goal, lights, states, first=0)))
    return Puzzle(ListedWiring(states, lights, matrix.tobytes()), bytes(circuit.start), wanted, layout)


def circuit_of(puzzle: Puzzle) -> Circuit:
    """Any puzzle as a circuit, with a board's wiring written out."""
    buttons = map(puzzle.wiring.reach, range(puzzle.wiring.buttons))
    return Circuit(
        puzzle.position,
        buttons,
        puzzle.states,
        puzzle.goal.written,
        str(puzzle.layout),
        puzzle.layout.separate,
    )


def checked(
    start: Any,
    buttons: Any,
    states: Any = 2,
    goal: Any = "off",
    layout: Any = "row",
    separate: Any = False,
    *,
    first: int = 0,
) -> dict[str, Any]:
    """A circuit's fields in their one form. The caller counts from `first`, and so do the errors."""
    states = circuit_states(whole(states, "states"))
    start, buttons = _listed(start, "start"), _listed(buttons, "buttons")
    for name, count, most in [("lights", len(start), MAX_LIGHTS), ("buttons", len(buttons), MAX_BUTTONS)]:
        if not 1 <= count <= most:
            raise BoardError(f"A circuit has 1 to {most} {name}, and this one has {count:,}.")
    if not isinstance(separate, bool | np.bool_):
        raise BoardError(f"separate must be true or false, not {separate!r:.40}.")
    separate = bool(separate) or len(buttons) != len(start)
    names = (f"{first + at} ({letter(at)})" if separate else str(first + at) for at in range(len(buttons)))
    return {
        "start": _states(start, "start", states, first),
        "buttons": tuple(
            _button(button, name, len(start), states, first)
            for button, name in zip(buttons, names, strict=True)
        ),
        "states": states,
        "goal": Goal.named(goal).name if isinstance(goal, str) else _target(goal, len(start), states, first),
        "layout": str(Layout.named(layout, len(start))),
        "separate": separate,
    }


def circuit_states(states: int) -> int:
    if not 2 <= states <= MAX_CIRCUIT_STATES:
        raise BoardError(f"A circuit has 2 to {MAX_CIRCUIT_STATES} states, not {states}.")
    return states


def signed(step: int, states: int) -> int:
    """The step the short way round, such as -1 for 3 of 4."""
    step %= states
    return step - states if 2 * step > states else step


def _listed(values: Any, name: str) -> list[Any]:
    if isinstance(values, str | Mapping) or not np.iterable(values):
        raise BoardError(f"{name} must be a list, not {values!r:.40}.")
    return list(values)


def _states(values: list[Any], name: str, states: int, first: int) -> tuple[int, ...]:
    for light, value in enumerate(values, first):
        if not 0 <= whole(value, f"The state of light {light} in {name}") < states:
            allowed = f"with states = {states} they run from 0 to {states - 1}"
            raise BoardError(f"In {name}, light {light} has state {value}, but {allowed}.")
    return tuple(map(int, values))


def _target(goal: Any, lights: int, states: int, first: int) -> tuple[int, ...]:
    if len(values := _listed(goal, "goal")) != lights:
        raise BoardError(f"The goal has {len(values):,} lights, and the start {lights}.")
    return _states(values, "goal", states, first)


def _button(button: Any, name: str, lights: int, states: int, first: int) -> Button:
    moves = (
        button.items()
        if isinstance(button, Mapping)
        else ((at, 1) for at in _listed(button, f"Button {name}"))
    )
    steps: dict[int, int] = {}
    a_light, a_step = f"A light of button {name}", f"A step of button {name}"
    for light, step in moves:
        if not first <= whole(light, a_light) < first + lights:
            allowed = f"the lights run from {first} to {first + lights - 1}"
            raise BoardError(f"Button {name} moves light {light}, but {allowed}.")
        if light - first in steps:
            raise BoardError(f"Button {name} lists light {light} twice. To move it further, give its step.")
        steps[int(light) - first] = signed(whole(step, a_step), states)
    return Button({light: step for light, step in steps.items() if step})


def _written(button: Button) -> str:
    if set(button.values()) <= {1}:
        return str([light + 1 for light in button])
    return "{ " + ", ".join(f"{light + 1} = {step}" for light, step in button.items()) + " }"
