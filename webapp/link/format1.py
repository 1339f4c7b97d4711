"""Format 1: a board with a named goal. It is frozen."""

from solver import Board, Rules
from solver.model.board import HOLE, board_puzzle
from solver.model.goal import GOALS
from solver.model.rules import PATTERNS
from webapp.link.packing import Reader, grid_bytes, number_bytes
from webapp.play.game import Game, Source
from webapp.play.limits import check_sides


def holds(game: Game) -> bool:
    return bool(game.puzzle.wiring.rules) and not game.puzzle.goal.target and not game.dials


def write(game: Game, begun: bool) -> bytes:
    puzzle, layout, rules = game.puzzle, game.puzzle.layout, game.puzzle.wiring.rules
    assert rules
    holes = bool(layout.holes)
    kind = (list(PATTERNS).index(rules.pattern) << 4) | rules.states
    goal = GOALS.index(puzzle.goal.name)
    flags = rules.wrap | (holes << 1) | (goal << 2) | (game.origin.source << 4) | (begun << 7)
    cells = layout.spread(puzzle.start, rules.states).tobytes() if holes else puzzle.start
    header = bytes([layout.width, layout.height, kind, flags])
    return header + grid_bytes(cells, rules.states + holes) + number_bytes(game.origin)


def read(reader: Reader) -> tuple[Game, bool]:
    """The game at its start, and whether progress follows."""
    width, height, kind, flags = reader.take(4)
    wrap, holes, goal, source, begun = flags & 1, flags >> 1 & 1, flags >> 2 & 3, flags >> 4 & 7, flags >> 7
    check_sides(width, height)
    rules = Rules(list(PATTERNS)[kind >> 4], bool(wrap), kind & 15)
    cells = reader.grid(width * height, rules.states + holes)
    board = Board(width, height, cells.replace(bytes([rules.states]), bytes([HOLE])), rules)
    return Game.start(board_puzzle(board, GOALS[goal]), reader.origin(Source(source))), bool(begun)
