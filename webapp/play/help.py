"""The solver's part in a game: par, witnesses, and keeping the plan worth showing."""

from dataclasses import replace
from functools import lru_cache

from solver import Board, Impossible, Solution, solve
from solver.hand import Walk
from solver.model.board import Goal, target_of
from solver.solving import MAX_LISTED, every_solution
from webapp.play.game import Game, Overlay, Plan, Standing
from webapp.play.puzzle import Puzzle

best = lru_cache(maxsize=512)(solve)
listed = lru_cache(maxsize=2)(every_solution)  # A list can take megabytes.


@lru_cache(maxsize=512)
def any_answer(board: Board, goal: Goal) -> Solution | Impossible:
    """Whether a board can be solved, in how many ways, and if not why not. It never searches for par."""
    answer = solve(board, goal, fewest=False)
    return answer if isinstance(answer, Solution) else solve(board, goal)


def is_solvable(puzzle: Puzzle) -> bool:
    return isinstance(any_answer(puzzle.board, puzzle.goal), Solution)


def par(puzzle: Puzzle) -> Solution | None:
    answer = best(puzzle.board, puzzle.goal)
    return answer if isinstance(answer, Solution) else None


def advised(game: Game) -> Game:
    """The game with a fresh plan, if its overlay needs one."""
    if game.overlay not in (Overlay.HINT, Overlay.SOLUTION):
        return game
    if game.plan and game.plan.standing is not Standing.STALE:
        return game
    found = best(game.position, game.puzzle.goal)
    if not isinstance(found, Solution):
        return game.showing(Overlay.NONE)
    presses = found.grid.tobytes()
    if found.total <= MAX_LISTED:  # Of equally short ones, start from the first in the list.
        presses = listed(game.position, game.puzzle.goal)[0]
    elif game.plan and game.plan.count <= found.count:
        presses = game.plan.presses
    return replace(game, plan=Plan(presses, Standing.SHORTEST if found.proven else Standing.UNPROVEN))


def audited(game: Game) -> Game:
    """Anyone can write a link, so its claim that a plan is shortest is checked when it is opened."""
    if game.plan and game.plan.standing is Standing.SHORTEST:
        found = best(game.position, game.puzzle.goal)
        if not (isinstance(found, Solution) and found.proven and found.count == game.plan.count):
            return replace(game, plan=Plan(game.plan.presses, Standing.STALE))
    return game


def other_solution(game: Game, by: int) -> Game:
    """Step through the list of solutions."""
    if game.overlay is not Overlay.SOLUTION or not (solutions := listed(game.position, game.puzzle.goal)):
        return game
    plan = advised(game).plan
    place = solutions.index(plan.presses) if plan else 0
    return replace(game, plan=Plan(solutions[(place + by) % len(solutions)], Standing.CHOSEN))


def chasing(game: Game) -> Game:
    """Start the hand method. In the Flip Game it aims for the colour that it reaches sooner."""
    goal = game.puzzle.goal
    targets = (0, 1) if goal == "either" else (target_of(goal),)
    walk = min(map(Walk, targets), key=lambda walk: walk.length(game.position))
    return replace(game.showing(Overlay.CHASE), walk=walk, walk_from=game.moves)
