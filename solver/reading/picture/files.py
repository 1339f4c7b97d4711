"""A picture's bytes, and what type they are. Nothing here needs Pillow."""

import os
import re
from pathlib import Path
from typing import IO

from solver.model.errors import BoardError

PictureFile = str | os.PathLike[str] | IO[bytes]

MAX_BYTES = 15 * 2**20
TAKEN = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WebP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "AVIF": rb"\0...ftypavi[fs]",
}
NOT_TAKEN = {
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "HEIC": rb"\0...ftyp(he[iv].|m[is]f1)",
    "JPEG XL": rb"\xff\x0a|\0\0\0\x0cJXL ",
    "JPEG 2000": rb"\0\0\0\x0cjP  ",
    "ICO": rb"\0\0\x01\0[^\0]\0",
    "PSD": rb"8BPS\0",
    "PDF": rb"%PDF-",
}


def type_of(head: bytes) -> str | None:
    """The type of picture that starts with these bytes."""
    types = TAKEN | NOT_TAKEN
    return next((name for name, start in types.items() if re.match(start, head, re.DOTALL)), None)


def is_picture(head: bytes) -> bool:
    """Whether a file that starts with these 12 or more bytes is a picture, even of a type not taken."""
    return type_of(head) is not None


def contents(source: PictureFile) -> bytes:
    """The bytes of a file that is small enough and of a type that is taken."""
    data: object
    try:
        if isinstance(source, str | os.PathLike):
            with Path(source).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        else:
            data = source.read(MAX_BYTES + 1) if hasattr(source, "read") else None
    except UnicodeDecodeError:
        data = None
    except (OSError, ValueError) as error:
        raise BoardError(f"The picture cannot be read: {error}.") from error
    if not isinstance(data, bytes):
        raise BoardError("Give the picture as a path, or as a file opened in binary mode.")
    if len(data) > MAX_BYTES:
        raise BoardError(f"A picture has at most {MAX_BYTES >> 20} MB, and this file is larger.")
    if (kind := type_of(data)) not in TAKEN:
        found = kind or ("none of those" if data else "empty")
        raise BoardError(f"A picture must be PNG, JPEG, WebP, GIF or AVIF, and this file is {found}.")
    return data
