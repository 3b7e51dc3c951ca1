"""Telling what an image really is, and fitting it to an e-reader."""

import base64
import hashlib
import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING
from urllib.parse import unquote_to_bytes

from clipwell.content.drawings import sanitize_svg
from clipwell.dom import decode
from clipwell.errors import InputError
from clipwell.page import Asset, Selection

if TYPE_CHECKING:
    from PIL.Image import Image

SVG = "image/svg+xml"
SUFFIXES = {f"image/{kind}": kind for kind in ("png", "gif", "webp", "avif", "bmp")} | {"image/jpeg": "jpg", SVG: "svg"}
PILLOW_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "AVIF", "BMP")
ICO_SIGNATURE = b"\0\0\1\0"
MAX_PIXELS = 64_000_000
EXIF_ORIENTATION = 0x112
# The screen of a 10-inch e-reader.
SCREEN_WIDTH = 1400
SCREEN_HEIGHT = 1800
# A file of this size or more is encoded again for an e-reader, also if it fits the screen.
LARGE_FILE_BYTES = 300_000


def find_picture(selection: Selection, url: str) -> Asset | None:
    """Return the image that is among the assets or in a data URL, or None if it is missing or not valid."""
    with suppress(ValueError, KeyError):
        data = _decode_data_url(url) if url.startswith("data:") else selection.assets[url].data
        return validate_image(data)
    return None


def _decode_data_url(url: str) -> bytes:
    header, _, payload = url.partition(",")
    data = unquote_to_bytes(payload)
    return base64.b64decode(data + b"==") if header.endswith("base64") else data


def validate_image(data: bytes, *, decode_fully: bool = False) -> Asset:
    """Return an image with its true type, whatever its server said, or raise an InputError.

    An SVG is sanitized, and an ICO becomes a PNG. Of others, only the header is read, except to `decode_fully`.
    """
    start = data[:1000]
    if start.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        svg = None if b"<html" in start.lower() else sanitize_svg(decode(data))
        if not svg:
            raise InputError("it is not an image")
        return Asset(SVG, svg)
    if data.startswith(ICO_SIGNATURE):
        return _convert_icon(data)
    with _open_image(data) as image:
        media_type = "image/jpeg" if image.format == "MPO" else f"image/{image.format}".lower()
        if decode_fully:
            image.draft(None, (1, 1))  # a JPEG is then decoded at its smallest scale
            image.load()
    return Asset(media_type, data)


def _convert_icon(data: bytes) -> Asset:
    """Return the largest picture of an ICO file as a PNG, which more programs can show."""
    output = io.BytesIO()
    with _open_image(data) as image:
        image.convert("RGBA").save(output, "PNG")
    return Asset("image/png", output.getvalue())


def fit_to_ereader(picture: Asset) -> Asset:
    """Return an image upright, no larger than a screen, and in a format that every e-reader knows."""
    from PIL import ImageOps  # noqa: PLC0415 - slow to import

    if picture.media_type == SVG:
        return picture
    with _open_image(picture.data) as image:
        is_small = (
            len(picture.data) < LARGE_FILE_BYTES and image.width <= SCREEN_WIDTH and image.height <= SCREEN_HEIGHT
        )
        is_supported = image.format in ("JPEG", "PNG", "GIF") and image.mode != "CMYK"
        if is_small and is_supported and image.getexif().get(EXIF_ORIENTATION, 1) == 1:
            return picture
        image.draft(None, (SCREEN_HEIGHT, SCREEN_HEIGHT))  # the longer side both ways, since it may yet be turned
        needs_png = image.has_transparency_data or image.mode in ("1", "P")
        fitted = ImageOps.exif_transpose(image).convert("RGBA" if needs_png else "RGB")
        fitted.thumbnail((SCREEN_WIDTH, SCREEN_HEIGHT))
        output = io.BytesIO()
        fitted.save(output, "PNG" if needs_png else "JPEG", quality=85)
    return Asset("image/png" if needs_png else "image/jpeg", output.getvalue())


def make_thumbnail(picture: Asset, size: tuple[int, int], min_side: int) -> bytes | None:
    """Return an image cropped and scaled to `size`, as WebP. An SVG gives None, as does one with a side under `min_side`."""
    from PIL import ImageOps  # noqa: PLC0415 - slow to import

    if picture.media_type == SVG:
        return None
    with _open_image(picture.data) as image:
        if min(image.size) < min_side:
            return None
        image.draft(None, (max(size), max(size)))  # the longer side both ways, since it may yet be turned
        upright = ImageOps.exif_transpose(image).convert("RGBA" if image.has_transparency_data else "RGB")
        output = io.BytesIO()
        ImageOps.fit(upright, size).save(output, "WEBP", quality=75)
    return output.getvalue()


def file_name(picture: Asset) -> str:
    """Return a name that is made from the image's content, so that equal images share a file."""
    return f"{hashlib.sha256(picture.data).hexdigest()[:12]}.{SUFFIXES[picture.media_type]}"


def data_url(asset: Asset) -> str:
    return f"data:{asset.media_type};base64,{base64.b64encode(asset.data).decode()}"


@contextmanager
def _open_image(data: bytes) -> Iterator["Image"]:
    """Open an image, and raise an InputError if it is too large, or if opening or using it fails."""
    from PIL import IcoImagePlugin, Image  # noqa: PLC0415 - slow to import

    too_large = InputError(f"it has more than the limit of {MAX_PIXELS // 1_000_000} megapixels")
    file = io.BytesIO(data)
    try:
        # `Image.open` would decode an icon's picture before its size could be checked.
        is_icon = data.startswith(ICO_SIGNATURE)
        with IcoImagePlugin.IcoFile(file).frame(0) if is_icon else Image.open(file, formats=PILLOW_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            yield image
    except InputError:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_large from None
    except (OSError, ValueError, SyntaxError, RuntimeError, IndexError, struct.error):
        raise InputError("it is not an image, or it is damaged") from None
