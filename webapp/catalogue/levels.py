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
    numbers: range  # Of its levels.


@dataclass(frozen=True)
class Level:
    number: int
    chapter: Chapter
    game: Game
    par: int


def _load() -> dict[int, Level]:
    levels: dict[int, Level] = {}
    for entry in tomllib.loads(files(__package__).joinpath("levels.toml").read_text("utf-8"))["chapters"]:
        numbers = range(len(levels) + 1, len(levels) + 1 + len(entry["levels"]))
        chapter = Chapter(entry["title"], entry["introduction"], numbers)
        for number, (par, rows, *own_kind) in zip(numbers, entry["levels"], strict=True):
            kind = Kind(**entry.get("kind", {}) | (own_kind[0] if own_kind else {}))
            game = Game.start(kind.with_start(rows), Origin(Source.LEVEL, number), kind.dials)
            levels[number] = Level(number, chapter, game, par)
    return levels


LEVELS = _load()
CHAPTERS = list(dict.fromkeys(level.chapter for level in LEVELS.values()))
