import html
import re
from dataclasses import replace
from random import Random

import pytest

from solver import Circuit, Rules, parse, solve
from tests import oracles
from tests.web.helpers import CUBES, IMPOSSIBLE, PAR_8, game_of, here, play, post, start, status
from webapp import link
from webapp.editor import Editor, edit
from webapp.editor.draft import Draft
from webapp.editor.history import History, read_draft, write_draft
from webapp.views.draft import DraftView
from webapp.views.marks import board_view


def edited(game, actions, text=""):
    """An action a request, by way of the address and the history field as in a browser."""
    editor = Editor(Draft(start(game) if isinstance(game, str) else game))
    for action in actions.split():
        token, _, query = write_draft(editor.draft).partition("?")
        draft = read_draft(token, dict(field.split("=") for field in query.split("&") if field))
        editor = edit(Editor(draft, History.unpacked(editor.history.packed())), [action.split("=", 1)], text)
    return editor


def rows(editor):
    return str(editor.draft.game.position).replace("\n", "/")


def solver_address(game):
    return f"/solver/{link.encode(game)}"


@pytest.mark.parametrize(
    ("before", "actions", "after"),
    [
        ("00/00", "cell=r1c2", "01/00"),
        ("10/01", "tool=holes cell=r1c2", "1_/01"),
        ("1_/01", "cell=r1c2", "10/01"),
        ("1_/01", "width=3 height=3", "1_0/010/000"),
        ("1_/01", "do=invert", "0_/10"),
        ("1_/01", "do=fill", "1_/11"),
        ("1_/01", "do=clear", "0_/00"),
        ("101/011", "width=2 width=1 width=3", "101/011"),
        ("10", "states=3 cell=r1c1 states=2 states=3", "20"),
        ("1_0/000", "preset=2000", "1_000/00000/00000/00000/00000"),
    ],
)
def test_edits_that_lose_nothing(before, actions, after):
    editor = edited(before, actions)
    assert (rows(editor), editor.notice) == (after, "")


@pytest.mark.parametrize(
    ("game", "action", "after", "said"),
    [
        (start("11_/011"), "width=2", "11/01", "Dropped 1 light and 1 hole"),
        (start("122", states=3), "states=2", "111", "no state above 1, changed 2 lights"),
        (start("1111/1111/0000"), "preset=ring", "111/1_1/000", "Dropped 3 lights"),
        (start("00/00", parse("01/01")), "width=1", "0/0", "Dropped 2 target lights"),
        (start("111/1_1/000"), "preset=flip", "1110/1010/0000/0000", "Dropped 1 hole"),
        (game_of(CUBES), "lights=4", None, "Dropped 1 light and 4 wires"),
    ],
)
def test_what_does_not_fit_is_named(game, action, after, said):
    editor = edited(game, action)
    assert said in editor.notice
    assert after in (None, rows(editor))


def test_every_change_can_be_undone_and_redone():
    actions = (
        "cell=r1c1 width=4 states=3 preset=ring goal=on do=invert do=circuit lights=9 layout=ring do=clear"
    )
    steps = [edited(IMPOSSIBLE, "do=repair " + " ".join(actions.split()[:count])) for count in range(11)]
    puzzles = [start(IMPOSSIBLE).puzzle, *dict.fromkeys(step.draft.puzzle for step in steps)]
    for back in range(len(puzzles)):
        undone = f"do=repair {actions}" + " do=undo" * back
        assert edited(IMPOSSIBLE, undone).draft.puzzle == puzzles[-1 - back]
        assert edited(IMPOSSIBLE, undone + " do=redo" * back).draft.puzzle == puzzles[-1]


def test_the_history_of_the_largest_circuit_fits_a_request():
    editor = Editor(Draft(game_of(oracles.random_circuit(Random(0), 64, 64, 12))))
    for button in range(1, 65):
        editor = edit(editor, [("button", str(button)), ("cell", "r1c1")])
    assert len(editor.history.packed()) <= 48_000
    assert len(History.unpacked(editor.history.packed()).past) >= 10


@pytest.mark.parametrize(
    ("action", "cause"),
    [("wrap=1", "1 to 20"), ("width=65", "1 to 64"), ("states=1", "2 to 9"), ("height=", "whole number")],
)
def test_a_refused_edit_loses_nothing_and_is_told_beside_its_field(client, action, cause):
    fields = [tuple(action.split("=")), ("cell", "r1c1")]
    reply = post(client, solver_address(start("1" * 21)), fields).text
    assert str(link.decode(here(reply).split("/")[2].split("?")[0]).position) == "0" + "1" * 20
    assert re.search(rf'<p class="beside" id="[\w-]+">[^<]*{cause}', reply)


def test_repair_says_and_marks_which_cell(client):
    reply = post(client, solver_address(start(IMPOSSIBLE)), [("do", "repair")] * 2)
    assert "Changed 1 cell: row 1, column 5." in status(reply)
    assert re.findall(r'id="(\w+)"[^>]*data-repaired', reply.text) == ["r1c5"]


def test_a_plus_says_which_state_would_do():
    view = DraftView(Draft(start(IMPOSSIBLE, states=3)))
    assert view.board.rows()[0][0].label.endswith("changing it to state 0 makes the board solvable")


@pytest.mark.parametrize("seed", range(30))
def test_one_board_has_one_first_answer(seed):
    board = (
        parse("1111/0000/0000/1111")
        if not seed
        else oracles.solvable_board(Random(seed), 4, 4 + seed % 2 * 5)
    )
    expected = {at for at, count in enumerate(solve(board).counts) if count}
    assert set(DraftView(Draft(game_of(board))).board.on_buttons) == expected
    assert set(board_view(play(game_of(board), "solution")).on_buttons) == expected


def test_following_ticks_and_unticks():
    game = start("020/222/020", states=3)
    assert rows(edited(game, "tool=follow cell=r2c2")) == "000/000/000"
    assert rows(edited(game, "tool=follow cell=r2c2 cell=r2c2")) == "020/222/020"
    assert rows(edited(game, "tool=follow cell=r2c2 tool=lights")) == "020/222/020"
    assert "not part of the answer" in edited(game, "tool=follow cell=r1c1").notice
    assert edited(PAR_8, "tool=follow cell=r1c3 do=from-here").draft.puzzle == play(start(), 2).now


def test_impossible_is_a_quiet_line_while_entering(client):
    reply = post(client, solver_address(start("00000/" * 5)), [("cell", "r1c1")])
    assert "Impossible" in status(reply)
    assert "witness" not in reply.text
    assert post(client, here(reply.text), [("do", "why")]).text.count('data-mark="witness"') == 12


def test_an_impossible_board_is_offered_the_rules_that_solve_it():
    view = DraftView(Draft(start(PAR_8, pattern="diagonal")))
    assert view.explains
    assert ("pattern", "plus") in [each[:2] for each in view.alternatives]
    for name, value, _ in view.alternatives:
        assert DraftView(edited(view.draft.game, f"{name}={value}").draft).solvable


def test_a_weighted_witness_can_be_checked_by_counting(client):
    text = status(client.get(solver_address(start(IMPOSSIBLE, states=3))))
    assert "multiple of 3" in text
    assert "The goal would leave 0" in text


def test_wiring_by_watching_moves_the_start_along():
    taps = "tool=watch cell=r1c1 cell=r1c2 cell=r1c2 do=next-button do=nothing cell=r1c3"
    editor = edited("0", "do=new-circuit states=3 lights=3 " + taps)
    expected = Circuit(start=[1, 2, 1], states=3, buttons=[{0: 1, 1: 2}, [], [2]])
    assert (editor.draft.game.position, editor.draft.unwired) == (expected, set())
    again = edited(game_of(expected), "tool=watch cell=r1c1")
    assert again.draft.game.position == Circuit(start=[2, 2, 1], states=3, buttons=[[0], [], [2]])


def test_what_is_missing_is_said_and_not_impossible():
    message = DraftView(edited("0", "do=new-circuit cell=r1c1 tool=lights cell=r1c4").draft).message
    assert (message.heading, message.text[:22]) == ("4 buttons to wire", "Still missing: light 2")


def test_a_board_with_holes_becomes_a_circuit_with_the_same_answer():
    circuit = edited("110/0_1", "do=circuit").draft.game.position
    assert (circuit.layout, solve(circuit).count) == ("###/#_#", solve(parse("110/0_1")).count)


def test_pasting_offers_corrections_in_one_tap():
    [remark] = edited("0", "read=", "120\n001").remarks
    assert remark.refused
    [choice] = [choice for choice in remark.choices if "states" in choice.settings]
    assert edited("0", f"read={choice.settings}", "120\n001").draft.game.position == parse(
        "120/001", Rules(states=3)
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [("\n101\n01", "2 cells"), ("10" * 33, "1 to 64"), ("10\n" * 22_000, "64 KB")],
    ids=["short row", "too wide", "too long"],
)
def test_without_javascript_refused_text_stays_in_the_box(client, text, cause):
    page = post(client, solver_address(start()), [("text", text), ("read", "")], {}).text
    assert cause in html.unescape(page)
    assert f">\n{text}</textarea>" in page


def test_a_plain_form_does_not_undo_its_own_preset_and_can_undo(client):
    fields = [("width", "5"), ("preset", "2000"), ("pattern", "plus"), ("wrap", "0"), ("states", "2")]
    page = client.get(post(client, solver_address(start()), fields, {}).location).text
    assert here(page) == solver_address(start(states=3))
    history = re.search(r'name="history" value="([^"]+)"', page)[1]
    undone = post(client, here(page), [("history", history), ("do", "undo")], {})
    assert undone.location.startswith(solver_address(start()))


def test_a_change_of_rules_redraws_the_frame(client):
    assert "wraps" in post(client, solver_address(start()), [("wrap", "1")]).text


def test_pasted_lights_go_where_a_tap_would():
    assert edited("00/00", "tool=target read=", "10/01").draft.puzzle == start("00/00", parse("10/01")).puzzle
    assert edited(game_of(CUBES), "read=", "0 0 1 0 3").draft.game.position == replace(
        CUBES, start=[0, 0, 1, 0, 3]
    )


def test_a_pictures_bright_cells_are_lit_lamps_or_white_pieces():
    assert rows(edited("0", "seen=2:10_/001")) == "10_/001"
    assert rows(edited("0", "goal=either seen=2:10_/001")) == "01_/110"


@pytest.mark.parametrize("back", ["button=1", "cell=b1"])
def test_the_way_of_wiring_outlasts_a_visit_to_the_lights(back):
    circuit = Circuit([0, 0], [[0], [1]], separate=True)
    editor = edited(game_of(circuit), f"tool=watch tool=lights cell=r1c1 {back} cell=r1c2")
    assert (editor.draft.puzzle.position, editor.draft.puzzle.wiring.reach(0)) == (b"\1\1", {1: 1})


def test_changing_a_field_twice_keeps_what_was_chosen_between():
    assert edited("10", "states=3 do=dials states=4").draft.game.dials
    assert edited("10", "width=3 tool=holes width=4").draft.tool == "holes"
    assert edited(game_of(CUBES), "lights=6 button=4 lights=7").draft.picked == 3
    assert edited("10", "goal=on goal=target").draft.puzzle.goal.name == "on"
    assert edited(start("100", parse("010")), "goal=on goal=target").draft.puzzle.goal.target == b"\0\1\0"


def test_a_circuit_with_holes_may_be_wider_than_a_board_with_them():
    editor = edited("1_1", "do=circuit width=21 width=22 do=undo")
    assert (editor.draft.puzzle.layout.width, editor.draft.puzzle.layout.holes) == (21, (1,))


def test_a_board_that_does_not_fit_never_takes_the_wiring_in_silence():
    seen = edited(game_of(CUBES), "seen=2:10/01")
    assert (seen.draft.game.position, "does not fit" in seen.notice) == (CUBES, True)
    [remark] = edited(game_of(CUBES), "read=", "10/01").remarks
    assert "Undo brings the circuit back" in remark.text


def test_after_a_picture_a_tap_corrects_a_light_and_not_the_wiring():
    editor = edited(game_of(CUBES), "button=1 seen=2:10101 cell=r1c2")
    assert editor.draft.puzzle == game_of(CUBES).puzzle.at(bytes([1, 1, 1, 0, 1]))


def test_cropping_is_not_blamed_on_the_states():
    assert edited(start("11111", states=3), "preset=flip").notice.startswith("Dropped 1 light")


def test_a_gallery_entry_is_named_until_its_rules_change(client):
    def legend(page):
        return re.search(r'id="legend".*', page.text)[0]

    page = client.get("/solver?kind=compass")
    assert "inner, middle and outer" in legend(page)
    page = post(client, here(page.text), [("cell", "r1c1")])
    assert "Three-ring compass" in legend(client.get(here(page.text)))
    assert "compass" not in legend(post(client, here(page.text), [("preset", "flip")]))
