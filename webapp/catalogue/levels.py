"""The levels, read from levels.toml."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files

from solver import Rules, parse
from webapp.play.puzzle import Puzzle, Source


@dataclass(frozen=True)
class Chapter:
    title: str
    introduction: str


@dataclass(frozen=True)
class Level:
    chapter: Chapter
    puzzle: Puzzle
    par: int


def _load() -> dict[int, Level]:
    levels: dict[int, Level] = {}
    for entry in tomllib.loads(files(__package__).joinpath("levels.toml").read_text("utf-8"))["chapters"]:
        chapter, rules = Chapter(entry["title"], entry["introduction"]), Rules(**entry.get("rules", {}))
        for par, rows in entry["levels"]:
            number = len(levels) + 1
            puzzle = Puzzle(parse(rows, rules), entry.get("goal", "off"), Source.LEVEL, number)
            levels[number] = Level(chapter, puzzle, par)
    return levels


LEVELS = _load()
