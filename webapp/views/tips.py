"""The idea that a level needs.

A tip costs no star, so it never sees a solution: it is a method that a player can follow from its words. A
rule of thumb can go round in circles, so it is played out first, and shown only where it wins.
"""

from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from solver.hand import ChaseProgress, under_lights
from solver.model.moves import Move
from solver.model.puzzle import Puzzle
from webapp.play.game import Game, Source

_LONGEST_TRY = 40  # Presses.
_ASTRAY = "That is not the easy way. Undo to get the tip back, or Restart."

Method = Callable[[Game], list[Move]]  # Any of which it would make next.
RuleOfThumb = Callable[[Puzzle], list[Move]]


class Tip(NamedTuple):
    text: str
    moves: list[Move]


def tip_of(game: Game) -> Tip | None:
    source, number = game.origin
    if source is not Source.LEVEL or number not in _TIPS or game.won:
        return None
    text, method = _TIPS[number]
    moves = method(game)
    return Tip(text if moves else _ASTRAY, moves)


def _where_it_wins(rule: RuleOfThumb) -> Method:
    """Of the rule's moves, those after which it wins soonest. Each such move brings the win nearer."""

    def presses_to_win(now: Puzzle) -> int:
        for presses in range(_LONGEST_TRY):
            if now.solved:
                return presses
            now = now.press(*rule(now)[:1])
        return _LONGEST_TRY

    def method(game: Game) -> list[int]:
        lengths = {move: presses_to_win(game.now.press(move)) for move in rule(game.now)}
        soonest = min([*lengths.values(), _LONGEST_TRY - 1])
        return [move for move, length in lengths.items() if length == soonest]

    return method


@_where_it_wins
def _best_fits(now: Puzzle) -> list[int]:
    """The buttons whose lights are most nearly all wrong."""
    end, _ = now.goal.nearest(now.position, now.states)
    reaches = {at: now.wiring.reach(at) for at in range(now.wiring.buttons) if not now.refusal(at)}
    fits = {at: fmean(now.position[light] != end[light] for light in reach) for at, reach in reaches.items()}
    best = max(fits.values(), default=0)
    return [button for button, fit in fits.items() if fit == best]


@_where_it_wins
def _lit_corners(now: Puzzle) -> list[int]:
    layout = now.layout
    corners = {(row, column) for row in (0, layout.height - 1) for column in (0, layout.width - 1)}
    return [light for light, state in enumerate(now.position) if state and layout.cell_of(light) in corners]


@_where_it_wins
def _after_first_wrong(now: Puzzle) -> list[int]:
    """In a row, the button that follows the first wrong light."""
    return [light + 1 for light, state in enumerate(now.position[:-1]) if state][:1]


@_where_it_wins
def _leaders_first(now: Puzzle) -> list[Move]:
    """The plate that drags the most goes to the middle, once any plate that blocks it has left its end."""
    wiring, position, middle = now.wiring, now.position, now.states // 2
    wrong = [plate for plate, hole in enumerate(position) if hole != middle]
    if not wrong:
        return []
    plate = max(wrong, key=lambda plate: len(wiring.reach(plate)))
    way = 1 if position[plate] < middle else -1
    ends = {light: position[light] + way * step for light, step in wiring.reach(plate).items()}
    plates = [light for light, end in ends.items() if end not in range(now.states)] or [plate]
    moves = (plate if position[plate] < middle else ~plate for plate in plates)
    return [move for move in moves if not now.refusal(move)]


def _whole_method(game: Game) -> list[int]:
    """It always wins. The link keeps a chase's progress only under its overlay, so presses are replayed."""
    progress, puzzle = ChaseProgress(), game.now.press(*game.done)
    for button in game.done:
        progress, puzzle = progress.after(puzzle, button), puzzle.press(button)
    return progress.step(puzzle).buttons


_CHASE = (
    "Chase the lights down: press under each light in the top row, then in the next row, and so on.",
    _where_it_wins(under_lights),
)
_TOP_ROW = (
    "A chase can leave the bottom row lit. The cure is in the top row: press there, then chase again.",
    _whole_method,
)
_TOP_ROW_FIRST = (
    "Chase once to find the top-row cure. To save moves, Restart and press the cure before you chase.",
    _whole_method,
)
_ALONG_THE_ROW = (
    "Work from the left: find the first wrong dial, and press the one after it to bring it round.",
    _after_first_wrong,
)
_LIGHT_IT_FIRST = (
    "A dark centre has to wait. Press the best cross that you may, and it will light the next one.",
    _best_fits,
)
_MAKE_ROOM = (
    "Begin with the plate that drags the most. If one at its end blocks it, slide that one inwards first.",
    _leaders_first,
)
_TIPS: dict[int, tuple[str, Method]] = {
    1: ("A press flips a light and its four neighbours. Press the centre of the cross.", _best_fits),
    2: ("At an edge or in a corner, a cross loses the arms that fall off the board.", _best_fits),
    **dict.fromkeys([7, 8, 9, 19], _CHASE),
    **dict.fromkeys([10, 20], _TOP_ROW),
    **dict.fromkeys([11, 21, *range(49, 61)], _TOP_ROW_FIRST),
    13: ("Either colour wins. Find a cross of one colour, or what fits of one, and press it.", _best_fits),
    25: ("A cross that runs off one edge comes back in at the opposite one.", _best_fits),
    31: ("Press each lit corner. A side lies between two corners, so it flips twice.", _lit_corners),
    37: ("A press adds 1, and 2 goes to 0. So a 2 needs one more step, and a 1 needs two.", _best_fits),
    43: ("A press now leaves an X. Like a bishop, it keeps to one colour of a chessboard.", _best_fits),
    61: ("A dot marks each cell that differs from the target. Look for crosses of dots.", _best_fits),
    **dict.fromkeys([67, 68], _ALONG_THE_ROW),
    69: ("A ring has no end to start from. Press the middle of three wrong dials in a row.", _best_fits),
    73: ("A press flips a flower of seven, or what fits of one. Press the centres.", _best_fits),
    76: ("This is a cube, unfolded. A cross on an edge goes on in the face that meets it.", _best_fits),
    79: ("Only a lit light may be pressed. Press the centres of the crosses.", _best_fits),
    **dict.fromkeys([80, 81], _LIGHT_IT_FIRST),
    85: ("Slide first the plate that drags another. The one that slides alone can wait.", _leaders_first),
    **dict.fromkeys([86, 87, 88], _MAKE_ROOM),
}
