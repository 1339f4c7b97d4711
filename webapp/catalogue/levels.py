"""The levels, read from levels.toml."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files

from webapp.catalogue.kinds import Kind
from webapp.play.game import Game, Origin, Source


@dataclass(frozen=True)
class Chapter:
    title: str
    introduction: str


@dataclass(frozen=True)
class Level:
    number: int
    chapter: Chapter
    game: Game
    par: int


def _load() -> dict[int, Level]:
    levels: dict[int, Level] = {}
    for entry in tomllib.loads(files(__package__).joinpath("levels.toml").read_text("utf-8"))["chapters"]:
        chapter = Chapter(entry["title"], entry["introduction"])
        for par, rows, *own in entry["levels"]:
            number, kind = len(levels) + 1, Kind(**entry.get("kind", {}) | dict(*own))
            game = Game.start(kind.with_start(rows), Origin(Source.LEVEL, number), kind.dials)
            levels[number] = Level(number, chapter, game, par)
    return levels


LEVELS = _load()
