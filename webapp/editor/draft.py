"""What the solver page holds, and what a tap does to it."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from solver import BoardError
from solver.model.goal import Goal
from solver.model.numbers import stepped
from solver.model.puzzle import Puzzle
from solver.model.wiring import ListedWiring, matrix_of
from webapp.play.game import Game, Overlay, Plan
from webapp.play.help import is_solvable, with_fresh_plan
from webapp.play.ids import read_button, read_cell
from webapp.play.reshaping import in_layout
from webapp.wording import cell_name


class Tool(StrEnum):
    """What a tap changes."""

    LIGHTS = auto()
    HOLES = auto()
    TARGET = auto()
    WIRE = auto()  # The picked button's step on a light.
    WATCH = auto()  # That step and the light together, as the player's own game shows them after a press.
    FOLLOW = auto()  # Whether a press of the answer has been made.


_WAYS_TO_WIRE = Tool.WIRE, Tool.WATCH


@dataclass(frozen=True)
class Draft:
    game: Game  # At its start, unless the answer is being followed: then its presses are the ticks.
    tool: Tool = Tool.LIGHTS
    unwired: frozenset[int] = frozenset()  # Buttons that are neither wired nor known to do nothing.
    picked: int = 0
    way: Tool = Tool.WIRE  # Of wiring, as last chosen.
    watching: bool = False  # Some of what the picked button did has been entered.
    entering: bool = False  # The lights are being tapped in, so "Impossible" is no news.
    kind: str = ""  # The gallery entry that it began as, while it has that entry's rules.

    @property
    def puzzle(self) -> Puzzle:
        return self.game.puzzle

    @property
    def is_wiring(self) -> bool:
        return self.tool in _WAYS_TO_WIRE

    def with_puzzle(self, puzzle: Puzzle, unwired: frozenset[int] | None = None) -> "Draft":
        """The draft of another puzzle, with the same tool if that suits it."""
        unwired = (self.unwired if unwired is None else unwired) & frozenset(puzzle.wiring.idle)
        unsuited = (Tool.FOLLOW, *_WAYS_TO_WIRE) if puzzle.wiring.rules else (Tool.FOLLOW, Tool.HOLES)
        return replace(
            self,
            game=Game.start(puzzle, dials=self.game.dials),
            tool=Tool.LIGHTS if self.tool in unsuited else self.tool,
            unwired=unwired,
            picked=self.picked if self.picked < puzzle.wiring.buttons else 0,
            kind=self.kind if puzzle.wiring.rules == self.puzzle.wiring.rules else "",
        )

    def with_tool(self, tool: Tool) -> "Draft":
        if tool is not Tool.FOLLOW:
            way = tool if tool in _WAYS_TO_WIRE else self.way
            return replace(self, tool=tool, way=way, watching=False).with_puzzle(self.puzzle)
        if self.unwired or not is_solvable(self.puzzle):
            raise BoardError("There is no answer to follow yet.")
        game = self.game if self.game.overlay is Overlay.SOLUTION else self.game.showing(Overlay.SOLUTION)
        return replace(self, game=with_fresh_plan(game), tool=tool)

    def picking(self, button: int) -> "Draft":
        if self.puzzle.wiring.rules or not 0 <= button < self.puzzle.wiring.buttons:
            raise BoardError("There is no such button to wire.")
        return replace(self.with_tool(self.way), picked=button)

    def next_button(self) -> "Draft":
        """On to the next one that is not wired, or else back to the lights."""
        if not (
            others := sorted(self.unwired - {self.picked}, key=lambda other: (other < self.picked, other))
        ):
            return self.with_tool(Tool.LIGHTS)
        return self.picking(others[0])

    def doing_nothing(self) -> "Draft":
        """The picked button known to move no light."""
        draft = self.picking(self.picked)
        rewired = _rewired(draft.puzzle, draft.picked, bytes(draft.puzzle.wiring.lights))
        return draft.with_puzzle(rewired, draft.unwired - {draft.picked}).next_button()

    def tapped(self, name: str) -> "Draft":
        puzzle = self.puzzle
        if self.tool is Tool.FOLLOW:
            return replace(self, game=_ticked(self.game, name))
        if name.startswith("b"):
            return self.picking(read_button(puzzle, name))
        row, column = read_cell(name)
        if not (0 <= row < puzzle.layout.height and 0 <= column < puzzle.layout.width):
            raise BoardError(f"The board has no {cell_name(row, column)}.")
        draft, light = replace(self, entering=True), puzzle.layout.light_at(row, column)
        if light is None or self.tool is Tool.HOLES:
            return draft._with_hole_toggled(row * puzzle.layout.width + column)
        if self.is_wiring:
            return draft._wired(light)
        if self.tool is Tool.TARGET:
            target = stepped(puzzle.end(), light, puzzle.states)
            return draft.with_puzzle(replace(puzzle, goal=Goal.reaching(target)))
        return draft.with_puzzle(puzzle.at(stepped(puzzle.position, light, puzzle.states)))

    def _with_hole_toggled(self, cell: int) -> "Draft":
        layout = self.puzzle.layout
        if not self.puzzle.wiring.rules:  # A circuit's buttons are numbered round its holes.
            return self
        return self.with_puzzle(
            in_layout(self.puzzle, replace(layout, holes=tuple(sorted({*layout.holes} ^ {cell}))))
        )

    def _wired(self, light: int) -> "Draft":
        puzzle, button, watches = self.puzzle, self.picked, self.tool is Tool.WATCH
        steps = matrix_of(puzzle.wiring)[button].tobytes()
        if watches and not self.watching:  # This press's difference replaces what was known of the button.
            steps = bytes(len(steps))
        puzzle = _rewired(puzzle, button, stepped(steps, light, puzzle.states))
        if watches:
            puzzle = puzzle.at(stepped(puzzle.position, light, puzzle.states))
        return replace(self, watching=watches).with_puzzle(puzzle, self.unwired | {button})


def _rewired(puzzle: Puzzle, button: int, steps: bytes) -> Puzzle:
    matrix = matrix_of(puzzle.wiring).copy()
    matrix[button] = list(steps)
    return replace(puzzle, wiring=ListedWiring(puzzle.states, len(steps), matrix.tobytes()))


def _ticked(game: Game, name: str) -> Game:
    """One more press of a ringed button is ticked off. On a finished one, its ticks are taken back."""
    button, states, plan = read_button(game.puzzle, name), game.puzzle.states, game.plan
    if not plan or not (plan.presses[button] or game.net[button]):
        raise BoardError("That one is not part of the answer. To change the lights, choose Edit.")
    by = 1 if plan.presses[button] else -game.net[button]
    net = stepped(game.net, button, states, by)
    plan = Plan(stepped(plan.presses, button, states, -by), plan.status)
    return replace(game, now=game.puzzle.after(net), net=net, moves=sum(net), plan=plan)
