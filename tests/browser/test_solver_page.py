from playwright.sync_api import expect

from solver import parse
from tests import oracles
from tests.browser.player import PHONE
from tests.web.helpers import PAR_8


def paste(player, text):
    player.page.goto("/solver")
    player.page.get_by_text("Paste or copy as text").click()
    player.page.get_by_label("Paste a board").fill(text)
    player.use("Read it")


def set_field(player, label, value):
    player.page.get_by_label(label, exact=True).fill(value)
    player.page.keyboard.press("Enter")
    player.settle()


def test_enter_a_board_and_follow_its_answer(player):
    player.page.goto("/solver")
    player.page.get_by_label("Width").fill("3")
    player.page.get_by_label("Height").fill("3")
    player.page.keyboard.press("Enter")
    player.press((0, 0), (2, 1))
    player.use("Holes")
    player.press((1, 1))
    player.page.reload()
    expect(player.control("Holes")).to_have_attribute("aria-pressed", "true")
    board, presses = player.board(), player.marked()
    assert board == parse("100/0_0/010")
    assert len(presses) == oracles.distances(board, "off")[board.cells]
    expect(player.page.get_by_role("list", name="Presses")).to_contain_text(
        f"Row {presses[0][0] + 1}: column"
    )
    player.use("Play this board")
    player.press(*presses)
    player.sees("exactly the par")
    player.use("Edit")
    assert player.board() == board


def test_paste_asks_which_symbol_is_lit_and_copies_back(player):
    paste(player, "XXO\nOOX")
    expect(player.page.get_by_label("Paste a board")).to_have_value("XXO\nOOX")
    player.use("O is lit")
    expect(player.page.get_by_label("Width")).to_have_value("3")
    player.page.get_by_text("Paste or copy as text").click()
    player.use("Copy as text")
    expect(player.page.get_by_text("Copied.")).to_be_visible()
    assert player.clipboard() == "001\n110"
    player.page.go_back()
    expect(player.page.get_by_label("Width")).to_have_value("5")
    expect(player.page.get_by_label("Paste a board")).to_have_value("XXO\nOOX")


def test_repair_an_impossible_board(player):
    paste(player, "-x---/--x--/xx---/--x--/-xxx-")
    player.sees("Impossible")
    expect(player.page.locator("[data-repair]")).not_to_have_count(0)
    player.use("Make it solvable")
    player.sees("Changed 1 cell: row")
    assert oracles.after(player.board(), player.marked()).is_solved()
    expect(player.page.locator("[data-repair]")).to_have_count(0)
    expect(player.page.locator("[data-repaired]")).to_have_count(1)
    player.use("Undo")
    player.sees("Impossible")


def test_presets_and_refused_rules_show_in_the_fields(player):
    player.page.goto("/solver")
    player.page.get_by_text("Presets and other rules").click()
    player.use("Lights Out 2000")
    expect(player.page.get_by_label("States")).to_have_value("3")
    player.press((0, 0), (0, 0))
    expect(player.cell(0, 0)).to_have_attribute("data-state", "2")
    player.page.get_by_label("Diagonal").check()
    player.page.get_by_label("Edges").select_option("Wrap round")
    player.page.get_by_label("Width").fill("21")
    player.page.keyboard.press("Enter")
    player.sees("1 to 20 cells a side")
    expect(player.page.get_by_label("Width")).to_have_value("5")
    player.use("Lights Out")
    expect(player.page.get_by_label("Plus")).to_be_checked()
    expect(player.page.get_by_label("Edges")).to_have_value("0")


def test_the_editor_works_with_javascript_off(new_player):
    player = new_player(java_script_enabled=False)
    player.page.goto("/solver")
    player.page.get_by_label("Width").fill("3")
    player.control("Apply").click()
    expect(player.page.locator("button.cell")).to_have_count(15)
    player.cell(0, 0).click()
    expect(player.page.locator("button[data-state='1']")).to_have_count(1)
    player.control("Undo").click()
    expect(player.page.locator("button[data-state='1']")).to_have_count(0)


def test_the_click_that_leaves_a_size_field_still_lands(player):
    player.page.goto("/solver")
    player.page.get_by_label("Width").fill("7")
    player.cell(2, 2).click(delay=150)
    expect(player.page.locator("button.cell")).to_have_count(35)
    expect(player.cell(2, 2)).to_have_attribute("data-state", "1")


def test_back_undoes_a_clear(player):
    paste(player, "110/001")
    player.use("Clear")
    player.page.go_back()
    expect(player.page.locator("button[data-state='1']")).to_have_count(3)


def test_a_shorter_message_does_not_move_a_scrolled_page(new_player):
    player = new_player(**PHONE)
    player.page.goto("/solver")
    player.press((4, 0))
    player.use("Show why")
    player.page.evaluate(
        "() => scrollTo(0, scrollY + document.querySelector('#r4c1').getBoundingClientRect().top)"
    )
    box = player.cell(4, 0).bounding_box()
    player.page.touchscreen.tap(box["x"] + 20, box["y"] + 40)
    player.sees("Nothing to press yet")
    assert player.cell(4, 0).bounding_box() == box


def test_a_slip_in_a_setting_loses_nothing_even_across_a_reload(new_player):
    player, rows = new_player(**PHONE), "10101/01110/11011/01110/10101"
    paste(player, rows)
    set_field(player, "Width", "70")
    expect(player.page.locator(".beside", has_text="1 to 64")).to_be_in_viewport()
    set_field(player, "Width", "4")
    expect(player.page.locator(".beside", has_text="Dropped 3 lights")).to_be_in_viewport()
    set_field(player, "Width", "5")
    assert player.board() == parse(rows)
    player.use("Clear")
    player.page.reload()
    player.use("Undo", "Undo", "Redo")
    assert player.board() == parse(rows)


def test_follow_the_answer_with_a_slip_and_a_reload(player, new_player):
    paste(player, PAR_8)
    player.use("Follow the answer")
    first, second, *rest = player.marked()
    player.press(first, second, second)
    player.page.reload()
    assert (player.board(), player.marked()) == (parse(PAR_8).press(first), [second, *rest])
    player.use("Next solution")
    player.sees("solution 2 of 4")
    player.use("Previous solution", "Share")
    expect(player.page.get_by_text("opied")).to_be_visible()
    friend = new_player()
    friend.page.goto(player.clipboard())
    assert friend.marked() == [second, *rest]
    player.follow_marks()
    player.sees("Solved")
    player.use("Edit")
    assert player.board() == parse(PAR_8)


def test_wrong_rules_are_questioned_before_the_board(player):
    paste(player, PAR_8)
    player.page.get_by_text("Presets and other rules").click()
    player.page.get_by_label("Diagonal").check()
    player.sees("Impossible")
    player.sees("diagonal neighbours")
    player.use("Plus pattern")
    player.sees("8 presses")


def test_one_of_several_pasted_boards_is_picked(player):
    paste(player, "110\n101\n011\n\n010\n111\n010")
    player.use("Puzzle 2")
    assert player.board() == parse("010/111/010")


def test_a_target_is_tapped_in(player):
    paste(player, "000/000/000")
    player.use("Target")
    player.press((0, 0), (0, 1), (1, 0))
    player.use("Lights")
    assert player.marked() == [(0, 0)]
    player.use("Play this board")
    player.sees("3 lights still differ")
    expect(player.page.get_by_role("img", name="The target")).to_be_visible()


def test_the_last_puzzle_is_a_tap_away_with_its_history(player):
    player.page.goto("/solver")
    player.press((0, 0), (1, 1))
    player.use("Puzzles", "Solver", "Back to your last puzzle", "Undo")
    assert player.board() == parse("10000/00000/00000/00000/00000")


def test_the_last_puzzle_is_offered_only_until_another_is_begun(player):
    player.page.goto("/solver")
    player.press((0, 0))
    player.use("Puzzles", "Solver")
    expect(player.control("Back to your last puzzle")).to_be_visible()
    player.press((1, 1))
    expect(player.control("Back to your last puzzle")).to_be_hidden()
