import pytest
from playwright.sync_api import expect

from solver import parse
from tests.web.helpers import PAR_8


def share(player, *options):
    player.use("Share")
    for option in options:
        before = player.page.get_by_label("Link").input_value()
        player.page.get_by_label(option).check()
        expect(player.page.get_by_label("Link")).not_to_have_value(before)
    address = player.page.get_by_label("Link").input_value()
    player.page.wait_for_function(
        "async (text) => await navigator.clipboard.readText() === text", arg=address
    )
    expect(player.page.get_by_text("Link copied")).to_be_visible()
    return address


@pytest.mark.parametrize(
    ("options", "presses", "marks"),
    [
        ([], [], 0),
        (["current position"], [(0, 2)], 0),
        (["solution overlay"], [], 8),
        (["position", "overlay"], [(0, 2)], 7),
    ],
)
def test_a_shared_link_opens_in_another_browser(player, new_player, options, presses, marks):
    player.open(PAR_8)
    player.use("Solution")
    player.press((0, 2))
    friend = new_player()
    friend.page.goto(share(player, *options))
    assert (friend.board(), len(friend.marked())) == (parse(PAR_8).press(*presses), marks)


def test_sharing_again_starts_without_spoilers(player):
    player.open(PAR_8)
    puzzle = player.page.url
    assert share(player, "solution overlay") != puzzle
    player.use("Close", "Share")
    expect(player.page.get_by_label("Link")).to_have_value(puzzle)


def test_without_a_clipboard_the_link_is_shown(player):
    player.page.add_init_script("Object.defineProperty(navigator, 'clipboard', {value: undefined})")
    player.open(PAR_8)
    player.use("Share")
    expect(player.page.get_by_text("selected for you to copy")).to_be_visible()
    expect(player.page.get_by_label("Link")).to_have_value(player.page.url)


def test_the_share_sheet_and_the_picture(player):
    player.page.add_init_script("navigator.share = async (data) => { window.sent = data; }")
    player.open(PAR_8)
    player.use("Share", "Send…")
    assert player.page.evaluate("() => window.sent.url") == player.page.url
    with player.page.expect_download() as download:
        player.use("Save this picture")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
