"""A game as a PNG, for link previews."""

from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from solver.model.board import HOLE
from webapp.views.scene import Mark, Scene

WIDTH, HEIGHT = 1200, 630

_SCALE = 2  # Drawn large and reduced, as Pillow does not smooth the edges of shapes.
_MARGIN, _PADDING = 45 * _SCALE, 16 * _SCALE
_SIDE = HEIGHT * _SCALE - 2 * _MARGIN
_NIGHT, _FRAME, _FELT, _INK, _MUTED = "#0d1017", "#151a25", "#1f6b50", "#eef2fa", "#a3adc2"
_RING, _WITNESS = "#4fd4ff", "#ff8fa3"
_LAMPS = ("#272d40", "#ffc247", "#6ee7a8", "#ff9ec4", "#b9a5ff", "#ff9a62", "#d9f26b", "#f4f1ea", "#8fb8ff")
_PIECES = ("#f4f3ee", "#171a23")

Box = tuple[float, float, float, float]


def draw_png(scene: Scene, title: str, lines: list[str]) -> bytes:
    """The board with its marks on the left, and the words on the right."""
    image = Image.new("RGB", (WIDTH * _SCALE, HEIGHT * _SCALE), _NIGHT)
    _draw_board(image, scene)
    draw, left = ImageDraw.Draw(image), 650 * _SCALE
    draw.text(
        (left, 250 * _SCALE), title, _INK, ImageFont.load_default(62 * _SCALE), anchor="ls", stroke_width=2
    )
    for number, line in enumerate(lines):
        draw.text((left, (280 + 46 * number) * _SCALE), line, _MUTED, ImageFont.load_default(32 * _SCALE))
    draw.text((left, 585 * _SCALE), "Lightchase", _LAMPS[1], ImageFont.load_default(32 * _SCALE), anchor="ls")
    output = BytesIO()
    image.reduce(_SCALE).save(output, "PNG", compress_level=3)
    return output.getvalue()


def _draw_board(image: Image.Image, scene: Scene) -> None:
    board, pieces, draw = scene.board, scene.puzzle.has_pieces, ImageDraw.Draw(image)
    pitch = (_SIDE - 2 * _PADDING) / max(board.width, board.height)
    left, top = (_MARGIN + (_SIDE - pitch * count) / 2 for count in (board.width, board.height))
    area = (left, top, left + pitch * board.width, top + pitch * board.height)
    draw.rounded_rectangle(_grown(area, _PADDING), 2 * _PADDING, _FELT if pieces else _FRAME)
    font = ImageFont.load_default(pitch * 0.36)
    for cell, state in enumerate(board.cells):
        if state == HOLE:
            continue
        x, y = left + cell % board.width * pitch, top + cell // board.width * pitch
        box = _grown((x, y, x + pitch, y + pitch), -pitch * 0.06)
        if pieces:
            draw.ellipse(_grown(box, -pitch * 0.03), _PIECES[state])
        else:
            draw.rounded_rectangle(box, pitch * 0.17, _LAMPS[state])
        if board.rules.states > 2:
            draw.text(
                (x + pitch / 2, y + pitch / 2), str(state), _NIGHT if state else _MUTED, font, anchor="mm"
            )
        if mark := scene.marks.get(cell):
            _draw_mark(draw, box, pitch, mark, numbered=board.rules.states > 2)


def _draw_mark(draw: ImageDraw.ImageDraw, box: Box, pitch: float, mark: Mark, numbered: bool) -> None:
    line = max(1, round(pitch * 0.06))
    if mark.kind == "witness":
        draw.rounded_rectangle(_grown(box, pitch * 0.04), pitch * 0.2, outline=_WITNESS, width=line)
    else:
        ring = _grown(box, -pitch * 0.15)
        draw.ellipse(_grown(ring, line / 2), outline=_NIGHT, width=2 * line)
        draw.ellipse(ring, outline=_RING, width=line)
    if numbered:
        corner = (box[2] - pitch * 0.14, box[1] + pitch * 0.14)
        font = ImageFont.load_default(pitch * 0.22)
        draw.text(corner, f"x{mark.number}", _INK, font, anchor="mm", stroke_width=line, stroke_fill=_NIGHT)


def _grown(box: Box, by: float) -> Box:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by
