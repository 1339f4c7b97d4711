import pytest

from solver import Rules
from tests.web.helpers import IMPOSSIBLE, opened, post, start, status
from webapp import link
from webapp.play.editor import Editor, edit


def edited(rows, *actions, **rules):
    return edit(Editor(start(rows, **rules).puzzle), [action.split("=") for action in actions])


@pytest.mark.parametrize(
    ("before", "actions", "after"),
    [
        ("00/00", ["cell=r1c2"], "01/00"),
        ("10/01", ["tool=holes", "cell=r1c2"], "1_/01"),
        ("1_/01", ["cell=r1c2"], "10/01"),
        ("1_/01", ["width=3", "height=3"], "1_0/010/000"),
        ("110/011", ["width=2", "height=1"], "11"),
        ("1_/01", ["do=invert"], "0_/10"),
        ("1_/01", ["do=fill"], "1_/11"),
        ("1_/01", ["do=clear"], "0_/00"),
        ("10", ["states=3", "cell=r1c1", "states=2"], "10"),
        ("1111/1111/0000", ["preset=ring"], "111/1_1/000"),
    ],
)
def test_edits(before, actions, after):
    editor = edited(before, *actions)
    assert (str(editor.puzzle.board).replace("\n", "/"), editor.notice) == (after, "")


@pytest.mark.parametrize(
    ("action", "cause"),
    [("wrap=1", "1 to 20"), ("width=65", "1 to 64"), ("states=1", "2 to 9"), ("height=", "whole number")],
)
def test_a_refused_edit_loses_nothing_and_the_rest_count(action, cause):
    editor = edited("1" * 21, action, "cell=r1c1")
    assert str(editor.puzzle.board) == "0" + "1" * 20
    assert cause in editor.notice


def test_repair_says_which_cell():
    assert edited(IMPOSSIBLE, "do=repair", "do=repair").notice == "Changed 1 cell: row 1, column 5."


def paste(client, text, like="0", **fields):
    return client.post("/solver", data={"text": text, "like": link.encode(start(like)), **fields})


def test_pasting_offers_the_states_that_it_needs(client):
    assert "Use 3 states" in paste(client, "120\n001").text
    assert opened(paste(client, "120\n001", states="3")).position.rules == Rules(states=3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("\n101\n01", "Row 2 has 2 cells"), ("XO" * 33, "1 to 64"), ("10\n" * 22_000, "64 KB")],
    ids=["short row", "too wide", "too long"],
)
def test_refused_text_stays_in_the_box(client, text, cause):
    response = paste(client, text)
    assert response.status_code == 400
    assert cause in response.text
    assert f">\n{text}</textarea>" in response.text


def test_a_weighted_witness_can_be_checked_by_counting(client):
    text = status(client.get(f"/solver/{link.encode(start(IMPOSSIBLE, states=3))}"))
    assert "Impossible" in text
    assert "multiple of 3" in text
    assert "The goal would leave 0" in text


def test_a_plain_form_does_not_undo_its_own_preset(client):
    fields = [("width", "5"), ("preset", "2000"), ("pattern", "plus"), ("wrap", "0"), ("states", "2")]
    game = opened(post(client, f"/solver/{link.encode(start())}", fields, {}))
    assert game.position.rules == Rules(states=3)


def test_a_change_of_rules_redraws_the_frame(client):
    assert "wraps" in post(client, f"/solver/{link.encode(start())}", [("wrap", "1")]).text
