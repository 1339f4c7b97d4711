"""Machines from Advent of Code 2025, day 10: `[#.#] (0,1) (1,2) {3,5,4}`.

The lights start off and must end as the square brackets show. Each pair of round ones is a button, with its
lights counted from 0. The braces belong to another question.
"""

import re
from collections.abc import Iterator
from functools import partial

from solver.model.circuit import Circuit
from solver.model.errors import BoardError, Note
from solver.reading.values import Line, Passage, Reading, Settings, quoted

_MACHINE = re.compile(r"\s*+\[([.#][^\[\](),]*+)\]\s*+(?=\()")
_BUTTON = re.compile(r"\(\s*+((?:\d{1,9}\b\s*+,?+\s*+)*+)\)[\s,]*+")
_BRACES = re.compile(r"(?:\{[\d\s,]*+\}\s*+)?")


def find_machines(lines: list[Line], settings: Settings) -> Iterator[Passage]:
    for line in lines:
        if found := _MACHINE.match(line.text):
            yield Passage([line], partial(_read_machine, found, settings))


def _read_machine(found: re.Match[str], settings: Settings) -> Reading:
    line, lights, at = found.string, found[1], found.end()
    if lights.strip(".#"):
        raise BoardError(f"A machine's lights are written with . and # alone, not as {quoted(lights)}.")
    buttons = []
    while button := _BUTTON.match(line, at):
        buttons.append([int(light) for light in button[1].replace(",", " ").split()])
        at = button.end()
    if not _BRACES.fullmatch(line, at):
        raise BoardError(f"A machine's buttons are written like (0,2), not as {quoted(line[at:])}.")
    goal = [int(light == "#") for light in lights]
    settings.limits.check_circuit(len(lights), len(buttons))
    braces = Note(f"Left out the braces, {quoted(line[at:])}. They belong to that puzzle's second part.")
    machine = Circuit([0] * len(lights), buttons, goal=goal, separate=True)
    return Reading(machine, (braces,) if line[at:] else ())
