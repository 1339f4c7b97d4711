from random import Random

import pytest
from playwright.sync_api import expect

from solver import parse
from tests import oracles
from tests.browser.player import FAILED_REQUEST
from tests.web.helpers import PAR_8
from webapp import link


def game_in_address(player):
    return link.decode(player.page.url.rpartition("/")[2])


def test_thirty_fast_held_clicks_all_land_in_order(player):
    player.open(PAR_8)
    player.page.emulate_media(reduced_motion="no-preference")
    player.add_latency(200)
    cells = Random(0).choices(oracles.pressable(parse(PAR_8)), k=30)
    boxes = {cell: player.cell(*cell).bounding_box() for cell in set(cells)}
    for cell in cells:
        player.page.mouse.click(boxes[cell]["x"] + 30, boxes[cell]["y"] + 30, delay=70)
    player.has_moved(30)
    player.settle()
    assert player.board() == oracles.after(parse(PAR_8), cells)
    assert [divmod(cell, 5) for cell in game_in_address(player).done] == cells


def test_a_slow_reply_shows_the_press_and_keeps_what_follows_in_order(player):
    player.open(PAR_8)
    held = []
    player.page.route("**/p/*", lambda route: held.append(route), times=1)
    player.cell(0, 0).click()
    expect(player.cell(0, 0)).to_have_attribute("data-pending", "")
    expect(player.page.get_by_text("Thinking")).to_be_visible()
    player.page.keyboard.press("u")
    player.cell(1, 1).click()
    player.control("Share").click()
    held[0].continue_()
    player.page.get_by_label("Include my current position").check()
    expect(player.page.get_by_label("Link")).to_have_value(player.page.url)
    assert game_in_address(player).done == (6,)
    expect(player.page.get_by_text("Thinking")).to_be_hidden()


@pytest.mark.parametrize(
    "failure",
    [
        lambda route: route.abort(),
        lambda route: route.fulfill(status=502),
        lambda route: route.fulfill(content_type="text/html", body='<p id="moves">Back soon</p>'),
    ],
    ids=["offline", "502", "a proxy's page"],
)
def test_a_failed_request_is_reported_and_sent_again(player, failure):
    player.expected_errors = FAILED_REQUEST
    player.open(PAR_8)
    player.page.route("**/p/*", failure)
    player.cell(0, 0).click()
    player.sees("Cannot reach the server")
    player.cell(3, 3).click()
    player.has_moved(0)
    assert player.shown() == parse(PAR_8).press((0, 0), (3, 3)).cells
    player.page.unroute("**/p/*")
    player.has_moved(2)
    player.sees("Your move")
    assert player.board() == parse(PAR_8).press((0, 0), (3, 3))


def test_a_refused_batch_does_not_jam_the_queue(player):
    player.expected_errors = FAILED_REQUEST
    player.open(PAR_8)
    player.page.route("**/p/*", lambda route: route.fulfill(status=400, body="<b>No.</b>"), times=1)
    player.press((0, 0))
    player.sees("taken back<b>No.</b>")
    assert player.shown() == parse(PAR_8).cells
    player.press((3, 3))
    assert player.board() == parse(PAR_8).press((3, 3))


def test_the_address_keeps_up_with_hundreds_of_replies(player):
    player.open(PAR_8)
    player.page.evaluate(
        """async () => {
            for (let presses = 0; presses < 251; presses++) {
                const replied = new Promise((go) => document.addEventListener("patched", go, {once: true}));
                document.querySelector("button.cell").click();
                await replied;
            }
        }"""
    )
    player.page.wait_for_function("() => location.pathname === document.getElementById('here').value")
    player.page.reload()
    player.has_moved(251)


def test_a_reload_keeps_presses_that_the_address_does_not_hold_yet(player):
    player.expected_errors = FAILED_REQUEST
    player.open(PAR_8)
    player.page.evaluate("() => { history.replaceState = () => {}; }")  # As after a flood of writes.
    player.press((0, 0))
    held = []
    player.page.route("**/p/*", lambda route: route.continue_() if held else held.append(route))
    player.cell(1, 1).click()
    player.cell(2, 2).click()
    expect(player.page.get_by_text("Thinking")).to_be_visible()
    player.has_moved(1)
    player.page.reload(wait_until="commit")
    player.has_moved(3)
    player.settle()
    player.page.reload()
    player.settle()
    assert game_in_address(player).done == (0, 6, 12)


def test_unsent_presses_outlast_leaving_and_going_back(player):
    player.expected_errors = FAILED_REQUEST
    player.open(PAR_8)
    player.page.route("**/p/*", lambda route: route.abort())
    player.cell(1, 1).click()
    player.cell(2, 2).click()
    player.page.goto("/levels")
    player.page.unroute("**/p/*")
    player.page.go_back()
    player.has_moved(2)


def test_a_greyed_out_control_acts_only_behind_pending_presses(player):
    player.open(PAR_8)
    player.press((0, 0))
    player.use("Undo")
    held = player.hold_requests()
    player.control("Restart").click(force=True)
    player.settle()
    assert held == []
    player.control("Redo").click()
    player.control("Undo").click(force=True)
    player.release(held)
    player.has_moved(1)
    player.release(held)
    player.has_moved(0)
