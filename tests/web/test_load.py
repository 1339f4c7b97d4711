import mimetypes
import socket
from contextlib import ExitStack
from random import Random
from urllib.request import urlopen

import pytest

from tests import oracles
from tests.servers import running
from tests.web.helpers import address, draft_in, game_of, here, play, post, start
from webapp import link, turns
from webapp.pages.common import MAX_COSTLY
from webapp.play import help


@pytest.fixture
def full_lanes(monkeypatch):
    monkeypatch.setattr(turns, "MAX_WAIT_SECONDS", 0)
    for name in ("QUICK", "SLOW"):
        monkeypatch.setattr(turns, name, turns.Lane(2))
        getattr(turns, name).enter()


@pytest.mark.sweep
def test_500_idle_connections_do_not_stall_the_server():
    with running() as (server, _), ExitStack() as connections:
        host, port = server.removeprefix("http://").split(":")
        for _ in range(500):
            connections.enter_context(socket.create_connection((host, port)))
        with urlopen(f"{server}/health", timeout=30) as health:
            assert health.read() == b"ok\n"


@pytest.mark.usefixtures("full_lanes")
def test_a_press_needs_no_turn_and_costly_work_is_told_to_come_back(client):
    game = game_of(oracles.solvable_board(Random(17), 39, 39))
    assert post(client, address(game), [("cell", "r1c1")]).status_code == 200
    assert client.get("/health").status_code == 200
    refused = post(client, address(game), [("do", "solution")])
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
    assert client.get(address(game)).headers["Refresh"] == "2"
    turns.QUICK.leave()
    assert client.get(address(start())).status_code == 200
    assert client.get(address(game)).status_code == 503
    turns.SLOW.leave()
    assert [post(client, address(game), [("do", "solution")]).status_code for _ in range(2)] == [200, 200]


def test_one_batch_lists_solutions_only_a_few_times_and_keeps_every_press(client):
    game = play(game_of(oracles.solvable_board(Random(0), 41, 64)), "solution")
    cells = Random(0).sample(oracles.pressable(game.position), 50)
    batch = [
        action for row, column in cells for action in [("cell", f"r{row + 1}c{column + 1}"), ("do", "next")]
    ]
    help._every_solution.cache_clear()
    cold = post(client, address(game), batch).text
    after = link.decode(here(cold).removeprefix("/p/"))
    assert after.position == oracles.after(game.position, cells)
    assert 1 < help._every_solution.cache_info().misses <= MAX_COSTLY + 1
    assert post(client, address(game), batch).text == cold


def test_the_editor_bounds_a_batch_and_keeps_every_tap(client):
    batch = [("text", "10/01"), *[("read", "")] * 50, ("cell", "r1c2")]
    reply = post(client, f"/solver/{link.encode(start())}", batch).text
    assert "too much at once" in reply
    assert draft_in(reply).puzzle.position == bytes([1, 1, 0, 1])


def test_scripts_have_their_type_whatever_the_machine_says(client, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    for name, expected in {"js/play.js": "text/javascript", "css/style.css": "text/css"}.items():
        with client.get(f"/static/{name}") as response:
            assert response.mimetype == expected
