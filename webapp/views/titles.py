"""What a game is called, and its rule in a sentence."""

from dataclasses import replace
from datetime import date

from solver import Solution
from solver.model.goal import OFF, ON
from solver.model.puzzle import Puzzle
from solver.model.rules import PATTERNS
from webapp.catalogue.gallery import Entry, entry_of
from webapp.catalogue.wirings import touching
from webapp.play.game import Game, Source
from webapp.wording import counted


def title(game: Game) -> str:
    if game.origin.source is Source.LEVEL:
        return f"Level {game.origin.number}"
    if game.origin.source is Source.DAILY:
        return "Daily"
    if entry := entry_of(game):
        return entry.name
    return (
        "Circuit" if not game.puzzle.wiring.rules else "Flip Game" if game.puzzle.has_pieces else "Lights Out"
    )


def subtitle(game: Game) -> str:
    source, number = game.origin
    if source is Source.DAILY:
        day = date.fromordinal(number)
        return f"{day:%a} {day.day} {day:%b} {day.year}"
    return size(game.puzzle) + (f", {source.name.lower()}" if Source.EASY <= source <= Source.HARD else "")


def size(puzzle: Puzzle) -> str:
    layout = puzzle.layout
    return f"{layout.width}x{layout.height}" if layout.is_grid else counted(layout.lights, "light")


def rule(game: Game) -> str:
    """How to play, in one sentence."""
    return f"{aim(game)}: {press_of(game)}."


def press_of(game: Game) -> str:
    entry = entry_of(game)
    return (entry and entry.press) or press(game.puzzle)


def entry_rule(entry: Entry, all_on: bool = False) -> str:
    puzzle = replace(entry.usual, goal=ON) if all_on and entry.usual.goal == OFF else entry.usual
    return f"{aim(Game.start(puzzle, dials=entry.dials))}: {entry.press or press(puzzle)}."


def aim(game: Game) -> str:
    puzzle, goal = game.puzzle, game.puzzle.goal
    if goal.target:
        return "Match the target"
    if puzzle.states == 2:
        return "Make every piece one colour" if puzzle.has_pieces else f"Turn every light {goal.name}"
    state = "the same number" if goal.any_state else goal.aims(puzzle.states)[0]
    return f"Turn every dial to {state}" if game.dials else f"Bring every light to {state}"


def press(puzzle: Puzzle) -> str:
    """What a press does, as far as the wiring tells."""
    rules, counting = puzzle.wiring.rules, f", and {puzzle.states - 1} goes to 0" if puzzle.states > 2 else ""
    if not rules:
        if _moves_its_neighbours(puzzle):
            return f"a press {'adds 1 to' if counting else 'flips'} a light and those next to it{counting}"
        button = "button" if puzzle.layout.separate else "press"
        return f"each {button} {'moves' if counting else 'flips'} its own set of lights{counting}"
    verb = "adds 1 to a light" if counting else "turns over a piece" if puzzle.has_pieces else "flips a light"
    edges = ", even round the edges" if rules.wrap else ""
    holes = ", but for holes" if puzzle.layout.holes else ""
    return f"a press {verb} and {PATTERNS[rules.pattern].others}{edges}{holes}{counting}"


def _moves_its_neighbours(puzzle: Puzzle) -> bool:
    return not puzzle.layout.separate and all(
        puzzle.wiring.reach(button) == dict.fromkeys(lights, 1)
        for button, lights in enumerate(touching(puzzle.layout))
    )


def challenge(par: Solution | None) -> str:
    return f"Can you do it in {counted(par.count, 'press')}?" if par else "Can it be done?"
