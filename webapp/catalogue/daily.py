"""The daily puzzle. A date must give the same board for ever, so none of this may change."""

from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from hashlib import sha256
from itertools import count

from solver import Board, Solution, solve
from solver.model.board import board_puzzle
from webapp.play.game import Game, Origin, Source

PARS = (4, 6, 8, 10, 11, 12, 13)  # From Monday.
_SIDE = 5
_FIRST_TIME_ZONE = timedelta(hours=14)


def has_begun(day: date) -> bool:
    """Whether it is that day, or later, anywhere on Earth."""
    return day <= (datetime.now(UTC) + _FIRST_TIME_ZONE).date()


@lru_cache(maxsize=64)
def daily_game(day: date) -> Game:
    """The first board in the date's sequence whose presses cannot be bettered.

    That rests on SHA-256 and on the true par alone, not on a random generator or on how the solver works.
    """
    par = PARS[day.weekday()]
    boards = (_candidate(day, attempt, par) for attempt in count())
    board = next(
        board for board in boards if isinstance(answer := solve(board), Solution) and answer.count == par
    )
    return Game.start(board_puzzle(board), Origin(Source.DAILY, day.toordinal()))


def _candidate(day: date, attempt: int, presses: int) -> Board:
    cells = sorted(range(_SIDE**2), key=lambda cell: sha256(f"{day}/{attempt}/{cell}".encode()).digest())
    return Board(_SIDE, _SIDE, bytes(_SIDE**2)).press(*(divmod(cell, _SIDE) for cell in cells[:presses]))
