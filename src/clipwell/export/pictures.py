"""Telling what an image really is, and fitting it to an e-reader."""

import base64
import hashlib
import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING
from urllib.parse import unquote_to_bytes

from clipwell.content.drawings import safe_drawing
from clipwell.dom import decode
from clipwell.errors import InputError
from clipwell.page import Asset, Selection

if TYPE_CHECKING:
    from PIL.Image import Image

SVG = "image/svg+xml"
SUFFIXES = {f"image/{kind}": kind for kind in ("png", "gif", "webp", "avif", "bmp")} | {"image/jpeg": "jpg", SVG: "svg"}
FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "AVIF", "BMP")
MAX_PIXELS = 64_000_000
ORIENTATION = 0x112
# The screen of a 10-inch e-reader.
READER = (1400, 1800)


def picture_of(selection: Selection, address: str) -> Asset | None:
    """An image that is among the assets or in its own address, if it is sound."""
    with suppress(ValueError, KeyError):
        if not address.startswith("data:"):
            return checked(selection.assets[address].data)
        kind, _, data = address.partition(",")
        return checked(
            base64.b64decode(unquote_to_bytes(data) + b"==") if kind.endswith("base64") else unquote_to_bytes(data)
        )
    return None


def checked(data: bytes, *, whole: bool = False) -> Asset:
    """With its true type, whatever its server said. `whole` reads it to its end."""
    if data[:1000].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        if b"<html" in data[:1000].lower() or not (drawing := safe_drawing(decode(data))):
            raise InputError("it is not an image")
        return Asset(SVG, drawing)
    with _opened(data) as image:
        media_type = "image/jpeg" if image.format == "MPO" else f"image/{image.format}".lower()
        if whole:
            image.draft(None, (1, 1))
            image.load()
    return Asset(media_type, data)


def for_readers(picture: Asset) -> Asset:
    """No larger than a screen, in a format that every e-reader knows."""
    from PIL import ImageOps  # noqa: PLC0415 - slow to import

    if picture.media_type == SVG:
        return picture
    with _opened(picture.data) as image:
        is_small = len(picture.data) < 300_000 and image.width <= READER[0] and image.height <= READER[1]
        is_plain = image.format in ("JPEG", "PNG", "GIF") and image.mode != "CMYK"
        if is_small and is_plain and image.getexif().get(ORIENTATION, 1) == 1:
            return picture
        image.draft(None, (max(READER),) * 2)
        is_drawn = image.has_transparency_data or image.mode in ("1", "P")
        fitted = ImageOps.exif_transpose(image).convert("RGBA" if is_drawn else "RGB")
        fitted.thumbnail(READER)
        fitted.save(output := io.BytesIO(), "PNG" if is_drawn else "JPEG", quality=85)
    return Asset("image/png" if is_drawn else "image/jpeg", output.getvalue())


def file_name(picture: Asset) -> str:
    return f"{hashlib.sha256(picture.data).hexdigest()[:12]}.{SUFFIXES[picture.media_type]}"


def data_url(asset: Asset) -> str:
    return f"data:{asset.media_type};base64,{base64.b64encode(asset.data).decode()}"


@contextmanager
def _opened(data: bytes) -> Iterator["Image"]:
    from PIL import Image  # noqa: PLC0415 - slow to import

    too_large = InputError(f"it has more than the limit of {MAX_PIXELS // 1_000_000} megapixels")
    try:
        with Image.open(io.BytesIO(data), formats=FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            yield image
    except InputError:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_large from None
    except (OSError, ValueError, SyntaxError, RuntimeError):
        raise InputError("it is not an image, or it is damaged") from None
