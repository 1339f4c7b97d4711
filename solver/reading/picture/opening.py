"""Decode a picture in bounded memory: upright, opaque and small."""

import math
import re
import struct
import threading
import warnings
from io import BytesIO

import numpy as np
from PIL import ExifTags, Image, JpegImagePlugin

from solver.model.errors import BoardError
from solver.reading.picture.files import TAKEN
from solver.reading.picture.hints import Size

MAX_MEGAPIXELS = 52  # The photos of a "50-megapixel" phone have a little more than 50.
MAX_SIDE = 65_535
DECODER_MEGABYTES = 220
KEPT_PIXELS = 2_000_000
ENDINGS = {"PNG": b"IEND", "JPEG": b"\xff\xd9", "MPO": b"\xff\xd9", "GIF": b"\0;"}
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
DAMAGED = "The picture is cut off or damaged. Save or copy it again."
FAULTS = OSError, ValueError, SyntaxError, EOFError, IndexError, TypeError, RuntimeError, struct.error

# Warning filters belong to the whole process, and so does the memory that decoding takes.
_one_at_a_time = threading.Lock()


def upright(data: bytes) -> tuple[Image.Image, Size]:
    """The picture in RGB with at most about KEPT_PIXELS, and the size that it has unscaled."""
    with _one_at_a_time, warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="PIL")
        warnings.simplefilter("error", Image.DecompressionBombWarning)
        try:
            return _decoded(data)
        except BoardError:
            raise
        except (Image.DecompressionBombWarning, Image.DecompressionBombError) as error:
            limit = f"A picture has at most {MAX_MEGAPIXELS} megapixels"
            raise BoardError(f"{limit}, and this one has far more.") from error
        except FAULTS as error:
            raise BoardError(DAMAGED) from error


def _decoded(data: bytes) -> tuple[Image.Image, Size]:
    if data.startswith(b"\x89PNG"):  # Opening an animation fills a canvas before its size can be checked.
        data = re.sub(rb"(?s)\0\0\0\x08acTL.{12}", b"", data, count=1)
    image, file = _opened(data)
    with image:
        width, height = image.size
        _check_pixels(image, data[: file.tell()])
        if data.find(ENDINGS.get(str(image.format), b""), file.tell()) < 0:
            raise BoardError(DAMAGED)
        shrink = _shrinkage(image)
        image.draft(None, (math.ceil(width / shrink), math.ceil(height / shrink)))
        small = _opaque(_reduced(image))
        orientation = _orientation(image)
    if orientation not in TURNS:
        return small, (width, height)
    return small.transpose(TURNS[orientation]), (height, width) if orientation >= 5 else (width, height)


def _opened(data: bytes) -> tuple[Image.Image, BytesIO]:
    """The picture, not yet decoded, and its file, read to the end of the header."""
    formats = [name.upper() for name in TAKEN]
    try:
        return Image.open(file := BytesIO(data), formats=formats), file
    except FAULTS:  # JPEG and AVIF read their EXIF on opening, so hide it in case that was the fault.
        return Image.open(file := BytesIO(data.replace(b"Exif", b"Junk", 1)), formats=formats), file


def _orientation(image: Image.Image) -> int:
    """Broken EXIF is no reason to refuse sound pixels."""
    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except FAULTS:
        return 1


def _check_pixels(image: Image.Image, header: bytes) -> None:
    """Some decoders hold more than the picture itself, so fewer of their pixels fit in memory."""
    kind, bytes_a_pixel = "A picture", 4.0
    if image.format == "WEBP":
        kind, bytes_a_pixel = "A WebP picture", 17
    elif image.format == "AVIF":
        kind, bytes_a_pixel = "An AVIF picture", 17
    elif isinstance(image, JpegImagePlugin.JpegImageFile) and _in_several_scans(image, header):
        samples = [across * down for _, across, down, _ in image.layer]
        kind, bytes_a_pixel = "A progressive JPEG like this", 2 * sum(samples) / max(1, *samples)
    limit = min(MAX_MEGAPIXELS, math.ceil(DECODER_MEGABYTES / max(bytes_a_pixel, 1)))
    kind = "A picture" if limit == MAX_MEGAPIXELS else kind
    found = f"and this one is {image.width}x{image.height}. Scale it down."
    if image.width * image.height > limit * 10**6:
        raise BoardError(f"{kind} has at most {limit} megapixels, {found}")
    if max(image.size) > MAX_SIDE:
        raise BoardError(f"A picture has at most {MAX_SIDE:,} pixels a side, {found}")


def _in_several_scans(image: JpegImagePlugin.JpegImageFile, header: bytes) -> bool:
    """Whether it is progressive, or its first scan, which ends the header, lacks a channel."""
    return "progressive" in image.info or not header[-8 - 2 * image.layers :].startswith(b"\xff\xda")


def _shrinkage(image: Image.Image) -> int:
    return math.ceil(math.sqrt(image.width * image.height / KEPT_PIXELS))


def _reduced(image: Image.Image) -> Image.Image:
    """Scaled down to RGBA a strip at a time, because converting it whole would double the memory."""
    shrink = _shrinkage(image)
    small = Image.new("RGBA", (math.ceil(image.width / shrink), math.ceil(image.height / shrink)))
    rows = 16 * shrink
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        if strip.mode.startswith("I"):  # Pillow would clip 16 bits of grey, not scale them.
            strip = Image.fromarray((np.asarray(strip) >> 8).astype(np.uint8))
        small.paste(strip.convert("RGBA").reduce(shrink), (0, top // shrink))
    return small


def _opaque(image: Image.Image) -> Image.Image:
    """On white, or on black or grey if that hides less of what is drawn."""
    counts = image.convert("L").histogram(mask=image.getchannel("A"))
    hidden = {grey: sum(counts[max(grey - 24, 0) : grey + 24]) for grey in (255, 0, 128)}
    backdrop = Image.new("RGB", image.size, (min(hidden, key=hidden.__getitem__),) * 3)
    backdrop.paste(image, mask=image)
    return backdrop
