"""Read a board from a screenshot or photo. Pillow is imported only when one is read."""

from dataclasses import dataclass

from solver.model.board import Board
from solver.model.errors import BoardError
from solver.model.rules import Rules
from solver.reading.picture.files import PictureFile, contents, is_picture
from solver.reading.picture.hints import Box, Corners, Size, checked_corners, checked_size, checked_states

__all__ = ["NoBoardError", "Seen", "is_picture", "read_picture"]


class NoBoardError(BoardError):
    """The picture could be opened, but shows no grid of cells."""


@dataclass(frozen=True)
class Seen:
    """A board and where it lies, in the upright picture's pixels. Unless `sure`, someone should check it."""

    board: Board
    corners: Corners  # Top left, top right, bottom right, bottom left.
    sure: bool

    @property
    def box(self) -> tuple[int, int, int, int]:
        """The left, top, right and bottom of the upright rectangle round the corners."""
        xs, ys = zip(*self.corners, strict=True)
        return round(min(xs)), round(min(ys)), round(max(xs)), round(max(ys))


def read_picture(
    path_or_file: PictureFile, *, size: Size | None = None, box: Box | Corners | None = None, states: int = 2
) -> Seen:
    """The board in a PNG, JPEG, WebP or GIF picture.

    `size` is (width, height) in cells. `box` is the board's (left, top, right, bottom) in pixels, or its
    four corners as (x, y), clockwise from the top left. Whichever is left out is found.
    """
    from solver.reading.picture import finding, looks, opening, views

    rules = Rules(states=checked_states(states))
    size = None if size is None else checked_size(size, rules)
    picture, full_size = opening.upright(contents(path_or_file))
    whole = views.View.of(picture, full_size)
    corners = None if box is None else checked_corners(box, full_size)
    found = finding.find(whole, size, corners, states)
    if found is None:
        raise NoBoardError(
            "No board was found in the picture. Crop it, or give the board's corners and size."
        )
    tiles = whole.tiles(found.corners, found.size, looks.SAMPLES)
    cells, clear = looks.read_cells(tiles, found.size, states)
    return Seen(Board(*found.size, cells, rules), found.corners, bool(found.sure and clear))
