"""A game is a value, and each action makes the next one. Nothing here searches: see `advice`."""

from dataclasses import dataclass, field, replace
from enum import IntEnum

from solver import Board
from solver.hand import Walk
from webapp.play.puzzle import Puzzle

MAX_TRAIL = 200
MAX_MOVES = 2**32 - 1


class Overlay(IntEnum):
    """Links store these numbers."""

    NONE = 0
    HINT = 1
    SOLUTION = 2
    CHASE = 3


class Standing(IntEnum):
    """What is known of a plan's length. Links store these numbers."""

    SHORTEST = 1
    UNPROVEN = 2  # The best that a search found.
    CHOSEN = 3  # The player stepped to it.
    STALE = 4  # The player strayed from it, so there may be a shorter one.


@dataclass(frozen=True)
class Plan:
    """Presses, for each cell, that win from here. Keeping them is what holds the marks steady."""

    presses: bytes
    standing: Standing

    @property
    def count(self) -> int:
        return sum(self.presses)

    @property
    def hint(self) -> int:
        """The first cell to press."""
        return len(self.presses) - len(self.presses.lstrip(b"\0"))


@dataclass(frozen=True)
class Game:
    """Cells are counted row by row."""

    puzzle: Puzzle
    position: Board  # The starting board after the net presses.
    net: bytes  # How often each cell has been pressed, modulo the states.
    moves: int = 0
    done: tuple[int, ...] = ()  # The latest presses, for undo.
    undone: tuple[int, ...] = ()
    helped: bool = False
    overlay: Overlay = Overlay.NONE
    plan: Plan | None = None
    walk: Walk = field(default_factory=Walk)
    walk_from: int = 0  # The moves made before the walk began.

    @classmethod
    def start(cls, puzzle: Puzzle) -> "Game":
        return cls(puzzle, puzzle.board, bytes(len(puzzle.board.cells)))

    @property
    def won(self) -> bool:
        return self.position.is_solved(self.puzzle.goal)

    def press(self, cell: int) -> "Game":
        if self.won:  # A stray tap must not spoil the win.
            return self
        return self._step(cell, 1, (*self.done, cell)[-MAX_TRAIL:], ())

    def undo(self) -> "Game":
        if not self.done:
            return self
        return self._step(self.done[-1], -1, self.done[:-1], (*self.undone, self.done[-1]))

    def redo(self) -> "Game":
        if not self.undone:
            return self
        return self._step(self.undone[-1], 1, (*self.done, self.undone[-1]), self.undone[:-1])

    def restart(self) -> "Game":
        """Back to the start. A chase begins again. Other help still counts, unless the game was over."""
        start = Game.start(self.puzzle)
        if self.overlay is Overlay.CHASE:
            return replace(start.showing(Overlay.CHASE), walk=Walk(self.walk.target))
        if self.won:
            return start
        return replace(start, helped=self.helped, overlay=self.overlay)

    def showing(self, overlay: Overlay) -> "Game":
        """The game with this overlay in place of any other."""
        plan = self.plan
        if plan and plan.standing is Standing.CHOSEN:
            plan = replace(plan, standing=Standing.STALE)
        helped = self.helped or overlay is not Overlay.NONE
        return replace(self, helped=helped, overlay=overlay, plan=plan, walk=Walk(), walk_from=0)

    def shared(self, *, position: bool, solution: bool) -> "Game":
        """What a link to share holds. It spoils nothing unless asked to."""
        game = self if position else Game.start(self.puzzle)
        if solution:
            return game if game.overlay is Overlay.SOLUTION else game.showing(Overlay.SOLUTION)
        return replace(game if game.overlay is Overlay.CHASE else game.showing(Overlay.NONE), plan=None)

    def _step(self, cell: int, by: int, done: tuple[int, ...], undone: tuple[int, ...]) -> "Game":
        """Press a cell once more, or once less."""
        board, plan, overlay, walk = self.puzzle.board, self.plan, self.overlay, self.walk
        more_to_press = plan and by == 1 and plan.hint == cell and plan.presses[cell] > 1
        if overlay is Overlay.HINT and not more_to_press:
            overlay = Overlay.NONE
        if plan:
            # What is left of a shortest solution is still shortest.
            standing = plan.standing if by == 1 and plan.presses[cell] else Standing.STALE
            plan = Plan(_added(plan.presses, cell, -by, board.rules.states), standing)
        place = divmod(cell, board.width)
        if overlay is Overlay.CHASE:
            walk = walk.after(self.position, place)
        position = self.position.press(*[place] * (by % board.rules.states))
        net = _added(self.net, cell, by, board.rules.states)
        moves = max(0, min(self.moves + by, MAX_MOVES))
        walk_from = min(self.walk_from, moves)
        return Game(
            self.puzzle, position, net, moves, done, undone, self.helped, overlay, plan, walk, walk_from
        )


def _added(presses: bytes, cell: int, by: int, states: int) -> bytes:
    return presses[:cell] + bytes([(presses[cell] + by) % states]) + presses[cell + 1 :]
