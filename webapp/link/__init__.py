"""A game as the text of a link, and back. People keep links for years: docs/formats.md fixes the formats."""

import binascii
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode

from solver import BoardError
from webapp.fields import trimmed
from webapp.link import format1, format2, progress
from webapp.link.packing import Reader, require
from webapp.play.game import Game

MAX_LENGTH = 4000

_READERS = {"1": format1.read, "2": format2.read}
_CHECK_LENGTH = 6
_CHARACTERS = re.compile(r"[\w-]+", re.ASCII)


def encode(game: Game) -> str:
    """In the oldest format that can hold the game."""
    version, write = ("1", format1.write) if format1.holds(game) else ("2", format2.write)
    begun = game.moves > 0 or game != game.fresh
    data = write(game, begun) + (progress.write(game) if begun else b"")
    text = version + urlsafe_b64encode(data).decode().rstrip("=")
    return text + _check(text)


def decode(text: str) -> Game:
    if len(text) > MAX_LENGTH:
        raise BoardError(f"This link is too long: a game's link has at most {MAX_LENGTH:,} characters.")
    text = trimmed(text)
    if not _CHARACTERS.fullmatch(text):
        raise BoardError("This link holds characters that no game's link has.")
    body, check = text[:-_CHECK_LENGTH], text[-_CHECK_LENGTH:]
    if check != _check(body) or not body:
        raise BoardError("This link is cut off or mistyped. Copy the whole of it and try again.")
    if body[0] not in _READERS:
        raise BoardError("This link is from a newer Lightchase than this one.")
    try:
        reader = Reader(urlsafe_b64decode(body[1:] + "=="))
        game, begun = _READERS[body[0]](reader)
        game = progress.read(reader, game) if begun else game
        require(not reader.rest, "It goes on after its end.")
    except (ValueError, IndexError) as error:
        cause = error if isinstance(error, BoardError) else "It holds a value that no game has."
        raise BoardError(f"This link is damaged. {cause}") from error
    return game


def _check(text: str) -> str:
    """Hexadecimal, so that a link never ends in punctuation."""
    return f"{binascii.crc32(text.encode()):08x}"[-_CHECK_LENGTH:]
