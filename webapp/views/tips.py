"""The idea that a level needs, and how a chapter ends.

A tip costs no star, so it shows only what the player could work out from its words: it never sees a solution.
"""

from collections.abc import Callable
from typing import NamedTuple

from solver.hand import ChaseProgress, under_lights
from webapp.catalogue.levels import CHAPTERS, LEVELS
from webapp.play.game import Game, Source
from webapp.play.ids import button_id


class Tip(NamedTuple):
    text: str
    shows: Callable[[Game], list[int]] | None = None  # The buttons that following it would press next.

    def cells(self, game: Game) -> list[str]:
        return [button_id(game.puzzle.layout, button) for button in self.shows(game)] if self.shows else []


class Ending(NamedTuple):
    heading: str
    text: str


def tip_of(game: Game) -> Tip | None:
    source, number = game.origin
    return _TIPS.get(number) if source is Source.LEVEL else None


def ending_of(level: int) -> Ending | None:
    """What to say when the last level of a chapter is won."""
    chapter = LEVELS[level].chapter
    if level == len(LEVELS):
        text = f"That was the last of the {level} levels. Well played! The daily puzzle never runs out."
        return Ending("The last light is out", text)
    if level == chapter.numbers[-1]:
        text = f"That ends “{chapter.title}”. Next comes “{LEVELS[level + 1].chapter.title}”."
        return Ending(f"End of chapter {CHAPTERS.index(chapter) + 1}", text)
    return None


def _best_fits(game: Game) -> list[int]:
    """The buttons whose lights are most nearly all wrong."""
    now = game.now
    end, _ = now.goal.nearest(now.start, now.states)
    reaches = map(now.wiring.reach, range(now.wiring.buttons))
    fits = [sum(now.start[light] != end[light] for light in reach) / len(reach) for reach in reaches]
    return [button for button, fit in enumerate(fits) if fit == max(fits)]


def _under_lights(game: Game) -> list[int]:
    return under_lights(game.now)


def _whole_method(game: Game) -> list[int]:
    """The link keeps a chase's progress only under its overlay, so here the presses are replayed."""
    progress, puzzle = ChaseProgress(), game.now.press(*game.done)
    for button in game.done:
        progress, puzzle = progress.after(puzzle, button), puzzle.press(button)
    return progress.step(puzzle).buttons


def _after_first_wrong(game: Game) -> list[int]:
    """In a row, the button that follows the first wrong light."""
    return [light + 1 for light, state in enumerate(game.now.start[:-1]) if state][:1]


_CHASE = Tip(
    "Chase the lights down: press under each light in the top row, then in the next row, and so on.",
    _under_lights,
)
_TOP_ROW = Tip(
    "A chase can leave the bottom row lit. The cure is in the top row: when all but the middle light "
    "are left, press the top middle cell and chase again.",
    _whole_method,
)
_TOP_ROW_FIRST = Tip(
    "Chasing twice costs moves. Once you know which top-row presses work, Restart, make them first and "
    "chase just once. Three other top rows work too, and one may be shorter."
)
_ALONG_THE_ROW = Tip(
    "Work from the left: find the first wrong dial, and press the one after it to bring it round.",
    _after_first_wrong,
)
_TIPS = {
    1: Tip("Each press leaves a cross of light. Press the centre of the cross to put it out.", _best_fits),
    2: Tip("At an edge or in a corner, a cross loses the arms that fall off the board.", _best_fits),
    7: _CHASE,
    8: _CHASE,
    9: _CHASE,
    10: _TOP_ROW,
    11: _TOP_ROW_FIRST,
    13: Tip("Either colour wins. Look for crosses of the colour that has fewer pieces.", _best_fits),
    19: _CHASE,
    20: _TOP_ROW,
    21: _TOP_ROW_FIRST,
    25: Tip("A cross that runs off one edge comes back in at the opposite one.", _best_fits),
    31: Tip("A hole cuts an arm off a cross. Start with the lights that few presses can reach."),
    37: Tip("A press adds 1, so a 2 needs one more step and a 1 needs two.", _best_fits),
    43: Tip("A press now leaves an X. Like a bishop, it keeps to one colour of a chessboard.", _best_fits),
    61: Tip("A dot marks each cell that differs from the target. Look for crosses of dots.", _best_fits),
    67: _ALONG_THE_ROW,
    68: _ALONG_THE_ROW,
    69: Tip("A ring has no end to start from. Look for three dials in a row that point alike."),
    70: Tip("A press now turns the diagonal neighbours too, so a corner turns a block of four."),
    73: Tip("A press flips a flower of seven, or what fits of one. Press the centres.", _best_fits),
    76: Tip(
        "This is a cube, unfolded. A cross on an edge goes on in the face that folds to meet it.", _best_fits
    ),
}
