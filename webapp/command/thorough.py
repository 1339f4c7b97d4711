"""A thorough search that shows its progress, and that gives its best so far if it is cut short."""

import sys
from dataclasses import replace
from enum import StrEnum

import click

from solver import Impossible, Solution
from solver.model.numbers import Numbers
from solver.model.puzzle import Puzzle
from solver.solving import answer_to
from webapp.command.guards import lacks_memory

_STEPS = 1000


class Stop(StrEnum):
    INTERRUPT = "Ctrl+C"
    MEMORY = "memory ran out"


def thorough_answer(puzzle: Puzzle) -> tuple[Solution | Impossible, Stop | None]:
    """The answer, and what cut the search short if it is only the best so far."""
    first = answer_to(puzzle, fewest=False)
    if isinstance(first, Impossible):
        return answer_to(puzzle), None
    best = first
    bar = click.progressbar(
        range(_STEPS),
        label="Searching",
        item_show_func=lambda _: f"best {best.count:,}; Ctrl+C stops",
        show_eta=False,
        width=24,
        file=sys.stderr,
        hidden=not (sys.stderr and sys.stderr.isatty()),
    )

    def watch(share: float, presses: Numbers) -> None:
        nonlocal best
        if (count := int(presses.sum())) < best.count:
            best = replace(best, count=count, by_button=presses.tobytes())
        bar.update(int(share * _STEPS) - bar.pos)
        bar.render_progress()

    try:
        ordinary = answer_to(puzzle)
        if isinstance(ordinary, Impossible) or ordinary.proven:  # Most puzzles are over too soon for a bar.
            return ordinary, None
        best = ordinary
        with bar:
            answer = answer_to(puzzle, thorough=True, watch=watch)
            bar.update(_STEPS - bar.pos)
    except KeyboardInterrupt:
        return best, Stop.INTERRUPT
    except Exception as error:
        if not lacks_memory(error):
            raise
        return best, Stop.MEMORY
    return answer, None
