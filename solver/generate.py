"""New puzzles with an exact par. A *shape* is a puzzle whose start does not matter.

Any part of a shortest solution is a shortest solution of the start that it makes: a shorter one could
stand in for that part. So find one long enough, and keep as many of its presses as the par asks for.
"""

from collections import defaultdict
from math import gcd, isqrt
from random import Random

import numpy as np

from solver.algebra.systems import system_of
from solver.model.answers import Solution
from solver.model.errors import BoardError
from solver.model.numbers import Grid, array
from solver.model.puzzle import Puzzle
from solver.solving import answer_to

_CLIMB_BUDGET = 2**21


def with_par(shape: Puzzle, par: int, random: Random) -> Puzzle:
    """A puzzle of this shape that is proven to need exactly `par` presses."""
    size, bound = shape.layout, par_bound(shape)
    if not 1 <= par <= bound:
        reach = (
            f"par runs from 1 to at most {bound:,}" if bound else "every board that can be solved already is"
        )
        raise BoardError(f"No {size} board of this game has par {par:,}: {reach}.")
    longest = _climb(shape, par, random)
    if longest.count < par:
        raise BoardError(f"No {size} board with par {par:,} turned up. The highest was {longest.count:,}.")
    puzzle = _solved_by_part(shape, longest, par, random)
    if not longest.proven and par > 1:
        raise BoardError(f"At {size} this game has too many solutions to prove a par. Choose a difficulty.")
    return puzzle


def graded(shape: Puzzle, share: float, random: Random) -> Puzzle:
    """A puzzle whose par is this share of the bound, or as near to that as turns up."""
    par = max(1, int(share * par_bound(shape) + 0.5))
    longest = _climb(shape, par, random)
    if longest.count == 0:
        raise BoardError(f"At {shape.layout} this game has no puzzles. Choose a larger size.")
    while (puzzle := _solved_by_part(shape, longest, par, random)).solved:
        pass  # Part of an unproven solution might, by rare chance, be quiet.
    return puzzle


def par_bound(shape: Puzzle) -> int:
    """No par is higher, as the shortest solution is no longer than the mean of them all."""
    doubled = sum(len(buttons) * (shape.states + stride - 2) for stride, buttons in _groups(shape))
    return doubled // 2


def solved_by(shape: Puzzle, presses: Grid, aim: int | None = None) -> Puzzle:
    """The puzzle that these presses bring to an end of its goal."""
    undoing = (shape.states - presses) % shape.states
    return shape.at(shape.goal.end(len(shape.start), aim)).after(undoing.tobytes())


def _working(shape: Puzzle) -> list[int]:
    return sorted(set(range(shape.wiring.buttons)) - set(shape.wiring.idle))


def _groups(shape: Puzzle) -> list[tuple[int, list[int]]]:
    """Buttons whose presses change alike from solution to solution, with the stride that they change by."""
    groups, columns = defaultdict(list), system_of(shape).quiet.T
    for button in _working(shape):
        groups[columns[button].tobytes()].append(button)
    return [(gcd(shape.states, *column), buttons) for column, buttons in groups.items()]


def _climb(shape: Puzzle, par: int, random: Random) -> Solution:
    """A shortest solution with at least `par` presses, or the longest that turns up within the budget."""
    states, working = shape.states, _working(shape)

    def shortest(presses: Grid) -> Solution:
        answer = answer_to(solved_by(shape, presses))
        assert isinstance(answer, Solution)
        return answer

    # Spreading each group evenly over its choices leaves other solutions little to save.
    presses = np.zeros(shape.wiring.buttons, np.uint8)
    for stride, buttons in _groups(shape):
        choices = np.arange(len(buttons)) + random.randrange(states)
        presses[random.sample(buttons, len(buttons))] = (stride - 1 + stride * choices) % states
    longest = shortest(presses)
    search = isqrt(longest.ways) * 16 if states == 2 else longest.ways  # Roughly what one solve costs.
    for _ in range(_CLIMB_BUDGET // (search + 16 * len(presses) + 1000)):
        if longest.count >= par or not working:
            break
        presses = array(longest.by_button).copy()
        for button in random.choices(working, k=3):
            presses[button] = random.randrange(states)
        longest = max(shortest(presses), longest, key=lambda solution: solution.count)
    return longest


def _solved_by_part(shape: Puzzle, solution: Solution, count: int, random: Random) -> Puzzle:
    buttons = np.repeat(np.arange(shape.wiring.buttons), array(solution.by_button)).tolist()
    presses = np.bincount(random.sample(buttons, min(count, len(buttons))), minlength=shape.wiring.buttons)
    return solved_by(shape, presses.astype(np.uint8), random.choice(shape.goal.aims(shape.states)))
