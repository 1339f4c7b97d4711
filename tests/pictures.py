"""Seeded pictures of boards, in many styles. They share no code with the reader."""

import colorsys
import random
from dataclasses import dataclass
from io import BytesIO
from itertools import product

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

WORDS = [
    "Lights Out",
    "Moves: 12",
    "New game",
    "Level 3",
    "Reset",
    "Hint",
    "Undo",
    "Time 0:42",
    "Best 7",
    "?",
]
FINE = 2  # Everything is drawn this much larger and scaled down, to smooth its edges.


@dataclass
class Picture:
    data: bytes
    grid: np.ndarray
    corners: list
    states: int
    style: str

    @property
    def file(self):
        return BytesIO(self.data)

    @property
    def size(self):
        return self.grid.shape[::-1]

    def is_read_as(self, board):
        """Whether the size and every cell agree, whichever look is called which state."""
        if board.grid.shape != self.grid.shape:
            return False
        pairs = set(zip(self.grid.flat, board.grid.flat, strict=True))
        return len(pairs) == len(set(self.grid.flat)) == len(set(board.grid.flat))


def encoded(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **{"compress_level": 1} | options)
    return file.getvalue()


def plain(rows, colours=("#334", "#fc4"), ground="#112", pitch=40, margin=30, mode="RGB"):
    """An image of square cells with gaps. Rows are joined by "/", and "_" is a hole."""
    rows = rows.split("/")
    image = Image.new(mode, (len(rows[0]) * pitch + 2 * margin, len(rows) * pitch + 2 * margin), ground)
    for y, row in enumerate(rows):
        for x, state in enumerate(row):
            left, top, gap = margin + x * pitch, margin + y * pitch, pitch // 12
            if state != "_":
                box = left + gap, top + gap, left + pitch - gap - 1, top + pitch - gap - 1
                ImageDraw.Draw(image).rectangle(box, colours[int(state)])
    return image


def generated(seed, states=2, canvas=None):
    """A board in a random style, with what stands round one in a game."""
    rng = random.Random(seed)
    canvas = canvas or rng.choice([(390, 844), (900, 560), (640, 640), (800, 600), (500, 700), (1000, 560)])
    columns = rng.choice([3, 4, 5, 5, 5, 6, 7, rng.randint(8, 12), rng.randint(8, 20)])
    rows = columns if rng.random() < 0.7 else min(max(columns + rng.choice([-3, -2, -1, 1, 2, 3]), 3), 20)
    share = rng.uniform(0.15, 0.7)
    cells = [rng.randrange(1, states) if rng.random() < share else 0 for _ in range(columns * rows - states)]
    grid = np.reshape(rng.sample([*cells, *range(states)], columns * rows), (rows, columns))

    width, height = np.multiply(canvas, FINE).tolist()
    aspect = 1 if rng.random() < 0.8 else rng.uniform(0.65, 1.6)
    room = min(0.9 * width / (columns * aspect), 0.76 * height / rows)
    pitch = np.array([aspect, 1]) * max(room * rng.uniform(0.5, 1), min(room, 18 * FINE))
    spans = pitch * (columns, rows)
    left = (width - spans[0]) * rng.uniform(0.25, 0.75)
    top = (height - spans[1]) * rng.uniform(0.45, 0.6)
    box = left, top, left + spans[0], top + spans[1]

    light = rng.random() < 0.45
    image = Image.new("RGB", (width, height), _colour(rng, (0, 0.12), (0.88, 1)) if light else _dark(rng))
    _surround(rng, image, box, light)
    style = _board(rng, image, grid, box, states, light)
    if rng.random() < 0.3:
        _pointer(image, rng.uniform(box[0], box[2]), rng.uniform(box[1], box[3]), min(pitch) / 3)
    image = image.reduce(FINE)
    corners = np.array(box)[[[0, 1], [2, 1], [2, 3], [0, 3]]] / FINE
    if rng.random() < 0.2:
        image, corners = _photographed(rng, image, corners)
        style += ", photo"
    data = encoded(image, "JPEG", quality=rng.randint(40, 90)) if rng.random() < 0.4 else encoded(image)
    return Picture(data, grid, corners.tolist(), states, style)


def boardless(seed):
    """A window with text, buttons and blots, and no board."""
    rng = random.Random(seed)
    light = rng.random() < 0.5
    image = Image.new("RGB", (1400, 1100), "white" if light else _dark(rng))
    _surround(rng, image, (300, 300, 1000, 800), light)
    draw = ImageDraw.Draw(image)
    for line in range(rng.choice([0, 4, 10])):
        _text(draw, (650, 330 + 46 * line), " ".join(rng.choices(WORDS, k=5)), 30, "grey")
    for _ in range(rng.choice([0, 3, 12])):
        x, y, radius = rng.uniform(300, 1000), rng.uniform(300, 800), rng.uniform(10, 120)
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), _colour(rng, (0, 1), (0, 1)))
    return BytesIO(encoded(image.reduce(FINE)))


def listing(seed):
    """A phone's screen whose rows repeat, and are no board: a chat, a list to tick, settings or a table."""
    rng = random.Random(seed)
    kind = ["chat", "list", "settings", "table", "code"][seed % 5]
    light = rng.random() < 0.6
    image = Image.new("RGB", (780, 1500), "white" if light else _dark(rng))
    draw, ink, accent = ImageDraw.Draw(image), "#222" if light else "#ddd", _colour(rng, (0.5, 1), (0.6, 1))
    faint, size = _apart(image.getpixel((0, 0)), 30), rng.randint(24, 40)
    font, pitch = ImageFont.load_default(size), size * (1.4 if kind == "code" else rng.uniform(1.8, 3.2))
    draw.rectangle((0, 0, 780, 110), accent)
    ruled, columns, ticked = rng.random() < 0.6, rng.randint(3, 5), rng.random() < 0.6
    for row in range(rng.randint(6, int(1300 / pitch))):
        top, words = 150 + row * pitch, " ".join(rng.choices(WORDS, k=rng.randint(1, 3)))
        middle, left = top + pitch / 2, 110
        if kind == "chat":
            wide, mine = font.getlength(words) + 40, rng.random() < 0.5
            left = 770 - wide if mine else 50
            bubble = left - 20, top + 6, left - 20 + wide, top + pitch - 6
            draw.rounded_rectangle(bubble, 20, accent if mine else faint)
        elif kind == "code":
            draw.text((20, middle), str(row + 1), "grey", font, "lm")
            left += 2 * size * rng.randrange(3)
        elif ruled or kind == "table":
            draw.line((0, top, 780, top), faint, 2)
        if kind == "list" and ticked:
            draw.rectangle((40, middle - 16, 72, middle + 16), rng.choice([None, accent]), ink, 3)
        elif kind == "settings":
            draw.rounded_rectangle((30, middle - 20, 70, middle + 20), 8, _colour(rng, (0.5, 1), (0.6, 1)))
            draw.rounded_rectangle((670, middle - 18, 750, middle + 18), 18, rng.choice([faint, accent]))
        elif kind == "table":
            for x in np.linspace(0, 780, columns, endpoint=False):
                draw.line((x, top, x, top + pitch), faint, 2 * ruled)
                entry = rng.choice([*WORDS, *map(str, rng.sample(range(3000), 10))])
                draw.text((x + 10, middle), entry, ink, font.font_variant(size=24), "lm")
            continue
        draw.text((left, middle), words, ink, font, "lm")
    return BytesIO(encoded(image.reduce(FINE)))


def keys(seed):
    """A grid that is no board, as its cells all differ: a calendar, a keypad, a keyboard or an album."""
    rng = random.Random(seed)
    kind = ["calendar", "keypad", "keyboard", "album"][seed % 4]
    light = rng.random() < 0.6
    image = Image.new("RGB", (900, 1400), ground := (255, 255, 255) if light else _dark(rng))
    columns, rows = {"calendar": (7, 5), "keyboard": (10, 3)}.get(
        kind, (rng.randint(3, 4), rng.randint(4, 5))
    )
    wide = rng.uniform(640, 860) / columns
    tall, left = wide * rng.uniform(0.8, 1.15), 450 - wide * columns / 2
    _surround(rng, image, (left, 200, 900 - left, 200 + tall * rows), light)
    draw, fill, radius = (
        ImageDraw.Draw(image),
        _apart(ground, rng.choice([0, 25, 50])),
        rng.choice([0, 12, 99]),
    )
    labels = {"keyboard": "QWERTYUIOPASDFGHJKL;ZXCVBNM,.?", "keypad": "789/456x123-0.=+C()%"}.get(
        kind, range(1, 36)
    )
    for label, (row, column) in zip(labels, np.ndindex(rows, columns), strict=False):
        x, y = left + column * wide, 200 + row * tall
        if kind == "album":
            blots = np.random.default_rng(rng.getrandbits(32)).normal(
                _colour(rng, (0, 0.7), (0.2, 1)), 30, (4, 4, 3)
            )
            photo = Image.fromarray(blots.clip(0, 255).astype(np.uint8))
            image.paste(photo.resize((int(wide) - 8, int(tall) - 8)), (int(x), int(y)))
        else:
            draw.rounded_rectangle((x + 4, y + 4, x + wide - 4, y + tall - 4), radius, fill)
            _text(draw, (x + wide / 2, y + tall / 2), str(label), wide / 2.5, _apart(fill, 180))
    return BytesIO(encoded(image.reduce(FINE)))


def honeycomb(seed):
    """Discs or hexagons in staggered rows or columns, which fill a hexagon or a rectangle."""
    rng = random.Random(seed)
    light, reach, states = rng.random() < 0.4, rng.randint(2, 4), rng.choice([2, 2, 3, 6])
    image = Image.new("RGB", (1200, 1400), ground := (245, 245, 245) if light else _dark(rng))
    _surround(rng, image, (150, 250, 1050, 1150), light)
    pitch = rng.uniform(650, 900) / (2 * reach + 1)
    radius, off = pitch * rng.uniform(0.42, 0.5), _apart(ground, rng.randint(15, 50))
    looks = [off] + [_colour(rng, (0.5, 1), (0.7, 1)) for _ in range(states - 1)]
    if rng.random() < 0.4:
        looks = [_apart(off, 90 * state // states) for state in range(states)]
    upright, discs, hexagon, numbered = (rng.random() < share for share in (0.5, 0.5, 0.7, 0.4))
    draw, outline = ImageDraw.Draw(image), rng.choice([None, "grey"])
    for row, column in product(range(-reach, reach + 1), repeat=2):
        if hexagon and abs(row + column) > reach:
            continue
        offset = (column + (row if hexagon else row % 2) / 2) * pitch, row * pitch * 0.866
        x, y = np.add((600, 700), offset[::-1] if upright else offset).tolist()
        state = rng.randrange(states)
        if discs:
            draw.ellipse((x - radius, y - radius, x + radius, y + radius), looks[state], outline, 2)
        else:
            draw.regular_polygon((x, y, radius / 0.866), 6, 0 if upright else 30, looks[state], outline)
        if numbered:
            _text(draw, (x, y), str(state + 1), pitch / 3, _apart(looks[state], 150))
    return BytesIO(encoded(image.reduce(FINE)))


def _colour(rng, saturation, value, hue=None):
    hue = rng.random() if hue is None else hue % 1
    channels = colorsys.hsv_to_rgb(hue, rng.uniform(*saturation), rng.uniform(*value))
    return tuple(round(255 * channel) for channel in channels)


def _dark(rng):
    return _colour(rng, (0, 0.6), (0, 0.25))


def _apart(colour, by):
    """A lighter colour for a dark one, and a darker for a light one."""
    return tuple(min(max(channel + (by if sum(colour) < 384 else -by), 0), 255) for channel in colour)


def _text(draw, middle, text, size, colour):
    draw.text(middle, text, colour, ImageFont.load_default(max(round(size), 6)), anchor="mm")


def _surround(rng, image, box, light):
    """A window frame, a title, rows of buttons and a column of text, each by chance."""
    draw, (left, top, right, bottom) = ImageDraw.Draw(image), box
    ink = "#222" if light else "#ddd"
    if rng.random() < 0.5:
        draw.rectangle((4, 4, image.width - 5, image.height - 5), outline="grey", width=rng.randint(2, 8))
        draw.rectangle((4, 4, image.width - 5, 50), _colour(rng, (0, 0.8), (0.3, 0.9)))
        for x in (30, 70, 110):
            draw.ellipse((x, 14, x + 26, 40), _colour(rng, (0.5, 1), (0.7, 1)))
    if rng.random() < 0.8:
        size = min(top / 3, rng.uniform(30, 90))
        _text(draw, ((left + right) / 2, top - size * rng.uniform(1, 1.4)), rng.choice(WORDS), size, ink)
    count, tall, fill = rng.randint(2, 6), rng.uniform(44, 90), _colour(rng, (0, 0.7), (0.3, 0.8))
    wide, start = (right - left) / count, bottom + rng.uniform(24, 60)
    for row in range(rng.choice([0, 1, 1, 2])):
        for column in range(count):
            x, y = left + column * wide, start + row * (tall + 14)
            draw.rounded_rectangle((x + 6, y, x + wide - 6, y + tall), 8, fill)
            _text(draw, (x + wide / 2, y + tall / 2), rng.choice(WORDS), min(tall / 2.4, wide / 6), ink)
    if image.width - right > 260:
        for line in range(rng.randint(0, 9)):
            _text(draw, ((right + image.width) / 2, top + 20 + 52 * line), rng.choice(WORDS), 32, ink)


def _board(rng, image, grid, box, states, light):
    """Draws the cells, and names their style."""
    rows, columns = grid.shape
    wide, tall = (box[2] - box[0]) / columns, (box[3] - box[1]) / rows
    unit, draw = float(min(wide, tall)), ImageDraw.Draw(image)
    shape = rng.choice(["square", "square", "rounded", "rounded", "round", "ruled", "ruled", "seamless"])
    detail = rng.choice(["plain"] * 5 + ["icons", "numbers", "bevels", "shine", "marks", "symbols"])
    detail = "plain" if detail == "symbols" and (states > 2 or shape == "seamless") else detail
    gap = 0 if shape in ("ruled", "seamless") else max(unit * rng.uniform(0.015, 0.12), 2)
    ground = image.getpixel((int(box[0]) + 2, int(box[1]) + 2))
    if shape != "seamless" and rng.random() < 0.4:
        ground, pad = _apart(ground, rng.randint(10, 70)), rng.uniform(0, 20)
        draw.rounded_rectangle(np.add(box, [-pad, -pad, pad, pad]).tolist(), pad, ground)

    hue = rng.random()
    off = _apart(ground, rng.randint(16, 60)) if rng.random() < 0.7 else _colour(rng, (0, 0.4), (0.3, 0.45))
    off = off if max(abs(np.subtract(off, ground))) > 15 else _apart(ground, 30)
    looks = [off] + [_colour(rng, (0.6, 1), (0.85, 1), hue + n / 3) for n in range(states - 1)]
    if states == 2 and rng.random() < 0.2:
        looks[1] = _apart(off, 150)
    line = rng.choice([_apart(off, 50), (0, 0, 0), (128, 128, 128)])
    line = line if max(abs(np.subtract(off, line))) > 20 else _apart(off, 50)
    outline = line if shape == "ruled" or (gap and rng.random() < 0.3) else None
    radius = {"round": unit / 2 - gap - 1, "rounded": unit * rng.uniform(0.08, 0.25)}.get(shape, 0)
    symbols, stroke = rng.choice([" X", ".O", "01", "-#"]), rng.choice([1, 2, 4])
    shrunk = unit * 0.06 if gap and rng.random() < 0.15 else 0
    glow = Image.new("RGB", image.size)

    for (row, column), state in np.ndenumerate(grid):
        x, y = box[0] + (column + 0.5) * wide, box[1] + (row + 0.5) * tall
        inset = gap + (0 if state else shrunk)
        face = x - wide / 2 + inset, y - tall / 2 + inset, x + wide / 2 - inset, y + tall / 2 - inset
        fill = off if detail == "symbols" else looks[state]
        draw.rounded_rectangle(face, min(radius, unit / 2 - inset - 1), fill, outline, stroke)
        if state:
            ImageDraw.Draw(glow).rectangle(face, tuple(channel // 3 for channel in fill))
        if detail == "icons":
            r = unit / 6
            draw.ellipse((x - r, y - 1.4 * r, x + r, y + 0.6 * r), outline=_apart(fill, 90), width=3)
            draw.rectangle((x - r / 2, y + 0.7 * r, x + r / 2, y + 1.4 * r), _apart(fill, 90))
        elif detail == "numbers":
            _text(draw, (x, y), str(row * columns + column + 1), unit / 3.5, _apart(fill, 120))
        elif detail == "symbols":
            _text(draw, (x, y), symbols[state], unit * 0.6, _apart(fill, 150))
        elif detail == "bevels":
            inner = np.add(face, np.array([1, 1, -1, -1]) * unit / 8).tolist()
            draw.rounded_rectangle(inner, radius / 2, outline=_apart(fill, 40), width=3)
        elif detail == "shine":
            for step in range(1, 9):
                r = unit * (9 - step) / 28
                draw.ellipse((x - r, y - r, x + r, y + r), tuple(min(c + 6 * step, 255) for c in fill))
        elif detail == "marks" and rng.random() < 0.3:
            r = unit / 6
            draw.ellipse((x - r, y - r, x + r, y + r), outline="#2cf", width=round(unit / 18))
    if not light and detail != "symbols" and rng.random() < 0.35:
        blurred = (
            glow.reduce(4).filter(ImageFilter.GaussianBlur(unit / 32)).resize(image.size, Image.BILINEAR)
        )
        image.paste(ImageChops.screen(image, blurred))
        detail += ", glow"
    return f"{shape}, {detail}"


def _pointer(image, x, y, size):
    arrow = np.array([(0, 0), (0, 1), (0.25, 0.8), (0.45, 1.15), (0.55, 1.1), (0.42, 0.72), (0.72, 0.72)])
    ImageDraw.Draw(image).polygon((arrow * min(size, 36) + (x, y)).ravel().tolist(), "white", "black", 2)


def _photographed(rng, image, corners):
    """Turned, tapered, blurred, unevenly lit and noisy."""
    turn, middle = np.radians(rng.uniform(-5, 5)), np.divide(image.size, 2)
    taper = [rng.uniform(-0.1, 0.1) / max(image.size) for _ in range(2)]
    centring = np.array([[1, 0, middle[0]], [0, 1, middle[1]], [0, 0, 1]])
    slant = np.array([[np.cos(turn), -np.sin(turn), 0], [np.sin(turn), np.cos(turn), 0], [*taper, 0.88]])
    to_source = centring @ slant @ np.linalg.inv(centring)
    coefficients = (to_source / to_source[2, 2]).ravel()[:8]
    image = image.transform(image.size, Image.PERSPECTIVE, coefficients, Image.BILINEAR, fillcolor="#543")
    pixels = np.asarray(image.filter(ImageFilter.GaussianBlur(rng.uniform(0.4, 1.2))))
    lighting = np.linspace(rng.uniform(0.75, 1), rng.uniform(0.75, 1), image.width)[:, None]
    noise = np.random.default_rng(rng.getrandbits(32)).normal(0, rng.uniform(1, 5), pixels.shape)
    moved = np.c_[corners, np.ones(4)] @ np.linalg.inv(to_source).T
    return Image.fromarray((pixels * lighting + noise).clip(0, 255).astype(np.uint8)), moved[:, :2] / moved[
        :, 2:
    ]
