from base64 import b64encode

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from solver import parse, solve
from tests import pictures
from tests.browser.player import PHONE
from tests.web.helpers import PAR_8

BOARD = parse(PAR_8)


def png(image=None):
    return pictures.encoded(image or pictures.plain(PAR_8))


def choose(player, data, kind="image/png"):
    file = {"name": "board", "mimeType": kind, "buffer": data}
    player.page.get_by_label("Choose a picture").set_input_files(file)


def ring_pixels(player):
    return player.page.locator("canvas").evaluate(
        """(canvas) => {
            const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
            return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffffd44f).length;
        }"""
    )


@pytest.mark.parametrize("way", ["paste", "drop"])
def test_a_picture_is_read_with_no_further_step(player, way):
    player.page.goto("/solver")
    player.page.evaluate(
        """([way, text]) => {
            const data = new DataTransfer();
            const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
            data.items.add(new File([bytes], "board", { type: "image/png" }));
            const init = { clipboardData: data, dataTransfer: data, bubbles: true };
            document.body.dispatchEvent(new (way === "paste" ? ClipboardEvent : DragEvent)(way, init));
        }""",
        [way, b64encode(png()).decode()],
    )
    player.sees("8 presses")
    assert (player.board(), set(player.marked())) == (BOARD, set(solve(BOARD).presses))
    assert ring_pixels(player) > 1000
    assert "?" not in player.page.url


def test_a_large_picture_is_scaled_down_and_a_reading_is_mended(new_player):
    player = new_player(**PHONE)
    player.page.goto("/solver")
    player.page.evaluate(
        """() => {
            const real = fetch;
            fetch = async (address, request) => {
                window.sent = await createImageBitmap(request.body.get("picture"));
                return real(address, request);
            };
        }"""
    )
    choose(player, png(pictures.plain(PAR_8, pitch=500, margin=300)))
    player.sees("8 presses")
    assert player.page.evaluate("() => sent.width") <= 1400
    results = Axe().run(player.page)
    assert results.violations_count == 0, results.generate_report()

    corners = [player.page.get_by_role("button", name=f"{name} right corner") for name in ("Top", "Bottom")]
    left = player.page.get_by_role("button", name="Top left corner").bounding_box()
    box = corners[0].bounding_box()
    player.page.mouse.move(box["x"] + 20, box["y"] + 20)
    player.page.mouse.down()
    player.page.mouse.move(box["x"] + 20 - (box["x"] - left["x"]) / 5, box["y"] + 20, steps=3)
    with player.page.expect_response("**/picture?*"):
        player.page.mouse.up()
    for _ in range(3):
        corners[1].press("Shift+ArrowLeft")
    player.page.get_by_label("Columns").fill("4")
    player.page.keyboard.press("Enter")
    expect(player.page.locator("button.cell")).to_have_count(20)
    assert player.board() == parse("0110/0010/0001/1000/0110")
    player.use("Swap lit and off")
    player.page.locator("canvas").tap(
        position={"x": player.page.locator("canvas").bounding_box()["width"] * 0.4, "y": 150}
    )
    expect(player.cell(2, 1)).to_have_attribute("data-state", "0")
    assert player.board() == parse("1001/1101/1010/0111/1001")


@pytest.mark.parametrize(
    ("data", "kind", "said"),
    [
        (png(Image.new("RGB", (300, 200), "teal")), "image/png", "No board"),
        (b"<svg/>", "image/svg+xml", "PNG, JPEG"),
    ],
    ids=["no board", "another type"],
)
def test_the_board_stays_when_a_picture_gives_none(player, data, kind, said):
    player.page.goto("/solver")
    player.press((2, 2))
    choose(player, data, kind)
    expect(player.page.locator("#picture-message")).to_contain_text(said)
    assert player.board().cells.count(1) == 1


def test_without_javascript_an_upload_gives_the_board(new_player):
    player = new_player(java_script_enabled=False)
    player.page.goto("/solver")
    player.page.get_by_text("Read a picture").click()
    choose(player, png())
    player.control("Read the picture").click()
    player.sees("8 presses")
