"""The stylesheets that are computed. The pages' policy allows no inline style, so numbers reach CSS here."""

import re

from solver.model.layout import Layout
from solver.palette import COLOURS, LAMPS, PIECES
from webapp.play.limits import MAX_SIDE
from webapp.views.board import LARGE


def joined(sheets: dict[str, str]) -> str:
    """Without comments and spacing. Only two sheets draw what is large, or has more than two states."""
    numbers = _numbers(len(LAMPS), MAX_SIDE) if sheets.keys() & {"kinds", "learn"} else _numbers(2, LARGE)
    text = re.sub(r"(?s)/\*.*?\*/", "", "".join([numbers, *sheets.values()]))
    return re.sub(r"\s*([{};])\s*|([:,]) ", r"\1\2", text).replace(";}", "}")


def _numbers(states: int, longest_side: int) -> str:
    """The palette, and each number that a board's attributes can hold."""
    colours = COLOURS | {"unlit": LAMPS[0], "amber": LAMPS[1], "white": PIECES[0], "black": PIECES[1]}
    rules = [":root{" + "".join(f"--{name}:{colour};" for name, colour in colours.items()) + "}"]
    for state, colour in enumerate(LAMPS[:states]):
        # While a press is unanswered, data-shown outranks the server's state.
        lights = f':where([data-state="{state}"]),[data-shown="{state}"],.s{state}'
        rules.append(f"{lights}{{--lamp:{colour};--state:{state}}}")
        rules.append(f'[data-states="{state + 1}"]{{--states:{state + 1}}}')
    rules += [f'[data-side="{side}"]{{--side:{side}}}' for side in range(1, longest_side + 1)]
    return "\n".join(rules)


def figure(layout: Layout) -> str:
    """Where a figure's lights go."""
    board, (width, height) = f'[data-layout="{figure_name(layout)}"]', layout.extent()
    rules = [f"{board}{{--across:{width:.4g};--down:{height:.4g};--side:{max(width, height):.4g}}}"]
    for light, (across, down) in enumerate(layout.places(), 1):
        rules.append(f"{board} .cell:nth-child({light}){{--x:{across:.3f};--y:{down:.3f}}}")
    return "\n".join(rules)


def figure_name(layout: Layout) -> str:
    return f"{layout.kind}-{layout.lights}"
