"""A thorough search that shows its progress, and that Ctrl+C cuts short."""

import sys
from dataclasses import replace

import click

from solver import Impossible, Solution
from solver.model.numbers import Grid
from solver.model.puzzle import Puzzle
from solver.solving import answer_to

_STEPS = 1000


def thorough_answer(puzzle: Puzzle) -> tuple[Solution | Impossible, bool]:
    """The answer, and whether it is only the best that had been found at Ctrl+C."""
    first = answer_to(puzzle, fewest=False)
    if isinstance(first, Impossible):
        return answer_to(puzzle), False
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

    def watch(share: float, presses: Grid) -> None:
        nonlocal best
        if (count := int(presses.sum())) < best.count:
            best = replace(best, count=count, by_button=presses.tobytes())
        bar.update(int(share * _STEPS) - bar.pos)
        bar.render_progress()

    try:
        ordinary = answer_to(puzzle)
        if isinstance(ordinary, Impossible) or ordinary.proven:  # Most puzzles are over too soon for a bar.
            return ordinary, False
        best = ordinary
        with bar:
            answer = answer_to(puzzle, thorough=True, watch=watch)
            bar.update(_STEPS - bar.pos)
    except KeyboardInterrupt:
        return best, True
    return answer, False
