"""The editor's fields: their values, and what changing each does to a draft."""

from collections.abc import Callable
from dataclasses import replace
from math import isqrt

import numpy as np

from solver import BoardError
from solver.model.circuit import circuit_states
from solver.model.goal import GOALS, Goal
from solver.model.layout import FIGURES, ROW_LENGTH, Layout, light_counts
from solver.model.numbers import array
from solver.model.puzzle import Puzzle
from solver.model.wiring import matrix_of
from webapp.catalogue.gallery import PRESETS
from webapp.editor.draft import Draft, Tool
from webapp.fields import read_choice, read_number, read_switch
from webapp.play.limits import MAX_CIRCUIT, check_circuit
from webapp.play.reshaping import as_board, as_circuit, carried, former_buttons, in_layout, resized
from webapp.wording import counted, listing

LAYOUTS = ("row", "ring", "grid", *(figure for figure in FIGURES if figure not in ("row", "ring")))


def values_of(draft: Draft) -> dict[str, str]:
    """What each field shows."""
    puzzle, layout, rules = draft.puzzle, draft.puzzle.layout, draft.puzzle.wiring.rules
    values: dict[str, object] = {"states": puzzle.states}
    values["goal"] = "target" if draft.tool is Tool.TARGET else puzzle.goal.name
    values |= (
        {"width": layout.width, "height": layout.height} if layout.is_grid else {"lights": layout.lights}
    )
    if rules:
        values |= {"pattern": rules.pattern, "wrap": int(rules.wrap)}
    else:
        values |= {"layout": layout.kind, "separate": int(layout.separate), "buttons": puzzle.wiring.buttons}
    return {name: str(value) for name, value in values.items()}


def with_setting(draft: Draft, name: str, value: str, base: Draft) -> Draft:
    """`base` is the draft before this field was first changed, so that correcting a slip loses nothing."""
    if name == "goal":
        return _with_goal(draft.with_puzzle(base.puzzle) if base.puzzle.goal.target else draft, value)
    if name != "preset" and name not in values_of(base):
        raise BoardError(f"This puzzle has no setting {name[:20]!r}.")
    puzzle = SETTINGS[name](base.puzzle, value)
    return draft.with_puzzle(puzzle, _unwired(base, puzzle))


def _unwired(draft: Draft, reshaped: Puzzle) -> frozenset[int]:
    """Of the buttons that move nothing, all have yet to be wired but those that were known to be locked."""
    if reshaped.wiring.rules:
        return frozenset()
    locked = set(draft.puzzle.wiring.idle) - draft.unwired
    former = former_buttons(draft.puzzle, reshaped.layout, reshaped.wiring.buttons)
    return frozenset(new for new, old in enumerate(former) if old not in locked)


def losses(before: Puzzle, after: Puzzle) -> str:
    """What did not fit when the shape changed."""

    def dropped(old: bytes, new: bytes) -> int:
        return int(np.count_nonzero(array(old) != array(carried(new, after.layout, before.layout))))

    lost = {
        "light": dropped(before.position, after.position),
        "hole": len(before.layout.holes) - len(after.layout.holes),
    }
    if before.goal.target:
        lost["target light"] = dropped(before.goal.target, after.end())
    if not before.wiring.rules:
        kept = 0 if after.wiring.rules else np.count_nonzero(matrix_of(after.wiring))
        lost["wire"] = int(np.count_nonzero(matrix_of(before.wiring)) - kept)
    things = [counted(count, thing) for thing, count in lost.items() if count > 0]
    all_states_fit = max(before.position + before.goal.target) < after.states
    verb = "Dropped" if all_states_fit else f"With no state above {after.states - 1}, changed"
    return f"{verb} {listing(things)} that no longer fitted. Undo brings everything back." if things else ""


def _with_goal(draft: Draft, value: str) -> Draft:
    name = read_choice("goal", value, {goal: goal for goal in (*GOALS, "target")})
    if name == "target":
        return draft.with_tool(Tool.TARGET)
    draft = draft.with_puzzle(replace(draft.puzzle, goal=Goal.named(name)))
    return draft.with_tool(Tool.LIGHTS) if draft.tool is Tool.TARGET else draft


def _with_rules(puzzle: Puzzle, **changes: object) -> Puzzle:
    assert puzzle.wiring.rules
    return as_board(puzzle, puzzle.layout, replace(puzzle.wiring.rules, **changes))  # type: ignore[arg-type]


def _with_states(puzzle: Puzzle, value: str) -> Puzzle:
    states = read_number("number of states", value)
    if puzzle.wiring.rules:
        return _with_rules(puzzle, states=states)
    return as_circuit(puzzle, puzzle.layout, circuit_states(states), puzzle.wiring.buttons)


def _with_preset(puzzle: Puzzle, value: str) -> Puzzle:
    """The preset's size, rules and goal. Holes stay, unless they were another preset's."""
    preset, layout = read_choice("preset", value, PRESETS), puzzle.layout
    usual, holes = preset.usual.layout, set(preset.usual.layout.holes)
    if layout not in (other.usual.layout for other in PRESETS.values()):
        cells = (divmod(hole, layout.width) for hole in layout.holes)
        holes |= {
            row * usual.width + column for row, column in cells if usual.light_at(row, column) is not None
        }
    layout = replace(usual, holes=tuple(sorted(holes)))
    return replace(as_board(puzzle, layout if layout.lights else usual, preset.rules), goal=preset.usual.goal)


def _with_layout(puzzle: Puzzle, value: str) -> Puzzle:
    """With as many lights as before, or the next number up that the layout can have."""
    kind, old = read_choice("layout", value, {kind: kind for kind in LAYOUTS}), puzzle.layout
    if kind == old.kind:
        return puzzle
    if kind == "grid":
        side = isqrt(old.lights - 1) + 1  # Of the smallest square that holds them.
        width = old.lights if old.lights < ROW_LENGTH and side**2 != old.lights else side
        return in_layout(puzzle, Layout(kind, width, -(-old.lights // width), separate=old.separate))
    counts = light_counts(kind, MAX_CIRCUIT)
    lights = next((count for count in counts if count >= old.lights), counts[-1])
    return in_layout(puzzle, Layout(kind, lights, separate=old.separate))


def _with_lights(puzzle: Puzzle, value: str) -> Puzzle:
    check_circuit(lights := read_number("number of lights", value), 1)
    return in_layout(puzzle, Layout.named(puzzle.layout.kind, lights, puzzle.layout.separate))


def _with_buttons(puzzle: Puzzle, value: str) -> Puzzle:
    buttons, layout = read_number("number of buttons", value), puzzle.layout
    separate = layout.separate or buttons != layout.lights
    return as_circuit(puzzle, replace(layout, separate=separate), puzzle.states, buttons)


SETTINGS: dict[str, Callable[[Puzzle, str], Puzzle]] = {
    "width": lambda puzzle, value: resized(puzzle, read_number("width", value), puzzle.layout.height),
    "height": lambda puzzle, value: resized(puzzle, puzzle.layout.width, read_number("height", value)),
    "states": _with_states,
    "pattern": lambda puzzle, value: _with_rules(puzzle, pattern=value[:20]),
    "wrap": lambda puzzle, value: _with_rules(puzzle, wrap=read_switch("wrap", value)),
    "preset": _with_preset,
    "layout": _with_layout,
    "lights": _with_lights,
    "buttons": _with_buttons,
    "separate": lambda puzzle, value: in_layout(
        puzzle, replace(puzzle.layout, separate=read_switch("separate", value))
    ),
}
