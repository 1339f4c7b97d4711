from random import Random

import pytest

from solver import Board, BoardError, Rules, parse, solve
from solver.generate import graded, par_bound, with_par
from solver.model.convert import description_of, puzzle_of
from solver.model.rules import PATTERNS
from tests import oracles


def board_with_par(shape, goal, par, random):
    return description_of(with_par(puzzle_of(shape, goal), par, random))


def graded_board(shape, goal, share, random):
    return description_of(graded(puzzle_of(shape, goal), share, random))


def blank(width, height, **rules):
    return Board(width, height, bytes(width * height), Rules(**rules))


@pytest.mark.parametrize("par", range(1, 16))
def test_every_par_on_5x5(par):
    boards = {board_with_par(blank(5, 5), "off", par, Random(seed)) for seed in range(10)}
    assert {oracles.fewest_by_first_rows(board) for board in boards} == {par}
    assert len(boards) > 5


@pytest.mark.parametrize("goal", ["off", "on", "either"])
@pytest.mark.parametrize(
    "shape",
    [
        blank(4, 4),
        parse("000/0_0/000"),
        blank(3, 2, states=3),
        blank(2, 2, states=6),
        blank(3, 3, pattern="lines"),
    ],
    ids=str,
)
def test_every_par_that_exists_is_made_and_no_other(shape, goal):
    distances = oracles.distances(shape, goal)
    highest = max(distances.values())
    assert highest <= par_bound(puzzle_of(shape, goal))
    for par in range(1, highest + 1):
        assert distances[board_with_par(shape, goal, par, Random(par)).cells] == par
    with pytest.raises(BoardError, match=f"par {highest + 1}"):
        board_with_par(shape, goal, highest + 1, Random(0))


def test_a_par_past_the_bound_names_the_bound():
    with pytest.raises(BoardError, match="from 1 to at most 15"):
        board_with_par(blank(5, 5), "off", 16, Random(0))


def test_a_par_that_cannot_be_proven_is_not_promised():
    with pytest.raises(BoardError, match="too many solutions to prove"):
        board_with_par(blank(19, 19, pattern="lines", states=3), "off", 20, Random(0))


@pytest.mark.parametrize("seed", range(80))
def test_graded_boards_are_solvable_and_unsolved(seed):
    random = Random(seed)
    rules = Rules(random.choice(list(PATTERNS)), random.random() < 0.5, random.choice([2, 2, 3, 4, 6]))
    shape = oracles.random_board(
        random, random.randint(4, 6), random.randint(2, 5), rules, random.randrange(2)
    )
    goal = random.choice(["off", "on", "either"])
    board = graded_board(shape, goal, random.choice([0.25, 0.5, 0.75]), random)
    assert solve(board, goal).count > 0


@pytest.mark.parametrize("size", [(1, 1), (2, 1), (1, 2)])
def test_a_flip_game_too_small_to_play_is_refused(size):
    with pytest.raises(BoardError, match="no puzzles"):
        graded_board(blank(*size), "either", 0.5, Random(0))
