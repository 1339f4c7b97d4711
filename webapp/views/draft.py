"""What the solver page shows of a draft."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from solver import BoardError, Impossible, Solution
from solver.model.circuit import signed
from solver.model.goal import OFF
from solver.model.layout import letter
from solver.model.rules import PATTERNS
from solver.model.wiring import matrix_of
from solver.repair import single_repairs
from webapp.catalogue.gallery import GALLERY
from webapp.editor.draft import Draft, Tool
from webapp.editor.settings import values_of, with_setting
from webapp.play.game import Game
from webapp.play.help import any_answer, is_solvable
from webapp.views.board import NO_MARK, BoardView, Mark, Marks, marks_of
from webapp.views.messages import Message, impossible_message, solution_message
from webapp.wording import button_name, capitalised, counted, light_name, listing

_NAMED_AT_MOST = 6


class Alternative(NamedTuple):
    """One setting that would make an impossible puzzle solvable."""

    name: str
    value: str
    label: str


class WiringTile(NamedTuple):
    """One button in the list of wiring."""

    number: int
    name: str
    label: str
    steps: bytes
    known: bool
    picked: bool


class DraftView:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.puzzle, self.values = draft, draft.puzzle, values_of(draft)
        self.entry = GALLERY.get(draft.kind)
        self.following = draft.tool is Tool.FOLLOW
        self.answer = None if draft.unwired else any_answer(draft.puzzle)
        self.solvable = isinstance(self.answer, Solution)
        shows_start = draft.tool in (Tool.LIGHTS, Tool.HOLES)
        self.explains = isinstance(self.answer, Impossible) and shows_start and not draft.entering

    @cached_property
    def game(self) -> Game:
        """With the answer as its plan, if there is one."""
        return self.draft.with_tool(Tool.FOLLOW).game if self.solvable else self.draft.game

    @cached_property
    def repairs(self) -> dict[int, int]:
        return single_repairs(self.puzzle) if self.explains else {}

    @cached_property
    def board(self) -> BoardView:
        draft, puzzle = self.draft, self.puzzle
        board = BoardView(
            draft.game.now, dials=draft.game.dials, editing=not self.following, unwired=draft.unwired
        )
        if draft.tool is Tool.TARGET:
            return replace(board, puzzle=replace(puzzle, position=puzzle.end(), goal=OFF))
        if draft.is_wiring:
            reach = {} if self._is_new_press else puzzle.wiring.reach(draft.picked)
            wired = {light: Mark("wired", signed(step, puzzle.states)) for light, step in reach.items()}
            return replace(board, on_buttons={draft.picked: Mark(tag="picked")}, on_lights=wired)
        if self.explains and isinstance(self.answer, Impossible):
            marks = marks_of("witness", self.answer.by_light)
            for light, state in self.repairs.items():
                marks[light] = marks.get(light, NO_MARK)._replace(tag="repair", new_state=state)
            return replace(board, on_lights=marks)
        done: Marks = {button: Mark(tag="done") for button in marks_of("", self.game.net)}
        return replace(board, on_buttons=done | marks_of("press", self._presses))

    @cached_property
    def message(self) -> Message:
        if self.draft.unwired:
            return self._missing()
        if isinstance(self.answer, Impossible):
            if not self.explains:
                return Message("Impossible so far", "That is usual until the whole puzzle is entered.")
            return impossible_message(self.answer, self.puzzle)
        if self.puzzle.solved:
            where = "Choose Lights, and tap them" if self.draft.tool is not Tool.LIGHTS else "Tap the lights"
            return Message("Nothing to press yet", f"{where} until they match yours.")
        if not any(self._presses):
            return Message("Solved", "Every press is ticked off, and yours should now look like this.")
        assert self.game.plan
        assert self.answer
        message = solution_message(self.game, self.game.plan, self.answer)
        if not self.following:
            return message
        heading = f"{counted(self.game.plan.count, 'press')} to go" if self.game.moves else message.heading
        how = "Make each ringed press in your own game, then tap it here. Tap a tick to take it back."
        return message._replace(heading=heading, text=f"{how}\n{message.text}")

    @property
    def goal_names(self) -> dict[str, str]:
        off, on = ("off", "on") if self.puzzle.states == 2 else ("0", "1")
        return {"off": f"All {off}", "on": f"All {on}", "either": "All alike", "target": "A target"}

    @property
    def slip(self) -> str:
        if not self.repairs:
            return "No change to a single light would make it solvable."
        to = ", to the number beside it," if self.puzzle.states > 2 else ""
        return f"Changing any one light with a +{to} would make it solvable."

    @property
    def alternatives(self) -> list[Alternative]:
        """The other goals and common rules under which this puzzle can be solved."""
        values = self.values
        candidates = [
            Alternative("goal", goal, label) for goal, label in self.goal_names.items() if goal != "target"
        ]
        if self.puzzle.wiring.rules:
            candidates += [Alternative("pattern", name, f"{name.capitalize()} pattern") for name in PATTERNS]
            candidates += [
                Alternative("wrap", "0", "Edges that stop"),
                Alternative("wrap", "1", "Edges that wrap"),
            ]
            counts = sorted({max(2, max(self.puzzle.position) + 1), self.puzzle.states + 1})
            candidates += [Alternative("states", str(states), f"{states} states") for states in counts]
        return [each for each in candidates if values[each.name] != each.value and self._would_solve(each)]

    def presses(self) -> list[str]:
        """The answer in words: a line for each row of a grid, and otherwise for each button."""
        layout, rows = self.puzzle.layout, dict[int, list[str]]()
        times = {button: f" (×{count})" * (count > 1) for button, count in enumerate(self._presses) if count}
        if layout.separate or not layout.is_grid:
            return [capitalised(button_name(layout, button)) + often for button, often in times.items()]
        for button, often in times.items():
            row, column = layout.cell_of(button)
            rows.setdefault(row + 1, []).append(f"{column + 1}{often}")
        return [f"Row {row}: column{'s' * (len(each) > 1)} {', '.join(each)}" for row, each in rows.items()]

    def tiles(self) -> list[WiringTile]:
        if self.puzzle.wiring.rules:
            return []
        draft, layout = self.draft, self.puzzle.layout
        return [
            WiringTile(
                number=button + 1,
                name=letter(button) if layout.separate else str(button + 1),
                label=f"Wire {button_name(layout, button)}: {self._effect(button)}",
                steps=steps.tobytes(),
                known=button not in draft.unwired,
                picked=draft.is_wiring and button == draft.picked,
            )
            for button, steps in enumerate(matrix_of(self.puzzle.wiring))
        ]

    @property
    def prompt(self) -> str:
        """What to do for the picked button."""
        name = button_name(self.puzzle.layout, self.draft.picked)
        if self.draft.tool is Tool.WATCH:
            if len(self.draft.unwired) == self.puzzle.wiring.buttons and not any(self.puzzle.position):
                return (
                    f"First match your game under Lights. Then press {name} there, and match it again here."
                )
            return f"Press {name} once in your game. Then tap the lights here until they match it again."
        last = self.puzzle.states - 1
        again = f" Tap again for a larger step, or {last} times for one back." if last > 1 else ""
        itself = "" if self.puzzle.layout.separate else ", itself included"
        return f"Tap each light that {name} moves{itself}.{again}"

    @property
    def _presses(self) -> bytes:
        return self.game.plan.presses if self.game.plan else b"\0"

    @property
    def _is_new_press(self) -> bool:
        return self.draft.tool is Tool.WATCH and not self.draft.watching

    def _missing(self) -> Message:
        names = [button_name(self.puzzle.layout, button) for button in sorted(self.draft.unwired)]
        more = len(names) - _NAMED_AT_MOST
        missing = "; ".join(names[:_NAMED_AT_MOST] + [f"and {more} more"] * (more > 0))
        text = f"Still missing: {missing}. Wire each one, or say that it does nothing."
        return Message(f"{counted(len(names), 'button')} to wire", text)

    def _effect(self, button: int) -> str:
        if button in self.draft.unwired:
            return "not wired yet"
        puzzle = self.puzzle
        moves = [
            light_name(puzzle.layout, light) + f" by {signed(step, puzzle.states)}" * (step != 1)
            for light, step in puzzle.wiring.reach(button).items()
        ]
        return f"moves {listing(moves)}" if moves else "does nothing"

    def _would_solve(self, alternative: Alternative) -> bool:
        try:
            puzzle = with_setting(self.draft, alternative.name, alternative.value, self.draft).puzzle
        except BoardError:  # The board is too large for those rules.
            return False
        return is_solvable(puzzle)
