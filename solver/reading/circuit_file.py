"""A circuit's file: TOML, with lights counted from 1. `str(circuit)` writes it."""

import tomllib
from dataclasses import fields
from typing import Any

from solver.model.circuit import Circuit
from solver.model.circuit_fields import checked_fields
from solver.model.errors import BoardError
from solver.reading.values import LIMITS, Limits

KEYS = [field.name for field in fields(Circuit)]
MAX_CHARACTERS = 4_000_000  # Twice what the largest circuit takes.


def read_circuit(text: str, limits: Limits = LIMITS) -> Circuit:
    if len(text) > MAX_CHARACTERS:
        raise BoardError(f"A circuit's file has at most {MAX_CHARACTERS:,} characters.")
    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise BoardError(f"This circuit's file is not valid TOML: {error}.") from error
    for key in table:
        if key not in KEYS:
            raise BoardError(f"A circuit has no key {key!r:.40}. Its keys are {', '.join(KEYS)}.")
    for key in ("start", "buttons"):
        if key not in table:
            raise BoardError(f"This circuit's file lacks the key {key}.")
    if isinstance(table["start"], list) and isinstance(table["buttons"], list):
        limits.check_circuit(len(table["start"]), len(table["buttons"]))
        table["buttons"] = [_with_number_keys(button) for button in table["buttons"]]
    return Circuit(**checked_fields(**table, first=1))


def _with_number_keys(button: Any) -> Any:
    """TOML's keys are always text."""
    if not isinstance(button, dict):
        return button
    return {_NUMBERS.get(key, key): step for key, step in button.items()}


_NUMBERS = {str(number): number for number in range(1000)}
