"""The editor's buttons that act on a whole draft."""

from collections.abc import Callable
from dataclasses import replace

from solver.model.goal import Goal
from solver.model.layout import Layout
from solver.model.puzzle import Puzzle
from solver.model.wiring import ListedWiring
from solver.repair import repair
from webapp.editor.draft import Draft, Tool
from webapp.play.game import Game
from webapp.play.help import is_solvable, other_solution, start_solving
from webapp.play.limits import check_circuit
from webapp.play.reshaping import as_circuit

_FIRST_CIRCUIT_LIGHTS = 5


def unwired_draft(shape: Puzzle, dials: bool) -> Draft:
    """The wiring step for a circuit of this shape."""
    lights, buttons = shape.wiring.lights, shape.wiring.buttons
    puzzle = replace(shape, wiring=ListedWiring(shape.states, lights, bytes(lights * buttons)))
    return Draft(Game.start(puzzle, dials=dials), Tool.WIRE, frozenset(range(buttons)))


def _new_circuit(draft: Draft) -> Draft:
    lights = _FIRST_CIRCUIT_LIGHTS
    wiring = ListedWiring(draft.puzzle.states, lights, bytes(lights * lights))
    return unwired_draft(Puzzle(wiring, bytes(lights), Goal(), Layout("row", lights)), draft.game.dials)


def _as_circuit(draft: Draft) -> Draft:
    puzzle = draft.puzzle
    check_circuit(puzzle.wiring.lights, puzzle.wiring.buttons)
    circuit = as_circuit(puzzle, puzzle.layout, puzzle.states, puzzle.wiring.buttons)
    return draft.with_puzzle(circuit).with_tool(Tool.WIRE)


def _repainted(state: Callable[[int, int], int]) -> Callable[[Draft], Draft]:
    """A command that gives each light shown a new state, from its own and the highest."""

    def command(draft: Draft) -> Draft:
        puzzle, on_target = draft.puzzle, draft.tool is Tool.TARGET
        old = puzzle.end() if on_target else puzzle.position
        new = old.translate(bytes(state(each, puzzle.states - 1) % 256 for each in range(256)))
        return draft.with_puzzle(replace(puzzle, goal=Goal.reaching(new)) if on_target else puzzle.at(new))

    return command


def _repaired(draft: Draft) -> Draft:
    if draft.unwired or is_solvable(draft.puzzle):
        return draft
    start_solving(draft.puzzle)
    return draft.with_puzzle(repair(draft.puzzle)).with_tool(Tool.LIGHTS)


def _stepping(by: int) -> Callable[[Draft], Draft]:
    def command(draft: Draft) -> Draft:
        following = draft.with_tool(Tool.FOLLOW)
        return replace(following, game=other_solution(following.game, by))

    return command


COMMANDS: dict[str, Callable[[Draft], Draft]] = {
    "clear": _repainted(lambda state, highest: 0),
    "fill": _repainted(lambda state, highest: 1),
    "invert": _repainted(lambda state, highest: highest - state),
    "repair": _repaired,
    "why": lambda draft: replace(draft.with_tool(Tool.LIGHTS), entering=False),
    "next": _stepping(1),
    "previous": _stepping(-1),
    "from-here": lambda draft: draft.with_puzzle(draft.game.now),
    "dials": lambda draft: replace(draft, game=draft.game.toggling_dials()),
    "new-circuit": _new_circuit,
    "circuit": _as_circuit,
    "next-button": Draft.next_button,
    "nothing": Draft.doing_nothing,
}
