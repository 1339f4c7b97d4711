"""Text from the paste box or a picture: the puzzle that it holds, and what to ask or tell about it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from solver import Board, BoardError, Circuit, Rules, parse
from solver.model.board import goal_of
from solver.model.convert import puzzle_of
from solver.model.errors import Correction, Note
from solver.model.puzzle import Puzzle
from solver.model.rules import MAX_STATES
from solver.reading import Reading, read_all, read_one
from webapp.editor.draft import Draft, Tool
from webapp.fields import read_number, read_size, read_text
from webapp.play.game import Game
from webapp.play.limits import playable
from webapp.play.reshaping import as_board
from webapp.turns import start_job

MAX_CHOICES = 60
_PREVIEWS = 4
_PREVIEWED_TEXT = 10_000
_QUICK_TEXT = 2000
_REPLACED = Note("This board did not fit your circuit, so it took its place. Undo brings the circuit back.")


class Choice(NamedTuple):
    """A button that reads the text again."""

    label: str
    settings: str  # As a query.
    preview: Puzzle | None = None


class Remark(NamedTuple):
    text: str
    choices: list[Choice]
    refused: bool = False


def paste(draft: Draft, text: str, query: str) -> tuple[Draft, list[Remark]]:
    """The draft with the text's puzzle, or unchanged if it was refused or is one of several."""
    start_job(heavy=len(text) + len(query) > _QUICK_TEXT)
    box = _Box(draft, text, dict(parse_qsl(query, keep_blank_values=True)))
    try:
        reading = box.read()
        pasted, notes = with_reading(draft, reading.puzzle), reading.notes
        if _loses_wiring(draft, pasted):
            notes += (_REPLACED,)
        return pasted, [box.remark(note) for note in notes]
    except BoardError as error:
        return draft, [box.remark(error)]


def with_seen(draft: Draft, seen: str) -> Draft:
    """The draft with the board from a picture, given as its number of states, a colon and its rows."""
    states, _, rows = read_text(seen).partition(":")
    rules = replace(_reading_rules(draft), states=read_number("number of states", states))
    is_black_and_white = draft.puzzle.has_pieces and rules.states == 2  # A picture's 1 is the brighter look.
    board = parse(rows, rules, on="0" if is_black_and_white else None)
    seen_draft = with_reading(draft, board)
    if _loses_wiring(draft, seen_draft):  # The grid that was found may be wrong, and about to be corrected.
        raise BoardError(
            f"This {board.width}x{board.height} board does not fit your circuit. Correct the picture's grid, "
            "or choose a preset under Rules and then the picture again."
        )
    return seen_draft


def with_reading(draft: Draft, described: Board | Circuit) -> Draft:
    """A circuit replaces everything. A board gives the lights that are shown: the start, or the target.

    It keeps the goal, and a circuit's wiring if it has that many lights.
    """
    old, new = draft.puzzle, playable(puzzle_of(described))
    if not (rules := new.wiring.rules):
        return Draft(Game.start(new, dials=True))
    if draft.tool is Tool.TARGET and isinstance(described, Board):
        return draft.with_puzzle(replace(old, goal=goal_of(described, old.layout, old.states)))
    if old.wiring.rules or old.wiring.lights != new.wiring.lights or max(new.position) >= old.states:
        old = as_board(old, new.layout, rules)
    return replace(draft.with_tool(Tool.LIGHTS), entering=False).with_puzzle(old.at(new.position))


def _loses_wiring(before: Draft, after: Draft) -> bool:
    old = before.puzzle.wiring
    return not old.rules and len(before.unwired) < old.buttons and bool(after.puzzle.wiring.rules)


def _reading_rules(draft: Draft) -> Rules:
    return draft.puzzle.wiring.rules or Rules(states=min(draft.puzzle.states, MAX_STATES))


class _Box(NamedTuple):
    draft: Draft
    text: str
    settings: dict[str, str]

    def read(self) -> Reading:
        if "pick" not in self.settings:
            return read_one(*self._arguments())
        readings, number = read_all(*self._arguments()), read_number("puzzle's number", self.settings["pick"])
        if not 1 <= number <= len(readings):
            raise BoardError(f"This text holds no puzzle {number}.")
        return readings[number - 1]

    def remark(self, note: Note | BoardError) -> Remark:
        refused = isinstance(note, BoardError)
        if not any(correction.setting == "each" for correction in note.corrections):
            return Remark(note.cause, self._choices(note.corrections), refused)
        try:
            readings = read_all(*self._arguments())
        except BoardError as error:
            return Remark(error.cause, self._choices(error.corrections), refused)
        choices = [
            Choice(f"Puzzle {number}", urlencode(self.settings | {"pick": number}), self._preview(reading))
            for number, reading in enumerate(readings[:MAX_CHOICES], 1)
        ]
        among = f" of the first {MAX_CHOICES}" if len(readings) > MAX_CHOICES else ""
        return Remark(f"{note.cause} Pick one{among}.", choices + self._choices(note.corrections))

    def _choices(self, corrections: Iterable[Correction]) -> list[Choice]:
        choices: list[Choice] = []
        previews = _PREVIEWS if len(self.text) <= _PREVIEWED_TEXT else 0  # Each reads the text again.
        for setting, value, label in corrections:
            if setting != "each":
                again = self._replace(settings=self.settings | {setting: value})
                preview = again._preview() if len(choices) < previews else None
                choices.append(Choice(label, urlencode(again.settings), preview))
        return choices

    def _preview(self, reading: Reading | None = None) -> Puzzle | None:
        try:
            return with_reading(self.draft, (reading or self.read()).puzzle).puzzle
        except BoardError:  # Choosing it will say why.
            return None

    def _arguments(self) -> tuple[str, Rules, str | None, tuple[int, int] | None]:
        settings, rules = self.settings, _reading_rules(self.draft)
        if "states" in settings:
            rules = replace(rules, states=read_number("number of states", settings["states"]))
        size = read_size(settings["size"]) if "size" in settings else None
        return read_text(settings.get("text", self.text)), rules, settings.get("on"), size
