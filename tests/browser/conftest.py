import pytest
from filelock import FileLock

from tests import chromium
from tests.browser.player import Player
from tests.servers import running


@pytest.fixture(scope="session")
def base_url():
    with running() as (address, _):
        yield address


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, browser_type, tmp_path_factory):
    with FileLock(tmp_path_factory.getbasetemp().parent / "browser.lock"):  # One worker installs it.
        executable = chromium.executable(browser_type)
    return browser_type_launch_args | {
        "executable_path": executable,
        "args": ["--disable-gpu"],  # Emulating one is slower than drawing without.
        # Keep the limit on history writes that real browsers have.
        "ignore_default_args": ["--disable-ipc-flooding-protection"],
    }


@pytest.fixture
def new_player(new_context):
    """Opens a browser of its own. A console error in any of them fails the test."""
    players = []

    def open_browser(**options):
        players.append(Player(new_context(**{"reduced_motion": "reduce"} | options).new_page()))
        players[-1].page.set_default_timeout(15_000)
        return players[-1]

    yield open_browser
    assert [error for player in players for error in player.unexpected_errors()] == []


@pytest.fixture
def player(new_player):
    return new_player(permissions=["clipboard-read", "clipboard-write"])
