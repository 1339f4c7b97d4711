"""Someone stuck in another game, which they know only through what it shows. They slip at each step."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE

TIMES = {"": 1, "twice": 2}


class OtherGame:
    def __init__(self, states, start, buttons, stops=False):
        self.states, self.shown, self._buttons, self._stops = states, list(start), buttons, stops

    def press(self, button, way=1):
        """Says whether anything moved."""
        after = [state + way * self._buttons[button].get(at, 0) for at, state in enumerate(self.shown)]
        if self._stops and not all(0 <= state < self.states for state in after):
            return False
        self.shown = [state % self.states for state in after]
        return True


def compass():
    return OtherGame(6, [2, 4, 3], [{0: 1, 1: -2}, {0: 1, 2: 1}, {1: -2, 2: 1}]), lambda shown: not any(shown)


def cubes():
    buttons = [[0, 2], [0, 1, 2], [0, 2, 4], [2, 3, 4], [2, 4]]
    game = OtherGame(4, [3, 0, 2, 1, 2], [dict.fromkeys(lights, 1) for lights in buttons])
    return game, lambda shown: len(set(shown)) == 1


def light_box():
    random = Random(1)
    game = OtherGame(2, [1] * 25, [dict.fromkeys(random.sample(range(25), 5), 1) for _ in range(8)])
    for button in (0, 3, 4, 7):
        game.press(button)
    return game, all


def lock():
    buttons = [{0: 1, 3: 1}, {1: 1, 0: -1, 4: 1}, {2: 1, 5: -1}, {3: 1, 1: -1}, {4: 1, 2: 1}, {5: 1}]
    game = OtherGame(7, [3] * 6, buttons, stops=True)
    for plate, way in [(0, 1), (0, 1), (1, 1), (2, -1), (2, -1), (3, -1), (4, 1), (5, -1), (1, -1), (3, -1)]:
        game.press(plate, way)
    return game, lambda shown: set(shown) == {3}


@pytest.fixture
def player(new_player):
    player = new_player(**PHONE)
    player.page.add_init_script("addEventListener('click', () => (localStorage.taps += '.'))")
    return player


def taps_of(player):
    return player.page.evaluate("() => localStorage.taps").count(".")


def look_up(player, words, name):
    player.page.goto("/puzzles")
    player.page.get_by_label("Search for your game").fill(words)
    expect(player.page.get_by_role("heading", name="Merlin")).to_be_hidden()
    player.page.get_by_role("heading", name=name).click()
    expect(player.page.get_by_role("heading", level=1)).to_have_text(name)
    player.settle()


def copy(player, position, miss_one=False):
    """Sets the lights that differ."""
    lights = player.page.locator("#board .cell[id]")
    wrong = [at for at, state in enumerate(player.shown()) if state != position[at]]
    for at in wrong[miss_one:]:
        places = lights.nth(at).get_by_role("button")
        (places.nth(position[at]) if places.count() else lights.nth(at)).tap()
    player.settle()
    player.look_again()


def mend(player, position, next_position):
    wrong = [at for at, state in enumerate(player.shown()) if state != position[at]]
    copy(player, position)
    kept = player.page.locator("[name=keep]")
    if any(position[at] != next_position[at] for at in wrong) and kept.count():
        player.use(kept.last.inner_text())


def heading(player):
    expect(player.status).to_be_in_viewport(ratio=0.9)
    assert player.page.locator(":is(a, button, select, summary):not(#puzzle *):visible").count() <= 16
    return player.status.locator("strong").inner_text()


def asked_for(player):
    """The button that the page names, which way, and how often."""
    name, way, times = re.search(r" ([A-H1-9])\b ?(left|right)?(?:, (twice|\d))?", heading(player)).groups("")
    return (
        ord(name) - ord("A" if name.isalpha() else "1"),
        -1 if way == "right" else 1,
        int(TIMES.get(times, times)),
    )


def wire_by_copying(player, game, slip_at=None):
    """Gives what the game showed after each press."""
    seen = []
    while "once in your game" in heading(player):
        game.press(asked_for(player)[0])
        copy(player, game.shown, miss_one=len(seen) == slip_at)
        seen.append(game.shown)
        player.use("Next")
    return seen


def tell_links(player, game, plate):
    before = game.shown
    way = next(way for way in (1, -1) if game.press(plate, way))
    for other, (old, new) in enumerate(zip(before, game.shown, strict=True)):
        link = player.control(f"Plate {other + 1}, {'same' if new - old == way else 'opposite'}")
        if other != plate and old != new and link.get_attribute("aria-pressed") == "false":
            link.tap()
            player.settle()
    game.press(plate, -way)
    player.look_again()


def follow(player, game, steps=100):
    for _ in range(steps):
        if heading(player) == "Solved":
            return
        button, way, times = asked_for(player)
        assert all(game.press(button, way) for _ in range(times))
        player.page.get_by_role("button", name="Done").last.tap()
        player.settle()
        player.look_again()


def stray_and_mend(player, game):
    follow(player, game, 1)
    assert game.press(1) or game.press(1, -1)
    player.use("My game looks different")
    copy(player, game.shown)
    player.use("Next")


@pytest.mark.parametrize(
    ("make", "words", "name"),
    [(compass, "hsr", "Compass"), (cubes, "genshin", "Turning cubes"), (light_box, "osrs", "Light box")],
)
def test_a_game_is_copied_press_by_press(player, make, words, name):
    game, is_won = make()
    look_up(player, words, name)
    copy(player, first := game.shown, miss_one=True)
    player.use("Next")
    seen = wire_by_copying(player, game, slip_at=1)
    player.use("1 Position")
    mend(player, first, seen[0])
    player.use("Next")
    for _ in seen[2:]:
        player.use("Back")
    player.reload()
    mend(player, seen[1], seen[2])
    player.use("3 Answer")
    stray_and_mend(player, game)
    follow(player, game)
    assert is_won(game.shown)


def test_a_lock_is_told_link_by_link(player):
    game, is_won = lock()
    look_up(player, "gothic", "Lock")
    copy(player, game.shown, miss_one=True)
    player.use("Next", "Back")
    copy(player, game.shown)
    for plate in range(6):
        player.use("Next")
        assert asked_for(player)[0] == plate
        if plate == 0:
            player.use("Plate 4, opposite")
        if plate != 4:
            tell_links(player, game, plate)
    player.use("Back")
    tell_links(player, game, 4)
    player.use("3 Answer")
    stray_and_mend(player, game)
    follow(player, game)
    assert is_won(game.shown)


@pytest.mark.sweep
def test_a_slip_that_makes_it_impossible_is_pointed_to(player):
    game, is_won = light_box()
    look_up(player, "osrs", "Light box")
    copy(player, game.shown)
    player.use("Next")
    wire_by_copying(player, game, slip_at=7)
    player.sees("Impossible")
    player.page.get_by_role("combobox").select_option("b8")
    player.settle()
    copy(player, game.shown)
    player.use("Next")
    wire_by_copying(player, game)
    follow(player, game)
    assert is_won(game.shown)


@pytest.mark.sweep
def test_a_compass_and_a_lock_take_few_taps(player):
    game, _ = compass()
    look_up(player, "hsr", "Compass")
    copy(player, game.shown)
    player.use("Next")
    wire_by_copying(player, game)
    player.sees("Step 1 of")
    assert taps_of(player) == 14
    game, _ = lock()
    look_up(player, "gothic", "Lock")
    copy(player, game.shown)
    for plate in range(6):
        player.use("Next")
        tell_links(player, game, plate)
    player.use("Next")
    player.sees("Step 1 of")
    assert taps_of(player) == 14 + 19
