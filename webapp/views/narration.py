"""The scene for each state of a game, and of the editor."""

from functools import partial

from solver import Board, Impossible, Solution
from solver.hand import Stage
from solver.model.board import HOLE, Goal, pressed, target_of
from solver.repair import single_repairs
from solver.solving import MAX_LISTED
from webapp.catalogue.levels import LEVELS
from webapp.play import help as advice
from webapp.play.game import Game, Overlay, Plan, Standing
from webapp.play.puzzle import Puzzle, Source
from webapp.views import wording
from webapp.views.scene import Mark, Scene, marks_of
from webapp.views.wording import counted


def game_marks(game: Game) -> dict[int, Mark]:
    """The marks that a game shows. They follow from its link, with no search."""
    if game.won:
        return {}
    if game.overlay is Overlay.CHASE:
        step = game.walk.step(game.position)
        if step.stage is not Stage.STUCK:
            return {row * game.position.width + column: Mark("press", 1) for row, column in step.presses}
    if isinstance(answer := advice.any_answer(game.puzzle.board, game.puzzle.goal), Impossible):
        return marks_of("witness", answer.grid.tobytes())
    if game.plan and game.overlay is Overlay.SOLUTION:
        return marks_of("press", game.plan.presses)
    if game.plan and game.overlay is Overlay.HINT:
        return {game.plan.hint: Mark("hint", game.plan.presses[game.plan.hint])}
    return {}


def game_scene(game: Game) -> Scene:
    puzzle, marks = game.puzzle, game_marks(game)
    scene = partial(Scene, puzzle, game.position, marks=marks)
    answer = advice.any_answer(puzzle.board, puzzle.goal)
    if puzzle.board.is_solved(puzzle.goal):
        return scene("Solved from the start", "This board needs no presses.")
    if game.won and (par := advice.par(puzzle)):
        stars = 1 if game.helped else 3 if game.moves <= par.count else 2
        return scene(f"Solved in {counted(game.moves, 'move')}", _win(game, par), stars=stars)
    if game.overlay is Overlay.CHASE:
        heading, text, line = _chase(game)
        return scene(heading, text, table_line=line)
    if isinstance(answer, Impossible):
        return scene("Impossible", _why_impossible(game.position, puzzle.goal, answer))
    if game.plan and game.overlay is Overlay.HINT:
        return scene(*_hint(game, game.plan))
    if game.plan and game.overlay is Overlay.SOLUTION:
        can_step = 1 < answer.total <= MAX_LISTED
        return scene(*_solution(game, game.plan, answer, can_step), can_step=can_step)
    if puzzle.source is Source.LEVEL and not game.moves:
        chapter = LEVELS[puzzle.number].chapter
        return scene(chapter.title, chapter.introduction)
    return scene("Your move", _tally(game))


def editor_scene(puzzle: Puzzle) -> Scene:
    board, goal = puzzle.board, puzzle.goal
    scene, answer = partial(Scene, puzzle, board), advice.best(board, goal)
    if isinstance(answer, Impossible):
        marks, repairs = marks_of("witness", answer.grid.tobytes()), single_repairs(board, goal)
        marks |= {cell: marks.get(cell, Mark())._replace(repairs=True) for cell in repairs}
        slip = (
            "Changing any one cell with a + would mend it." if repairs else "No single change would mend it."
        )
        return scene(
            "Impossible", f"Is there a slip in copying? {slip}\n{_why_impossible(board, goal, answer)}", marks
        )
    if not answer.count:
        return scene(
            "Nothing to press yet", "Click the cells until the board matches yours, or paste it as text."
        )
    presses = answer.grid.tobytes()
    text = wording.proof(answer, answer.proven) + _ending(puzzle, board, presses)
    return scene(f"{counted(answer.count, 'press')}, in any order", text, marks_of("press", presses))


def _tally(game: Game) -> str:
    cells = game.position.cells
    if game.puzzle.has_pieces:
        return f"{cells.count(1):,} black, {cells.count(0):,} white."
    if game.position.rules.states > 2:
        counts = [cells.count(state) for state in range(game.position.rules.states)]
        aim = counts.index(max(counts)) if game.puzzle.goal == "either" else target_of(game.puzzle.goal)
        return f"{counted(sum(counts) - counts[aim], 'light')} still not at {aim}."
    left, state = (cells.count(0), "off") if game.puzzle.goal == "on" else (cells.count(1), "on")
    return f"{counted(left, 'light')} still {state}."


def _win(game: Game, par: Solution) -> str:
    name = f"par of {par.count:,}" + ("" if par.proven else ", which is not proven shortest")
    over = game.moves - par.count
    result = f"{abs(over):,} {'over' if over > 0 else 'under'} the {name}" if over else f"exactly the {name}"
    verdict = f"That is {result}, {'with' if game.helped else 'without'} help."
    if game.overlay is Overlay.CHASE:
        return f"Chasing took {counted(game.moves - game.walk_from, 'press')}. {verdict}"
    return verdict


def _why_impossible(board: Board, goal: Goal, answer: Impossible) -> str:
    return f"{wording.witness(board, goal, answer)}\n{wording.parity_rule(board)}".strip()


def _hint(game: Game, plan: Plan) -> tuple[str, str]:
    times = f" {plan.presses[plan.hint]} times" if plan.presses[plan.hint] > 1 else ""
    text = f"It is part of a shortest solution, with {counted(plan.count, 'press')} to go."
    if plan.standing is not Standing.SHORTEST:
        text = f"It is part of a solution with {counted(plan.count, 'press')} to go, not proven shortest."
    return f"Press {wording.place(divmod(plan.hint, game.position.width))}{times}", text


def _solution(game: Game, plan: Plan, answer: Solution, can_step: bool) -> tuple[str, str]:
    presses, ending = counted(plan.count, "press"), _ending(game.puzzle, game.position, plan.presses)
    if not can_step:
        return f"{presses}, in any order", wording.proof(answer, plan.standing is Standing.SHORTEST) + ending
    solutions = advice.listed(game.position, game.puzzle.goal)
    extra = plan.count - sum(solutions[0])
    length = f"That is {extra:,} more than the shortest." if extra else "Nothing shorter exists."
    heading = f"{solutions.index(plan.presses) + 1:,} of {answer.total:,}, {presses}"
    return heading, f"Press the rings in any order. {length}{ending}"


def _ending(puzzle: Puzzle, board: Board, presses: bytes) -> str:
    """Where any state will do, which one these presses reach."""
    if puzzle.goal != "either":
        return ""
    state = pressed(board, presses).cells.lstrip(bytes([HOLE]))[0]
    return f" It ends all {wording.state_names(puzzle)[state]}."


def _chase(game: Game) -> tuple[str, str, tuple[int, int | None] | None]:
    step, names = game.walk.step(game.position), wording.state_names(game.puzzle)
    wanted, unwanted = names[game.walk.target], names[1 - game.walk.target]
    things = f"{unwanted} piece" if game.puzzle.has_pieces else ("light", "dark cell")[game.walk.target]
    aim = f"Aiming for all {wanted}. " if game.puzzle.has_pieces else ""
    row = step.presses[0][0] if step.presses else 0
    match step.stage:
        case Stage.CHASE:
            text = f"Press under each {things} in row {row}, and so on down to the bottom."
            return "Step 1: chase down", aim + text, None
        case Stage.LOOK_UP:
            text = "The table turns the bottom row that the chase left into these presses in the top row."
            return "Step 2: look the bottom row up", aim + text, (step.bottom, step.top)
        case Stage.CHASE_AGAIN:
            text = f"Press under each {things} in row {row}, and this time the board comes clear."
            return "Step 3: chase again", aim + text, None
        case Stage.STUCK:
            text = "The chase ends at a bottom row that is not in the table, so no presses can clear it."
            return "Impossible", text, (step.bottom, None)
