"""What release 1.0 answered. Programs and kept links rely on it, so answers.jsonl is never made anew."""

import json
from pathlib import Path

import pytest

from tests.released import observe

LINES = [json.loads(line) for line in Path(__file__).with_name("answers.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("kind", ["python", "command", "route", "link", "step"])
def test_it_answers_as_it_did(kind):
    cases = [(arguments, answer) for name, arguments, answer in LINES if name == kind]
    assert len(cases) > 20
    for arguments, answer in cases:
        assert getattr(observe, kind)(*arguments) == answer, arguments
