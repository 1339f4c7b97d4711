"""A key such as `X = on, O = off`, written above or below a board."""

import re

Key = dict[str, bool]  # Whether each symbol is lit.

_GLANCE = 500
_NAME, _STATE = r"(\S|black|white|\w{2,12}(?= ?=))", r" ?(lit|on|off|dark|unlit)\b"
_ENTRY = re.compile(rf"(?<![^\s(,;:]){_NAME} ?(?:=| is | means ){_STATE}", re.IGNORECASE)
_EQUATION = re.compile(rf"(?:^|[(,;:.]) *+{_NAME} ?(?:=| means ){_STATE}", re.IGNORECASE)
_FILLER = re.compile(
    r"\b(?:key|legend|note|where|here|with|and|an?|the|in (?:my|this) \w++)\b|\W", re.IGNORECASE
)
_NAMES = {"black": "b", "white": "w"}


def mentions(text: str) -> Key:
    """What the text may say of each symbol. A name such as `star` stays as it is."""
    return _entries(_ENTRY, text) if "=" in text or " " in text else {}


def is_only_a_key(text: str) -> bool:
    return len(text) <= _GLANCE and not _FILLER.sub("", _ENTRY.sub("", text))


def statements(text: str) -> Key:
    """What it surely says: `1 is dark` in a key, or `(1 = dark)` in a title, but not `row 1 is dark`."""
    return _entries(_ENTRY if is_only_a_key(text) else _EQUATION, text)


def _entries(pattern: re.Pattern[str], text: str) -> Key:
    found = pattern.findall(text[:_GLANCE])
    return {_NAMES.get(name.lower(), name): word.lower() in ("lit", "on") for name, word in found}
