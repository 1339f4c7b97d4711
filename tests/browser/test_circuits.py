from urllib.parse import quote

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from solver import Circuit
from tests.browser.player import PHONE
from tests.web.helpers import CUBES
from webapp.catalogue.gallery import GALLERY


def tap(player, *lights):
    for light in lights:
        player.page.get_by_role("button", name=f"Light {light + 1},").first.click()
    player.settle()


def open_from_gallery(player, key, action):
    player.page.goto("/puzzles")
    player.page.locator(f"li[id='{key}']").get_by_role("link", name=action).click()
    player.settle()


def test_every_gallery_entry_is_won_by_the_overlay_in_par(player):
    for key, entry in GALLERY.items():
        open_from_gallery(player, key, "Play one")
        assert key == "shroud" or entry.name in player.page.title()
        par = int(player.page.locator("#par").inner_text())
        player.use("Solution")
        player.page.locator("button[data-mark=press]").evaluate_all(
            "all => all.flatMap((c) => Array(Number(c.dataset.times ?? 1)).fill(c)).forEach((c) => c.click())"
        )
        player.sees(f"Par is {par}")


def test_the_five_cubes_are_wired_by_tapping_what_each_moves(new_player):
    player = new_player(**PHONE)
    open_from_gallery(player, "row-of-cubes", "Solve mine")
    for number, button in enumerate(CUBES.buttons):
        player.sees(f"{5 - number} button")
        tap(player, *button)
        player.use("Next button" if number < 4 else "Done")
    tap(player, *(light for light, state in enumerate(CUBES.start) for _ in range(state)))
    player.sees("6 presses")
    expect(player.page.locator("#board-text")).to_have_text(str(CUBES))


def test_the_five_cubes_are_wired_by_copying_the_game(new_player):
    player = new_player(**PHONE)
    player.page.goto("/solver")
    player.page.get_by_text("Wire your own").click()
    player.use("Start a circuit")
    player.page.get_by_label("States").fill("4")
    player.page.keyboard.press("Enter")
    player.use("Lights")
    before = CUBES.press(
        *[0, 1, 2, 3, 4] * 3
    )  # Pressing each once more, to see what it does, gives the start.
    tap(player, *(light for light, state in enumerate(before.start) for _ in range(state)))
    player.use("Wiring", "Copy my game")
    for number, button in enumerate(CUBES.buttons):
        tap(player, *button)
        player.use("Next button" if number < 4 else "Done")
    player.sees("6 presses")
    expect(player.page.locator("#board-text")).to_have_text(str(CUBES))


def test_an_impossible_circuit_shows_its_witness_and_is_repaired(player):
    circuit = Circuit(start=[0, 0, 0], states=3, goal=[2, 2, 1], buttons=[[1, 2], [0, 1]])
    player.page.goto(f"/play?board={quote(str(circuit))}")
    player.sees("Impossible")
    expect(player.page.locator("[data-mark=witness]")).to_have_count(3)
    player.use("Make it solvable")
    expect(player.page.locator("[data-repaired]")).to_have_count(1)
    player.use("Solution", "Play it for me")
    player.sees("Solved")


def test_a_circuit_is_played_without_javascript_and_its_locked_light_is_no_button(new_player):
    player = new_player(java_script_enabled=False)
    player.page.goto(f"/play?board={quote(str(Circuit(start=[1, 0, 1], buttons=[[0, 1], [], [1, 2]])))}")
    expect(player.page.get_by_role("img", name="Light 2, off, locked")).to_be_visible()
    for moves, name in enumerate(["Light 1, on", "Light 3, on"], 1):
        player.control(name).click()
        player.has_moved(moves)
    player.sees("Solved")


@pytest.mark.parametrize(("scheme", "screen"), [("light", {}), ("dark", PHONE)], ids=["desktop", "phone"])
def test_axe_reports_nothing_and_nothing_overflows(new_player, scheme, screen):
    player = new_player(color_scheme=scheme, **screen)
    pages = {
        "/puzzles": [],
        "/new?game=compass": ["Solution"],
        "/new?game=cube": ["Hint"],
        "/new?game=merlin": [],
        "/solver?kind=light-box": ["Row 1, column 1, off"],
        "/solver?kind=ring-of-seven": ["Follow the answer", "Light 1, off, press"],
    }
    for path, controls in pages.items():
        player.page.goto(path)
        player.use(*controls)
        results = Axe().run(player.page)
        assert results.violations_count == 0, results.generate_report()
        width = player.page.evaluate("() => document.documentElement.scrollWidth")
        assert width <= player.page.viewport_size["width"], path
