"""The named games, read from gallery.toml."""

import tomllib
from dataclasses import dataclass
from functools import cached_property, lru_cache
from importlib.resources import files

from solver.model.layout import Layout
from solver.model.puzzle import Puzzle
from solver.model.wiring import Wiring
from webapp.catalogue.kinds import Kind
from webapp.play.game import Game, Source


@dataclass(frozen=True, kw_only=True)
class Entry(Kind):
    key: str
    name: str
    games: str  # Where it is met.
    shortcut: str = ""  # The name under which the top of the gallery leads to it.
    width: int
    height: int = 1
    press: str = ""  # What a press does. A board's rules say that themselves.
    legend: str = "Set the lights as they stand in your game."  # How to enter one on the solver page.
    preset: bool = False  # The New board sheet offers it.
    difficulty: str = "medium"

    @cached_property
    def usual(self) -> Puzzle:
        """At its usual size, with every light off."""
        return self.blank(self.width, self.height)


_TABLES = tomllib.loads(files(__package__).joinpath("gallery.toml").read_text("utf-8"))
GALLERY = {key: Entry(key=key, **table) for key, table in _TABLES.items()}
PRESETS = {key: entry for key, entry in GALLERY.items() if entry.preset}


def entry_of(game: Game) -> Entry | None:
    """The first entry that this game is one of."""
    puzzle = game.puzzle
    dealt = Source.EASY <= game.origin.source <= Source.PAR
    return _entry_of(puzzle.wiring, puzzle.layout, puzzle.goal.any_state, dealt)


@lru_cache(maxsize=64)
def _entry_of(wiring: Wiring, layout: Layout, any_state: bool, dealt: bool) -> Entry | None:
    def fits(entry: Entry) -> bool:
        usual = entry.usual
        if usual.goal.any_state != any_state or usual.states != wiring.states:
            return False
        if entry.varies:  # Its wiring proves nothing, so only a game that was dealt can be told.
            return (
                dealt
                and not wiring.follows_layout
                and (usual.layout, usual.wiring.buttons) == (layout, wiring.buttons)
            )
        if entry.preset and wiring.rules == entry.rules and (layout.holes or not entry.hollow):
            usual = entry.blank(layout.width, layout.height)
        return (usual.wiring, usual.layout) == (wiring, layout)

    return next(filter(fits, sorted(GALLERY.values(), key=lambda entry: entry.varies)), None)
