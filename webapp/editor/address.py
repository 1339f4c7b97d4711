"""A draft as the text of an address, and back. docs/formats.md fixes the format."""

import re
import zlib
from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

from solver import BoardError
from solver.model.names import NAME_KEYS, Names, checked_names
from webapp.catalogue.kinds import Cells, cells_in
from webapp.editor.draft import ENTRIES, Draft, Step
from webapp.editor.moving import MAX_RECORDS, going
from webapp.editor.records import How, Picture, Record
from webapp.editor.settings import SETTINGS
from webapp.link.packing import require
from webapp.link.sealing import MAX_LENGTH, sealed, unsealed
from webapp.play.limits import MAX_SIDE

VERSION = "d"  # A game's link begins with a digit.
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_MOST_BYTES = 40_000  # Before packing.
_ROWS = rf"[0-9a-z.]{{0,{MAX_SIDE}}}(/[0-9a-z.]{{0,{MAX_SIDE}}}){{0,{MAX_SIDE - 1}}}"
_PICTURE = re.compile(
    r"(\w{1,20}):([-0-9.,]{0,100}):([0-3/]{0,4200}):((?:[0-9a-f]{6}){0,4}):([0-3]{0,4})", re.ASCII
)


def write_draft(draft: Draft) -> str:
    fields = [
        ("kind", draft.key),
        *sorted(draft.chosen.items()),
        *zip(NAME_KEYS, map("\t".join, draft.names), strict=True),
        *(("record", _record_text(record)) for record in draft.records),
        ("target", "" if draft.target.is_empty else _record_text(draft.target)),
        ("holes", _rows(dict.fromkeys(draft.holes, 1))),
        ("offered", ":".join(draft.offered or ())),
        ("step", draft.step),
        ("at", draft.at),
        ("brush", "" if draft.brush is None else str(draft.brush)),
        ("solution", draft.solution),
        ("done", f"{sum(1 << step for step in draft.done):x}" if draft.done else ""),
        ("why", int(draft.why)),
    ]
    text = urlencode([(name, value) for name, value in fields if value], safe="/:,").encode()
    token = sealed(VERSION, zlib.compress(text, 9, wbits=-15))
    if len(token) > MAX_LENGTH - 100 or len(text) > _MOST_BYTES:  # The rest is for the host's name.
        raise BoardError("That is more than this page's address can keep.")
    return token


def read_draft(token: str) -> Draft:
    _, data = unsealed(token)
    try:
        pairs = parse_qsl(zlib.decompressobj(-15).decompress(data, _MOST_BYTES).decode())
        fields, done = dict(pairs), int(dict(pairs).get("done", "0")[: MAX_SIDE**2 // 4], 16)
        names = {key: fields[key].split("\t") if key in fields else [] for key in NAME_KEYS}
        draft = Draft(
            key=ENTRIES[fields["kind"]].key,
            chosen={name: value for name, value in pairs if name in SETTINGS},
            names=Names(*(checked_names(each, key, len(each)) or () for key, each in names.items())),
            records=tuple(_read_record(value) for name, value in pairs if name == "record"),
            target=_read_record(fields.get("target", "set  "))._replace(how=How.SET),
            holes=frozenset(_read_cells(fields.get("holes", ""))),
            offered=read_picture_text(fields["offered"]) if "offered" in fields else None,
            at=int(fields.get("at", 0)),
            brush=abs(int(fields["brush"])) if "brush" in fields else None,
            solution=int(fields.get("solution", 0)),
            done=frozenset(step for step in range(done.bit_length()) if done >> step & 1),
        )
        require(0 <= draft.at < len(draft.records) <= MAX_RECORDS and draft.records[0].how is How.SET, "")
        require(bool(draft.puzzle), "")  # Deriving it checks the settings.
        return replace(going(draft, Step(fields["step"])), why="why" in fields)
    except (ValueError, LookupError, zlib.error) as error:
        raise BoardError("This link is damaged. It holds a value that no puzzle has.") from error


def read_picture_text(text: str) -> Picture:
    found = _PICTURE.fullmatch(text)
    picture = Picture(*found.groups()) if found else Picture("")
    colours, rows = "0123"[: len(picture.colours) // 6], picture.rows.split("/")
    is_whole = "".join(sorted(picture.order)) == colours and set(picture.rows) <= {*colours, "/"}
    require(
        bool(picture.name) and is_whole and len(set(map(len, rows))) == 1, "That is no reading of a picture."
    )
    return picture


def _record_text(record: Record) -> str:
    text = f"{record.how} {record.button} {_rows(record.cells)}"
    return f"{text} {':'.join(record.picture)}" if record.picture else text


def _read_record(text: str) -> Record:
    how, button, rows, *picture = text.split(" ")
    return Record(How(how), button[:8], _read_cells(rows), read_picture_text(picture[0]) if picture else None)


def _rows(cells: Cells) -> str:
    rows: dict[int, dict[int, str]] = {}
    for (row, column), value in cells.items():
        rows.setdefault(row, {})[column] = _DIGITS[value]
    lines = (rows.get(row, {}) for row in range(max(rows, default=-1) + 1))
    return "/".join("".join(line.get(at, ".") for at in range(max(line, default=-1) + 1)) for line in lines)


def _read_cells(rows: str) -> Cells:
    require(bool(re.fullmatch(_ROWS, rows)), "")
    return cells_in(rows)
