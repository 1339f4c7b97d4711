"""What a press flips."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from solver.model.errors import BoardError
from solver.model.numbers import whole

MAX_STATES = 9


class Pattern(NamedTuple):
    """The cells that a press reaches, by how far down and across from it they lie."""

    reaches: Callable[[int, int], bool]
    others: str  # Completes "a press flips a light and ...".


# Links store a pattern by its place here, so new ones go last.
PATTERNS = {
    "plus": Pattern(lambda down, across: down + across <= 1, "its four neighbours"),
    "diagonal": Pattern(lambda down, across: down == across <= 1, "its four diagonal neighbours"),
    "square": Pattern(lambda down, across: max(down, across) <= 1, "the eight around it"),
    "lines": Pattern(lambda down, across: min(down, across) == 0, "its whole row and column"),
}


@dataclass(frozen=True)
class Rules:
    """A press steps each cell of its pattern up by one, and the last state back to 0."""

    pattern: str = "plus"
    wrap: bool = False
    states: int = 2

    def __post_init__(self) -> None:
        if not isinstance(self.pattern, str) or self.pattern not in PATTERNS:
            raise BoardError(f"The pattern must be one of {', '.join(PATTERNS)}, not {self.pattern!r}.")
        if self.wrap not in (False, True):
            raise BoardError(f"Wrap must be True or False, not {self.wrap!r}.")
        vars(self).update(wrap=bool(self.wrap), states=whole(self.states, "The number of states"))
        if not 2 <= self.states <= MAX_STATES:
            raise BoardError(f"A board has 2 to {MAX_STATES} states, not {self.states!r}.")


CLASSIC = Rules()


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise BoardError(f"The rules must be a Rules, not {rules!r:.40}.")


@lru_cache(maxsize=256)
def offsets(rules: Rules, width: int, height: int) -> frozenset[tuple[int, int]]:
    """The (row, column) steps from a press to each cell that it reaches, each cell once."""
    if rules == CLASSIC:  # Its boards can be huge, and it reaches no further than this.
        width = height = 1
    reaches = PATTERNS[rules.pattern].reaches
    return frozenset(
        (down % height, across % width) if rules.wrap else (down, across)
        for down, across in product(range(-height, height + 1), range(-width, width + 1))
        if reaches(abs(down), abs(across))
    )
