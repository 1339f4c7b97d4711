"""What has been done in a game, as both formats hold it. It is frozen."""

from dataclasses import replace
from struct import pack, unpack

from solver.hand import ChaseProgress
from webapp.link.packing import Reader, grid_bytes, grid_length, require
from webapp.play.game import MAX_TRAIL, Game, Overlay, Plan, PlanStatus


def write(game: Game) -> bytes:
    layout, trail = game.puzzle.layout, game.done + game.undone
    if _counts_cells(game):
        trail = tuple(row * layout.width + column for row, column in map(layout.cell_of, trail))
    flags = game.helped | (game.overlay << 1) | ((game.plan.status if game.plan else 0) << 3)
    data = pack(f">IBBB{len(trail)}H", game.moves, flags, len(game.done), len(game.undone), *trail)
    data += _presses_bytes(game, game.net)
    if game.plan:
        data += _presses_bytes(game, game.plan.presses)
    if game.overlay is Overlay.CHASE:
        data += pack(">BI", game.chase.aim, game.chase_from)
        data += game.chase.top_pressed.to_bytes(grid_length(layout.width, 2))
    return data


def read(reader: Reader, start: Game) -> Game:
    moves, flags, done, undone = unpack(">IBBB", reader.take(7))
    helped, overlay, status = bool(flags & 1), Overlay(flags >> 1 & 3), flags >> 3
    require(done + undone <= MAX_TRAIL, "It has too many presses to undo.")
    trail = _read_trail(reader, start, done + undone)
    net = _read_presses(reader, start)
    now = start.puzzle.after(net)
    plan = Plan(_read_presses(reader, start), PlanStatus(status)) if status else None
    require(not plan or now.after(plan.presses).solved, "Its solution does not solve its board.")
    game = replace(
        start,
        now=now,
        net=net,
        moves=moves,
        done=trail[:done],
        undone=trail[done:],
        helped=helped,
        overlay=overlay,
        plan=plan,
    )
    return _read_chase(reader, game) if overlay is Overlay.CHASE else game


def _counts_cells(game: Game) -> bool:
    """Whether buttons are numbered as cells, holes and all."""
    return bool(game.puzzle.layout.holes) and not game.puzzle.layout.separate


def _presses_bytes(game: Game, presses: bytes) -> bytes:
    if _counts_cells(game):
        presses = game.puzzle.layout.spread(presses).tobytes()
    return grid_bytes(presses, game.puzzle.states)


def _read_presses(reader: Reader, game: Game) -> bytes:
    layout, wiring = game.puzzle.layout, game.puzzle.wiring
    if _counts_cells(game):
        cells = reader.grid(layout.width * layout.height, wiring.states)
        require(not any(cells[hole] for hole in layout.holes), "It presses a hole.")
        return layout.gather(cells)
    presses = reader.grid(wiring.buttons, wiring.states)
    require(not any(presses[button] for button in wiring.idle), "It presses a button that does nothing.")
    return presses


def _read_trail(reader: Reader, game: Game, length: int) -> tuple[int, ...]:
    layout, trail = game.puzzle.layout, unpack(f">{length}H", reader.take(2 * length))
    if _counts_cells(game):
        trail = tuple(layout.light_at(*divmod(cell, layout.width)) for cell in trail)
        require(None not in trail, "It presses a hole.")
    require(max(trail, default=0) < game.puzzle.wiring.buttons, "It presses outside the board.")
    require(set(game.puzzle.wiring.idle).isdisjoint(trail), "It presses a button that does nothing.")
    return trail


def _read_chase(reader: Reader, game: Game) -> Game:
    puzzle, width = game.puzzle, game.puzzle.layout.width
    aim, chase_from = unpack(">BI", reader.take(5))
    top_pressed = reader.number(grid_length(width, 2))
    fits = puzzle.wiring.classic and aim in puzzle.goal.aims(2) and not top_pressed >> width
    require(fits, "Its chase does not fit.")
    return replace(game, chase=ChaseProgress(aim, top_pressed), chase_from=chase_from)
