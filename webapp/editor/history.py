"""A draft as part of an address, and the drafts that Undo and Redo lead to, as one field of the page."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from dataclasses import dataclass, replace
from urllib.parse import parse_qsl, urlencode

from solver import BoardError
from webapp import link
from webapp.catalogue.gallery import GALLERY
from webapp.editor.draft import Draft, Tool
from webapp.fields import read_choice, read_number
from webapp.play.game import Game

MAX_STEPS = 200
_MAX_BYTES = 160_000  # Before packing. It holds all the steps of a 64x64 board, and 60 of any circuit.
_MAX_FIELD = 48_000
_MAX_STEP = 4400


def write_draft(draft: Draft) -> str:
    """A game's link, and as a query whatever else is not as usual."""
    fields = {
        "tool": draft.tool is not Tool.LIGHTS and draft.tool.value,
        "unwired": "-".join(str(button + 1) for button in sorted(draft.unwired)),
        "button": draft.is_wiring and draft.picked + 1,
        "way": draft.way is Tool.WATCH and not draft.is_wiring and draft.way.value,
        "kind": draft.kind,
        "watching": int(draft.watching),
        "entering": int(draft.entering),
    }
    query = urlencode({name: value for name, value in fields.items() if value})
    return link.encode(draft.game) + "?" * bool(query) + query


def read_draft(token: str, fields: Mapping[str, str]) -> Draft:
    game = link.decode(token)
    tool = read_choice("tool", fields.get("tool", "lights"), {tool.value: tool for tool in Tool})
    unwired = fields.get("unwired", "").split("-")
    draft = Draft(
        game=Game.start(game.puzzle, dials=game.dials),
        tool=tool,
        unwired=frozenset(button for button in game.puzzle.wiring.idle if str(button + 1) in unwired),
        picked=max(0, read_number("button", fields.get("button", "1")) - 1),
        way=Tool.WATCH if Tool.WATCH in (tool, fields.get("way")) else Tool.WIRE,
        kind=kind if (kind := fields.get("kind", "")) in GALLERY else "",
        watching="watching" in fields,
        entering="entering" in fields,
    ).with_puzzle(game.puzzle)
    if tool is Tool.FOLLOW:
        return replace(draft, game=game).with_tool(tool)
    return draft


@dataclass(frozen=True)
class History:
    """Each list has its next draft last. They stay written until they are needed."""

    past: tuple[str, ...] = ()
    future: tuple[str, ...] = ()
    run: tuple[str, int] = ("", 0)  # The field that was changed last, and how many times running.

    def after(self, before: Draft, field: str = "") -> "History":
        """The history once a draft has been changed, perhaps by a field."""
        times = self.run[1] + 1 if field == self.run[0] else 1
        return History((*self.past, write_draft(before))[-MAX_STEPS:], (), (field, times))

    def before_run(self, field: str) -> Draft | None:
        """The draft before this field was first changed, if nothing else has been since."""
        name, times = self.run
        return opened_draft(self.past[-times]) if field == name and 0 < times <= len(self.past) else None

    def undo(self, draft: Draft) -> tuple[Draft, "History"]:
        if not self.past:
            return draft, self
        return opened_draft(self.past[-1]), History(self.past[:-1], (*self.future, write_draft(draft)))

    def redo(self, draft: Draft) -> tuple[Draft, "History"]:
        if not self.future:
            return draft, self
        return opened_draft(self.future[-1]), History((*self.past, write_draft(draft)), self.future[:-1])

    def packed(self) -> str:
        """Drafts differ little, so they pack well. If they are still too long, the furthest are left out."""
        if not (self.past or self.future):
            return ""
        text = "\n".join([" ".join(self.past), " ".join(self.future), *map(str, self.run)]).encode()
        if len(text) <= _MAX_BYTES and len(field := urlsafe_b64encode(zlib.compress(text))) <= _MAX_FIELD:
            return field.decode().rstrip("=")
        past, future = (steps[len(steps) // 4 :] for steps in (self.past, self.future))
        return History(past, future, self.run).packed()

    @classmethod
    def unpacked(cls, field: str) -> "History":
        """A field that is missing or damaged costs the history alone, and not the edit that came with it."""
        try:
            text = zlib.decompressobj().decompress(urlsafe_b64decode(field + "=="), _MAX_BYTES).decode()
            past, future, name, times = text.split("\n")
            steps = [tuple(step[:_MAX_STEP] for step in line.split()[-MAX_STEPS:]) for line in (past, future)]
            return cls(steps[0], steps[1], (name[:20], int(times[:4])))
        except (ValueError, zlib.error):
            return cls()


def opened_draft(written: str) -> Draft:
    token, _, query = written.partition("?")
    try:
        return read_draft(token, dict(parse_qsl(query)))
    except ValueError as error:
        raise BoardError("That step of the history is damaged.") from error
