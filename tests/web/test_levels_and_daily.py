from datetime import date, timedelta
from hashlib import sha256

import pytest

from solver import solve
from solver.model.circuit import circuit_of
from solver.solving import answer_to
from tests import oracles
from tests.web.helpers import opened
from webapp.catalogue.daily import daily_game
from webapp.catalogue.levels import LEVELS


@pytest.mark.parametrize("number", LEVELS)
def test_each_level_has_its_stated_par(number):
    level = LEVELS[number]
    puzzle = level.game.puzzle
    answer = answer_to(puzzle)
    oracles.check_circuit(circuit_of(puzzle), solve(circuit_of(puzzle)))
    assert (answer.count, answer.proven) == (level.par, True)
    if puzzle.wiring.classic and puzzle.goal.name == "off":
        assert oracles.fewest_by_first_rows(level.game.position) == level.par


def test_the_first_60_levels_never_change():
    games = [LEVELS[number].game for number in range(1, 61)]
    boards = [f"{game.position} {game.position.rules} {game.puzzle.goal.name}" for game in games]
    assert sha256("\n".join(boards).encode()).hexdigest()[:32] == "dd10826bc619f709eb69d177e322c3f2"


@pytest.mark.parametrize(
    ("day", "rows"),
    [
        ("2026-12-25", "01111 11000 00110 01100 11100"),
        ("2027-01-04", "10001 11111 11111 00110 00111"),
        ("2028-02-29", "11100 00001 10111 00111 10111"),
        ("2040-07-01", "10001 01000 00000 00111 01010"),
    ],
)
def test_a_date_always_has_the_same_board(client, day, rows):
    assert str(opened(client.get(f"/daily/{day}")).position).split() == rows.split()


def test_the_week_gets_harder():
    monday = date(2027, 1, 4)
    boards = [daily_game(monday + timedelta(days)).position for days in range(14)]
    assert [oracles.fewest_by_first_rows(board) for board in boards] == [4, 6, 8, 10, 11, 12, 13] * 2
    assert len(set(boards)) == 14
