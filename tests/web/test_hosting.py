import gzip
import re
from pathlib import Path
from random import Random
from urllib.parse import quote
from urllib.request import Request, urlopen

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import oracles
from tests.servers import running
from tests.web.helpers import HTMX, IMPOSSIBLE, address, here, play, post, start
from webapp import create_app, link

ROOT = Path(__file__).parents[2]
MARKUP = "\"'><zz9>"
TOKENS = [
    link.encode(game) for game in (start(), start(IMPOSSIBLE), play(start("12/_0", states=3), "solution"))
]
PAGES = [
    "/",
    "/solver",
    "/learn",
    "/levels",
    "/daily",
    "/nowhere",
    "/new?width=0",
    f"/share?game={TOKENS[0]}",
]
FIELDS = (
    "board goal pattern wrap states on size game like width height difficulty par was tool position solution"
)
FIELDS += " cell do preset text"
WORDS = "0 1 2 3 9 21 64 -1 1e3 ² 5x5 r1c1 r0c0 r99c1 either lines same ring par hard holes"
WORDS += " repair hint chase XO/OO"

values = st.sampled_from([*WORDS.split(), *TOKENS, "", "9" * 5000, MARKUP, f"X{MARKUP}/1"]) | st.text(
    max_size=12
)
fields = st.lists(st.tuples(st.sampled_from([*FIELDS.split(), MARKUP]), values), max_size=5)
routes = st.sampled_from(sorted({rule.rule for rule in create_app().url_map.iter_rules()}))
fuzzed_client = create_app().test_client()


@settings(max_examples=800)
@given(routes, st.sampled_from(TOKENS) | values, fields, fields, st.sampled_from([None, {}, HTMX]))
def test_no_request_crashes_or_is_echoed_as_markup(route, part, query, body, post_headers):
    path = re.sub(r"<[^>]+>", quote(part, safe=""), route)
    path += "?" + "&".join(f"{quote(name)}={quote(value)}" for name, value in query)
    response = (
        fuzzed_client.get(path) if post_headers is None else post(fuzzed_client, path, body, post_headers)
    )
    with response:
        assert response.status_code < 500
        assert response.mimetype != "text/html" or "<zz9" not in response.text
        assert not any("<zz9" in value for value in response.headers.values())


@pytest.mark.parametrize("path", PAGES)
def test_pages_have_the_policy_and_nothing_inline(client, path):
    response = client.get(path, follow_redirects=True)
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert "Set-Cookie" not in response.headers
    assert not re.search(r"<style|<script(?![^>]* src=)| style=| on[a-z]+=", response.text)


def test_static_files_are_cached_under_their_version_alone(client):
    stylesheet = re.search(r'href="(/static/style.css\?v=\w+)"', client.get("/levels").text)[1]
    with client.get(stylesheet) as current, client.get(stylesheet + "0") as other:
        assert "immutable" in current.headers["Cache-Control"]
        assert other.headers["Cache-Control"] == "no-cache"


def test_the_first_load_is_within_50_kb(client):
    page = client.get("/", follow_redirects=True)
    total = len(gzip.compress(page.data))
    for path in re.findall(r'"(/static/[^"]+)"', page.text):
        with client.get(path) as response:
            total += len(gzip.compress(response.data))
    assert 20_000 < total <= 50_000


def test_a_crash_is_logged_and_not_shown(caplog):
    app = create_app()
    app.add_url_rule("/crash", view_func=lambda: 1 / 0)
    response = app.test_client().get("/crash")
    assert response.status_code == 500
    assert "ZeroDivisionError" not in response.text
    assert "ZeroDivisionError" in caplog.text


def test_batches_and_requests_have_limits(client):
    assert post(client, address(start()), [("do", "undo")] * 100).status_code == 200
    assert "at most 100 actions" in post(client, address(start()), [("do", "undo")] * 101).text
    assert post(client, f"/solver/{TOKENS[0]}", [("text", "1" * 300_000)], {}).status_code == 413


def test_shared_links_carry_the_public_address(monkeypatch):
    monkeypatch.setenv("LIGHTCHASE_PUBLIC_URL", "https://lights.example/")
    page = create_app().test_client().get(address(start())).text
    assert 'content="https://lights.example/picture/' in page
    assert f'value="https://lights.example{address(start())}"' in page


def test_one_game_can_alternate_between_two_processes():
    cells = Random(0).choices(oracles.pressable(start().position), k=20)
    with running() as (one, _), running() as (other, _):
        path = address(play(start(), "solution"))
        for (row, column), server in zip(cells, [one, other] * 10, strict=True):
            with urlopen(Request(server + path, f"cell=r{row + 1}c{column + 1}".encode(), HTMX)) as reply:
                path = here(reply.read().decode())
        with urlopen(one + "/health") as health:
            assert health.read() == b"ok\n"
    game = link.decode(path.removeprefix("/p/"))
    assert (game.moves, game.position) == (20, oracles.after(start().position, cells))
