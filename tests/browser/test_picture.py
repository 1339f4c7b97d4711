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
HAS_RINGS = """() => {
    const canvas = document.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffffd44f).length > 1000;
}"""


def png(image=None):
    return pictures.encoded(image or pictures.plain(PAR_8))


def choose(player, data, kind="image/png"):
    file = {"name": "board", "mimeType": kind, "buffer": data}
    player.page.get_by_label("Screenshot").set_input_files(file)


@pytest.mark.parametrize(("way", "path"), [("paste", "/puzzles"), ("drop", "/solver")])
def test_a_picture_is_read_with_no_further_step(player, way, path):
    player.page.goto(path)
    player.settle()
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
    player.page.wait_for_function(HAS_RINGS)
    assert "?" not in player.page.url


@pytest.mark.sweep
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
    with player.page.expect_response("**/picture"):
        player.page.mouse.up()
    for _ in range(3):
        corners[1].press("Shift+ArrowLeft")
    player.page.get_by_label("Columns").fill("4")
    player.page.keyboard.press("Enter")
    expect(player.page.locator("button.cell")).to_have_count(20)
    assert player.board() == parse("0110/0010/0001/1000/0110")
    player.use("Swap lit and off")
    box = player.page.locator("canvas").bounding_box()
    player.page.locator("canvas").tap(position={"x": box["width"] * 0.4, "y": box["height"] / 2})
    expect(player.cell(2, 1)).to_have_attribute("data-state", "0")
    with player.page.expect_response("**/picture"):
        corners[1].press("ArrowLeft")
    player.page.reload()
    expect(player.page.locator("canvas")).to_be_visible()
    player.settle()
    assert player.board() == parse("1001/1101/1010/0111/1001")


def test_a_picture_goes_with_its_board_and_comes_back_with_it(player):
    player.page.goto("/solver")
    choose(player, png(), "application/octet-stream")
    player.sees("8 presses")
    player.use("Undo")
    expect(player.page.locator("canvas")).to_be_hidden()
    player.use("Redo")
    expect(player.page.locator("canvas")).to_be_visible()
    tab = player.page.context.new_page()
    tab.goto(player.page.url)
    expect(tab.get_by_text("The picture is not in this tab")).to_be_visible()


def test_three_colours_are_found_and_put_in_order(player):
    player.page.goto("/solver")
    choose(player, png(pictures.plain("0120/2101/1022/0211", ("#334", "#fc4", "#e44"))))
    expect(player.page.locator("#picture-message")).to_contain_text("guess")
    before = player.shown()
    player.page.get_by_role("button", name="is state 1").click()
    player.settle()
    assert (len(before), player.shown()) == (16, bytes((0, 2, 1)[state] for state in before))


@pytest.mark.parametrize(
    ("data", "kind", "said"),
    [
        (png(Image.new("RGB", (300, 200), "teal")), "image/png", "No board"),
        (b"<svg/>", "image/svg+xml", "cannot be opened"),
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
    player.page.goto("/puzzles")
    choose(player, png())
    player.control("Read the picture").click()
    player.sees("8 presses")
