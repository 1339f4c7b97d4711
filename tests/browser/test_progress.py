from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from solver import solve
from tests.browser.player import Player

# Progress of format 1, as browsers hold it. It must count in every release.
KEPT_PROGRESS = {
    "lightchase:1:level:1": "3",
    "lightchase:1:level:2": "1",
    "lightchase:1:daily:2027-03-08": "2",
    "lightchase:1:daily:2027-03-09": "3",
}


def win(player, *detour):
    player.press(*detour, *solve(player.board()).presses)
    player.sees("Solved")


def store(player, items):
    player.page.goto("/health")
    player.page.evaluate("(items) => Object.assign(localStorage, items)", items)


def stars_of(player, level):
    return player.page.locator(f"[data-level='{level}']").get_by_role("img")


def test_a_win_earns_stars_and_leads_to_the_next_level(player):
    player.page.goto("/levels")
    player.page.get_by_role("link", name="Level 1 par").click()
    player.sees("First lights")
    win(player)
    player.use("Next level")
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("Level 2")
    win(player, (1, 1), (1, 1))
    player.page.goto("/levels/1")
    player.use("Hint")
    win(player)
    player.use("Levels")
    expect(stars_of(player, 1)).to_have_accessible_name("3 of 3 stars")
    expect(stars_of(player, 2)).to_have_accessible_name("2 of 3 stars")


def test_two_tabs_keep_each_others_stars(player):
    other = Player(player.page.context.new_page())
    player.page.goto("/levels/1")
    other.page.goto("/levels/2")
    win(player)
    player.use("Levels")
    win(other)
    expect(player.page.locator("#stars-won")).to_have_text("6")


def test_kept_progress_counts_and_damaged_entries_do_not(player):
    store(player, KEPT_PROGRESS | {"lightchase:1:level:3": "{", "lightchase:1:level:4": "99"})
    player.page.goto("/levels")
    expect(player.page.locator("#stars-won")).to_have_text("4")


def test_blocked_storage_does_not_stop_play(player):
    player.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw Error('no'); }})"
    )
    player.page.goto("/levels/1")
    win(player)
    player.use("Levels")
    expect(player.page.locator("#stars-won")).to_have_text("0")


def test_opening_a_won_link_earns_nothing(player, new_player):
    player.page.goto("/levels/1")
    win(player)
    friend = new_player()
    friend.page.goto(player.page.url)
    friend.use("Levels")
    expect(stars_of(friend, 1)).to_have_accessible_name("0 of 3 stars")


@pytest.mark.parametrize(
    ("zone", "day", "before", "after"),
    [
        ("Pacific/Auckland", "2027-03-11", "", "1-day streak"),
        ("America/Lima", "2027-03-10", "· 2-day streak", "3-day streak"),
    ],
)
def test_the_daily_puzzle_follows_the_local_date(new_player, base_url, zone, day, before, after):
    player = new_player(timezone_id=zone, permissions=["clipboard-read", "clipboard-write"])
    player.page.clock.set_fixed_time(datetime(2027, 3, 10, 18, tzinfo=UTC))
    store(player, KEPT_PROGRESS)
    player.page.goto("/daily", wait_until="commit")
    expect(player.page.get_by_role("heading", level=1)).to_contain_text(f"{day[-2:]} Mar 2027")
    player.page.wait_for_load_state()
    expect(player.page.locator("#streak")).to_have_text(before)
    par = solve(player.board()).count
    win(player)
    expect(player.page.locator("#streak")).to_contain_text(after)
    player.use("Share result")
    expect(player.page.get_by_text("Copied.")).to_be_visible()
    assert player.clipboard() == f"Lightchase {day}: {par} moves, par {par} ★★★ {base_url}/daily/{day}"
