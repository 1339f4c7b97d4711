"""How often the picture reader is right, and what it costs."""

import subprocess
import sys
from collections import Counter
from io import BytesIO
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from PIL import Image
from playwright.sync_api import sync_playwright

from solver import Rules
from solver.reading.picture import HexagonError, NoBoardError, read_picture
from tests import chromium
from tests.benchmarks.measuring import duration, report, solvable
from tests.browser.player import Player
from tests.pictures import boardless, generated, honeycomb, keys, listing, plain
from tests.servers import running

SEEDS = range(100_000, 100_150)  # Tune the reader on other seeds, so that these stay a fair test.
PHONE = 1170, 2532
SCREENS = [
    {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 3, "is_mobile": True},
    {"viewport": {"width": 1280, "height": 800}},
]
OWN_BOARDS = [(3, 3, 2), (4, 4, 2), (5, 5, 2), (7, 4, 2), (9, 9, 2), (12, 12, 2), (5, 5, 3), (6, 6, 4)]
LARGEST = [  # The most pixels that are taken of each kind.
    ("RGBA", "png", 52, {"compress_level": 1}),
    ("P", "gif", 52, {}),
    ("RGB", "jpg", 52, {}),
    ("RGB", "jpg", 52, {"progressive": True}),
    ("RGB", "jpg", 37, {"progressive": True, "subsampling": 0}),
    ("RGBA", "webp", 13, {"lossless": True}),
    ("RGBA", "avif", 13, {"subsampling": "4:4:4", "speed": 10}),
]
PEAK = """
import re, sys, pathlib, solver.reading.picture
solver.reading.picture.read_picture(sys.argv[1])
print(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])
"""


def outcome(file, is_right, **hints):
    try:
        reading = read_picture(file, **hints)
    except HexagonError:
        return "hexagonal"
    except NoBoardError:
        return "no board"
    return f"{'right' if is_right(reading.board) else 'wrong'} and {'sure' if reading.sure else 'unsure'}"


def tally(work, counts):
    report(f"{counts.total()} {work}", ", ".join(f"{count} {name}" for name, count in counts.most_common()))


def picture_accuracy():
    unaided, aided = Counter(), Counter()
    for seed in SEEDS:
        picture = generated(seed, states={8: 3, 9: 4}.get(seed % 10, 2))
        hints = {"size": picture.size, "box": picture.corners}
        unaided[outcome(picture.file, picture.is_read_as)] += 1
        aided[outcome(picture.file, picture.is_read_as, **hints)] += 1
    tally("generated pictures, unaided", unaided)
    tally("generated pictures, given corners and size", aided)
    for draw in (boardless, listing, keys, honeycomb):
        counts = Counter(outcome(draw(seed), lambda _: False) for seed in SEEDS[:20])
        tally(f"pictures with no square board ({draw.__name__})", counts)


def own_screenshots():
    counts = Counter()
    with running() as (server, _), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium.executable(playwright.chromium))
        for screen, scheme in product(SCREENS, ("light", "dark")):
            player = Player(browser.new_page(base_url=server, color_scheme=scheme, **screen))
            for (width, height, states), rings in product(OWN_BOARDS, (False, True)):
                board = solvable(width, height, Rules(states=states))
                player.open(str(board).replace("\n", "/"), states=states)
                if rings:
                    player.use("Solution")
                counts[outcome(BytesIO(player.page.screenshot()), board.__eq__)] += 1
    tally("screenshots of our game, unaided", counts)


def picture_speed():
    seconds = []
    for seed in SEEDS[:20]:
        picture = generated(seed, canvas=PHONE)
        start = process_time()
        outcome(picture.file, picture.is_read_as)
        seconds.append(process_time() - start)
    result = f"median {duration(median(seconds))} of CPU, slowest of {len(seconds)} {duration(max(seconds))}"
    report("A {}x{} screenshot".format(*PHONE), result, max(seconds) < 1)


def picture_memory():
    """The peak of a whole process, since Pillow's memory is not Python's."""
    board = plain("10010/01100/00001/11010")
    with TemporaryDirectory() as folder:
        for mode, suffix, megapixels, options in LARGEST:
            path = Path(folder, f"largest.{suffix}")
            board.convert(mode, palette=Image.Palette.ADAPTIVE).resize((megapixels * 200, 5000), 0).save(
                path, **options
            )
            peak = int(subprocess.check_output([sys.executable, "-c", PEAK, path])) * 1024 / 1e6
            report(f"{megapixels} megapixels, {mode} {suffix} {options}", f"{peak:.0f} MB", peak < 300)


PARTS = [picture_accuracy, own_screenshots, picture_speed, picture_memory]
