"""The marked page: every fact about a selection, as gzipped JSON. docs/clip-files.md describes the format."""

import base64
import gzip
import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import IO, Any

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


@dataclass(frozen=True)
class MarkedPage:
    html: str
    url: str | None
    time: datetime
    status: int | None
    keep: list[str]
    drop: list[str]
    width: int | None
    assets: Mapping[str, Asset]
    requested_url: str | None


def encode(facts: MarkedPage) -> bytes:
    document = {
        "format": FORMAT,
        "version": VERSION,
        "url": facts.url,
        "requested_url": facts.requested_url,
        "time": facts.time.isoformat(),
        "status": facts.status,
        "width": facts.width,
        "keep": facts.keep,
        "drop": facts.drop,
        "html": facts.html,
        "assets": {
            url: {"type": asset.media_type, "data": base64.b64encode(asset.data).decode()}
            for url, asset in facts.assets.items()
        },
    }
    data = json.dumps(document).encode()
    if len(data) > MAX_BYTES:
        raise InputError(f"the clip is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    return gzip.compress(data, compresslevel=6, mtime=0)


def decode(file: IO[bytes]) -> MarkedPage:
    try:
        data = gzip.GzipFile(fileobj=file).read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise InputError(f"the clip is larger than the limit of {MAX_BYTES // 1_000_000} MB")
        return _facts(json.loads(data))
    except InputError:
        raise
    except (gzip.BadGzipFile, zlib.error, EOFError, ValueError, KeyError, TypeError, RecursionError):
        raise InputError("this is not a .clip file, or it is damaged") from None


def _facts(document: Any) -> MarkedPage:
    if document["format"] != FORMAT:
        raise ValueError("another format")
    if (version := _checked(document["version"], int)) > VERSION:
        raise InputError(f"this clip has format version {version}, and needs a newer clipwell than this one")
    return MarkedPage(
        html=_checked(document["html"], str),
        url=_checked(document["url"], str | None),
        requested_url=_checked(document.get("requested_url"), str | None),
        time=datetime.fromisoformat(document["time"]),
        status=_checked(document["status"], int | None),
        keep=[_checked(path, str) for path in _checked(document["keep"], list)],
        drop=[_checked(path, str) for path in _checked(document["drop"], list)],
        width=_checked(document["width"], int | None),
        assets={
            url: Asset(_checked(asset["type"], str), base64.b64decode(asset["data"], validate=True))
            for url, asset in _checked(document["assets"], dict).items()
        },
    )


def _checked(value: Any, kind: Any) -> Any:
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind}")
    return value
