"""The screens of the answer: a step to follow, or why there is none."""

from dataclasses import replace
from itertools import combinations
from math import gcd

from solver import Impossible, Solution
from solver.model.moves import button_of
from solver.model.puzzle import Puzzle
from solver.model.wiring import matrix_of
from webapp import wording
from webapp.catalogue.looks import PLATES, Look
from webapp.editor.draft import Draft
from webapp.editor.following import Following
from webapp.editor.notices import Control
from webapp.editor.settings import SETTINGS
from webapp.editor.slips import other_settings, slips_in
from webapp.play.ids import button_id, has_ways
from webapp.play.limits import MAX_CIRCUIT
from webapp.views.board import BoardView, Mark, marks_of
from webapp.views.marks import answer_marks
from webapp.views.solver.screen import MOVED_ON, Screen, again_field, back_of, some
from webapp.wording import capitalised, counted, run_name, state_name

_MOST_LINES = 60
_MOST_LINKS = 2  # More go in a list.


def screen(draft: Draft) -> Screen:
    following, puzzle = Following(draft), draft.puzzle
    still = BoardView(puzzle, look=draft.look, numbered=True)
    if unwired := draft.unwired:
        text = (
            f"The answer needs to know what {some([puzzle.button_name(each) for each in unwired])} can move."
        )
        onward = Control(
            f"Go to {puzzle.button_name(unwired[0])}", "pick", button_id(draft.layout, unwired[0])
        )
        return Screen(still, "Not all wired yet", text, onward, back_of(draft))
    if isinstance(following.answer, Solution):
        return _step(following, following.answer)
    if isinstance(following.answer, Impossible):
        return _impossible(draft, following.answer)
    text = "The search ended with neither a way to win nor a proof that there is none."
    return Screen(still, "No answer found", text, Control("Check the position", "do", "now"), back_of(draft))


def _step(following: Following, answer: Solution) -> Screen:
    draft, puzzle, runs = following.draft, following.puzzle, following.runs
    to_do, done = following.to_do, following.done
    count, marks = sum(run.times for run in runs), answer_marks(puzzle, following.moves(to_do))
    if not puzzle.ordered:
        marks |= {runs[step].move: Mark(tag="done") for step in done}
        marks |= {runs[step].move: marks[runs[step].move]._replace(tag="picked") for step in to_do[:1]}
    sliding = puzzle.wiring.effect(runs[to_do[0]].move) if to_do and draft.look is PLATES else {}
    links = {plate: Mark("wired", step) for plate, step in sliding.items()}
    board = BoardView(following.now, marks, links, look=draft.look, numbered=True)
    fewest = "the fewest" if answer.proven else "not proven fewest"
    if count > answer.count:
        fewest = f"{count - answer.count} over the fewest"
    others = 0 if done else len(following.solutions)
    screen = Screen(
        board,
        "Solved",
        "Your game should now be solved too." if runs else "This position needs no moves.",
        back=Control("Back", "untick", str(done[-1])) if done else back_of(draft),
        summary=f"{counted(count, 'move')}, {fewest}",
        links=[MOVED_ON],
        lines=[capitalised(run_name(puzzle, run)) for run in runs] if 1 < len(runs) <= _MOST_LINES else [],
        menu=[
            Control(f"{name} solution", "solution", str((draft.solution + by) % others))
            for name, by in [("Previous", -1), ("Next", 1)]
            if others > 1
        ],
    )
    if not to_do:
        return screen
    step, look = to_do[0], draft.look
    remarks = [_keys(following, step), *(f"Then {run_name(puzzle, runs[then])}." for then in to_do[1:2])]
    if draft.untried and not done:
        remarks.append(f"You gave no links for {some([puzzle.button_name(each) for each in draft.untried])}.")
    order = "" if puzzle.ordered or len(runs) < 2 else ", in any order"
    place = f"Solution {draft.solution % others + 1} of {others} · " if others > 1 and draft.solution else ""
    return screen._replace(
        heading=capitalised(
            f"{'' if has_ways(puzzle) else look.verb} {run_name(puzzle, runs[step])}".strip()
        ),
        text=" ".join(filter(None, remarks)) or "This is the last step.",
        style="following",
        over=f"{place}Step {len(done) + 1} of {len(runs)}{order}",
        primary=Control("Done, next step" if to_do[1:] else "Done", "tick", str(step)),
    )


def _keys(following: Following, step: int) -> str:
    """In a lock W and S pick a plate, and A and D slide it."""
    if following.puzzle.names.directions != ("left", "right") or following.draft.look is not PLATES:
        return ""
    move, times = following.runs[step]
    rise = button_of(move) - button_of(following.runs[step - 1].move) if step else 0
    return f"Keys: {' '.join('W' * rise + 'S' * -rise + 'AD'[move < 0] * times)}."


def _impossible(draft: Draft, answer: Impossible) -> Screen:
    puzzle, look, slips = draft.puzzle, draft.look, slips_in(draft)
    board = BoardView(puzzle, look=look, numbered=True).tagged(slips.lights, "suspect")
    text = f"{_in_lay_words(answer, puzzle, look)} Real games can be solved, so this is most likely a slip."
    if slips.lights:
        text += f" Look at each {look.light} marked “?”."
    wires = {
        button_id(draft.layout, button): (
            f"how {puzzle.button_name(button)} moves {some([*map(puzzle.light_name, lights)], 2, 'or')}"
        )
        for button, lights in sorted(slips.wires.items(), key=lambda wire: len(wire[1]))
    }
    links = [Control(f"Check again {wire}", "again", button) for button, wire in wires.items()]
    fields = []
    if len(links) > _MOST_LINKS:
        links, fields = [], [again_field("Or one of these wires", wires)]
    if draft.why:
        board = replace(board, on_lights=marks_of("witness", answer.by_light or b"\0"))
        text = wording.witness(answer, puzzle.position)
        labels = (
            (name, value, SETTINGS[name].options.get(value, value)) for name, value in other_settings(draft)
        )
        links = [
            Control(f"Solvable with {SETTINGS[name].label.lower()}: {label.lower()}", name, value)
            for name, value, label in labels
        ]
    return Screen(
        board,
        "Impossible",
        text,
        Control("Check the position", "do", "check"),
        back_of(draft),
        links=[
            *links,
            Control("Hide why", "go", "answer") if draft.why else Control("Show why", "do", "why"),
        ],
        style="wordy",
        fields=[] if draft.why else fields,
        menu=[Control("Make it solvable", "do", "repair")],
    )


def _in_lay_words(answer: Impossible, puzzle: Puzzle, look: Look) -> str:
    """The plainest true reason: one light that cannot get home, or two that cannot part."""
    if not answer.has_witness:
        return f"No order of moves puts every {look.light} right."
    lights = range(puzzle.wiring.lights if puzzle.wiring.lights <= MAX_CIRCUIT else 0)
    steps, needed = matrix_of(puzzle.wiring).T.tolist() if lights else [], puzzle.steps_needed().tolist()
    for light in lights if not puzzle.goal.any_state else ():
        if needed[light] % (stride := gcd(puzzle.states, *steps[light])):
            name, start, end = (
                capitalised(puzzle.light_name(light)),
                *(state_name(puzzle, at[light]) for at in (puzzle.position, puzzle.end())),
            )
            if stride == puzzle.states:
                return f"{name} has to change, and nothing moves it."
            return f"{name} only turns by {stride}, so from {start} it never reaches {end}."
    for one, other in combinations(lights, 2):
        if steps[one] == steps[other] and needed[one] != needed[other]:
            pair = f"{capitalised(puzzle.light_name(one))} and {puzzle.light_name(other)}"
            return f"{pair} always move together, so they can never both be right."
    return f"No mix of moves puts every {look.light} right at once."
