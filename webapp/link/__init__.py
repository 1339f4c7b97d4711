"""A game as the text of a link, and back. People keep links for years: docs/formats.md fixes the format."""

import binascii
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace
from datetime import date
from struct import pack, unpack

import numpy as np

from solver import Board, BoardError, Rules
from solver.hand import Walk
from solver.model.board import GOALS, HOLE, pressed, target_of
from solver.model.rules import PATTERNS
from webapp.catalogue.levels import LEVELS
from webapp.play.game import MAX_TRAIL, Game, Overlay, Plan, Standing
from webapp.play.puzzle import Puzzle, Source, check_playable

VERSION = "1"
MAX_LENGTH = 4000

_CHECK_LENGTH = 6
_CHARACTERS = re.compile(r"[\w-]+", re.ASCII)
_NUMBERED = {Source.LEVEL: len(LEVELS), Source.DAILY: date.max.toordinal()}
_TO_DIGITS = bytes.maketrans(bytes(range(10)), b"0123456789")
_FROM_DIGITS = bytes.maketrans(b"0123456789", bytes(range(10)))


def encode(game: Game) -> str:
    begun = game.moves > 0 or game != Game.start(game.puzzle)
    data = _puzzle_bytes(game.puzzle, begun) + (_progress_bytes(game) if begun else b"")
    text = VERSION + urlsafe_b64encode(data).decode().rstrip("=")
    return text + _check(text)


def encode_puzzle(puzzle: Puzzle) -> str:
    return encode(Game.start(puzzle))


def decode(text: str) -> Game:
    if len(text) > MAX_LENGTH:
        raise BoardError(f"This link is too long: a game's link has at most {MAX_LENGTH:,} characters.")
    text = text.rstrip(".,;:!?)>'\" ")  # What a sentence or a chat app may have put after it.
    if not _CHARACTERS.fullmatch(text):
        raise BoardError("This link holds characters that no game's link has.")
    body, check = text[:-_CHECK_LENGTH], text[-_CHECK_LENGTH:]
    if check != _check(body) or not body:
        raise BoardError("This link is cut off or mistyped. Copy the whole of it and try again.")
    if not body.startswith(VERSION):
        raise BoardError("This link is from a newer Lightchase than this one.")
    try:
        return _read_game(_Reader(urlsafe_b64decode(body[1:] + "==")))
    except (ValueError, IndexError) as error:
        cause = error if isinstance(error, BoardError) else "It holds a value that no game has."
        raise BoardError(f"This link is damaged. {cause}") from error


def _check(text: str) -> str:
    """Hexadecimal, so that a link never ends in punctuation."""
    return f"{binascii.crc32(text.encode()):08x}"[-_CHECK_LENGTH:]


def _puzzle_bytes(puzzle: Puzzle, begun: bool) -> bytes:
    board, rules = puzzle.board, puzzle.board.rules
    holes = HOLE in board.cells
    flags = rules.wrap | holes << 1 | GOALS.index(puzzle.goal) << 2 | puzzle.source << 4 | begun << 7
    header = bytes(
        [board.width, board.height, list(PATTERNS).index(rules.pattern) << 4 | rules.states, flags]
    )
    cells = _grid_bytes(board.cells.replace(bytes([HOLE]), bytes([rules.states])), rules.states + holes)
    return header + cells + (puzzle.number.to_bytes(3) if puzzle.source in _NUMBERED else b"")


def _progress_bytes(game: Game) -> bytes:
    board, trail = game.puzzle.board, game.done + game.undone
    flags = game.helped | game.overlay << 1 | (game.plan.standing if game.plan else 0) << 3
    data = pack(f">IBBB{len(trail)}H", game.moves, flags, len(game.done), len(game.undone), *trail)
    data += _grid_bytes(game.net, board.rules.states)
    if game.plan:
        data += _grid_bytes(game.plan.presses, board.rules.states)
    if game.overlay is Overlay.CHASE:
        data += pack(">BI", game.walk.target, game.walk_from)
        data += game.walk.top_pressed.to_bytes(_grid_length(board.width, 2))
    return data


def _grid_bytes(digits: bytes, base: int) -> bytes:
    """A digit for each cell, read as one number."""
    return int(digits.translate(_TO_DIGITS), base).to_bytes(_grid_length(len(digits), base))


def _grid_length(cells: int, base: int) -> int:
    bits = cells if base == 2 else int(base**cells - 1).bit_length()
    return (bits + 7) // 8


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.rest = data

    def take(self, length: int) -> bytes:
        _require(length <= len(self.rest), "It ends too soon.")
        taken, self.rest = self.rest[:length], self.rest[length:]
        return taken

    def number(self, length: int) -> int:
        return int.from_bytes(self.take(length))

    def grid(self, cells: int, base: int) -> bytes:
        number = self.number(_grid_length(cells, base))
        digits = f"{number:b}" if base == 2 else np.base_repr(number, base)
        _require(len(digits) <= cells, "It has more cells than its board.")
        return digits.zfill(cells).encode().translate(_FROM_DIGITS)


def _read_game(reader: _Reader) -> Game:
    width, height, kind, flags = reader.take(4)
    check_playable(width, height)
    rules = Rules(list(PATTERNS)[kind >> 4], bool(flags & 1), kind & 15)
    cells = reader.grid(width * height, rules.states + (flags >> 1 & 1))
    board = Board(width, height, cells.replace(bytes([rules.states]), bytes([HOLE])), rules)
    source, number = Source(flags >> 4 & 7), 0
    if source in _NUMBERED:
        number = reader.number(3)
        _require(1 <= number <= _NUMBERED[source], "There is no such level or day.")
    puzzle = Puzzle(board, GOALS[flags >> 2 & 3], source, number)
    game = _read_progress(reader, puzzle) if flags >> 7 else Game.start(puzzle)
    _require(not reader.rest, "It goes on after its end.")
    return game


def _read_progress(reader: _Reader, puzzle: Puzzle) -> Game:
    board, states = puzzle.board, puzzle.board.rules.states
    moves, flags, done, undone = unpack(">IBBB", reader.take(7))
    _require(done + undone <= MAX_TRAIL, "It has too many presses to undo.")
    trail = unpack(f">{done + undone}H", reader.take(2 * (done + undone)))
    net = reader.grid(len(board.cells), states)
    plan = Plan(reader.grid(len(net), states), Standing(flags >> 3)) if flags >> 3 else None
    overlay = Overlay(flags >> 1 & 3)
    _check_places(board, trail, net, plan.presses if plan else net)
    position = pressed(board, net)
    wins = not plan or pressed(position, plan.presses).is_solved(puzzle.goal)
    _require(wins, "Its solution does not solve its board.")
    game = Game(puzzle, position, net, moves, trail[:done], trail[done:], bool(flags & 1), overlay, plan)
    if overlay is Overlay.CHASE:
        target, walk_from = unpack(">BI", reader.take(5))
        top_pressed = reader.number(_grid_length(board.width, 2))
        aims_right = target <= 1 if puzzle.goal == "either" else target == target_of(puzzle.goal)
        _require(board.classic and aims_right and not top_pressed >> board.width, "Its chase does not fit.")
        game = replace(game, walk=Walk(target, top_pressed), walk_from=walk_from)
    return game


def _check_places(board: Board, trail: tuple[int, ...], *grids: bytes) -> None:
    _require(max(trail, default=0) < len(board.cells), "It presses outside the board.")
    if HOLE in board.cells:
        holes = {cell for cell, state in enumerate(board.cells) if state == HOLE}
        untouched = holes.isdisjoint(trail) and not any(grid[hole] for grid in grids for hole in holes)
        _require(untouched, "It presses a hole.")


def _require(condition: bool, cause: str) -> None:
    if not condition:
        raise BoardError(cause)
