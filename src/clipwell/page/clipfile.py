"""The `.clip` file: a selection with its whole page, as gzipped JSON. docs/clip-files.md describes the format."""

import base64
import gzip
import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import IO, Any, NamedTuple

from clipwell.dom.metadata import without_password
from clipwell.errors import InputError

FORMAT = "clipwell marked page"
VERSION = 1
# Room for the largest page, with every character escaped, and for its assets.
MAX_BYTES = 400_000_000


@dataclass(frozen=True)
class Asset:
    """A stylesheet, font or image."""

    media_type: str
    data: bytes


class ClipFile(NamedTuple):
    """What a `.clip` file holds. `keep` and `drop` are paths in the tree that `html` parses to."""

    html: str
    url: str | None
    time: datetime
    status: int | None
    keep: list[str]
    drop: list[str]
    width: int | None
    assets: Mapping[str, Asset]
    requested_url: str | None
    requested_language: str | None
    fields: dict[str, Any] | None
    """As `FieldMarks.as_paths` writes them."""


def encode(clip: ClipFile) -> bytes:
    """Return the bytes of a `.clip` file. The same contents always give the same bytes."""
    document = {
        "format": FORMAT,
        "version": VERSION,
        "url": clip.url and without_password(clip.url),
        "requested_url": clip.requested_url and without_password(clip.requested_url),
        **({"requested_language": clip.requested_language} if clip.requested_language else {}),
        "time": clip.time.isoformat(),
        "status": clip.status,
        "width": clip.width,
        "keep": clip.keep,
        "drop": clip.drop,
        **({"fields": clip.fields} if clip.fields else {}),
        "html": clip.html,
        "assets": {
            url: {"type": asset.media_type, "data": base64.b64encode(asset.data).decode()}
            for url, asset in clip.assets.items()
        },
    }
    data = json.dumps(document).encode()
    _check_size(data)
    return gzip.compress(data, compresslevel=6, mtime=0)


def decode(file: IO[bytes]) -> ClipFile:
    """Read a `.clip` file. One that is damaged, too large or from a newer release raises an `InputError`."""
    try:
        data = gzip.GzipFile(fileobj=file).read(MAX_BYTES + 1)
        _check_size(data)
        return _read_document(json.loads(data))
    except InputError:  # it is a ValueError too, but has a better message than the one below
        raise
    except (gzip.BadGzipFile, zlib.error, EOFError, ValueError, KeyError, TypeError, RecursionError):
        raise InputError("this is not a .clip file, or it is damaged") from None


def _check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise InputError(f"the clip is larger than the limit of {MAX_BYTES // 1_000_000} MB")


def _read_document(document: Any) -> ClipFile:
    if document["format"] != FORMAT:
        raise ValueError("another format")
    version = _require_type(document["version"], int)
    if version > VERSION:
        raise InputError(f"this clip has format version {version}, and needs a newer clipwell than this one")
    return ClipFile(
        html=_require_type(document["html"], str),
        url=_require_type(document["url"], str | None),
        requested_url=_require_type(document.get("requested_url"), str | None),
        requested_language=_require_type(document.get("requested_language"), str | None),
        time=datetime.fromisoformat(document["time"]),
        status=_require_type(document["status"], int | None),
        keep=[_require_type(path, str) for path in _require_type(document["keep"], list)],
        drop=[_require_type(path, str) for path in _require_type(document["drop"], list)],
        fields=_require_type(document.get("fields"), dict | None),
        width=_require_type(document["width"], int | None),
        assets={
            url: Asset(_require_type(asset["type"], str), base64.b64decode(asset["data"], validate=True))
            for url, asset in _require_type(document["assets"], dict).items()
        },
    )


def _require_type(value: Any, expected_type: Any) -> Any:
    if not isinstance(value, expected_type):
        raise TypeError(f"expected {expected_type}")
    return value
