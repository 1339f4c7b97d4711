from datetime import date, timedelta
from hashlib import sha256

import pytest

from solver import solve
from tests import oracles
from tests.web.helpers import opened
from webapp import link
from webapp.catalogue.daily import daily_puzzle
from webapp.catalogue.levels import LEVELS


@pytest.mark.parametrize("number", LEVELS)
def test_each_level_has_its_stated_par(number):
    level = LEVELS[number]
    board, goal = level.puzzle.board, level.puzzle.goal
    answer = solve(board, goal)
    oracles.check(board, goal, answer)
    assert (answer.count, answer.proven) == (level.par, True)
    if board.classic and goal == "off":
        assert oracles.fewest_by_first_rows(board) == level.par


def test_the_levels_never_change():
    links = "".join(link.encode_puzzle(LEVELS[number].puzzle) for number in range(1, 61))
    assert (
        sha256(links.encode()).hexdigest()
        == "9401af720c409b6b44af57d66c99f7453efeb195bd9a3dcea55ee8e9f5ef0df4"
    )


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
    boards = [daily_puzzle(monday + timedelta(days)).board for days in range(14)]
    assert [oracles.fewest_by_first_rows(board) for board in boards] == [4, 6, 8, 10, 11, 12, 13] * 2
    assert len(set(boards)) == 14
