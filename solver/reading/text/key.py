"""A key such as `X = on, O = off`, written above or below a board."""

import re

Key = dict[str, bool]  # Whether each symbol is lit.

_ENTRY = re.compile(
    r"(?<![^\s(,;:])(\S|black|white|\w{2,12}(?= ?=)) ?(?:=| is | means ) ?(lit|on|off|dark|unlit)\b",
    re.IGNORECASE,
)
_NAMES = {"black": "b", "white": "w"}


def read_key(text: str) -> Key:
    """What the text says of each symbol. A name such as `star` stays as it is."""
    if not ("=" in text or " " in text):
        return {}
    entries = _ENTRY.findall(text)
    return {_NAMES.get(name.lower(), name): word.lower() in ("lit", "on") for name, word in entries}
