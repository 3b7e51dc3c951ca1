"""Steps as they are stored: in a blob, in which what they type is encrypted."""

import json
import zlib
from collections.abc import Sequence

from clipwell.fetch import Step
from clipwell.server import vault
from clipwell.server.clips import blobs
from clipwell.server.clips.models import Blob

# What a step types when that cannot be read. Such a step fails when it is done, and can then be repaired.
LOST_TEXT = ""


def to_blob(steps: Sequence[Step]) -> Blob | None:
    """Return an unsaved blob, or None for no steps."""
    return blobs.compress(json.dumps([step.to_json(vault.encrypt) for step in steps]).encode()) if steps else None


def from_blob(blob: Blob | None) -> tuple[Step, ...]:
    stored = json.loads(zlib.decompress(blob.data)) if blob else []
    return tuple(Step.from_json(each, _decrypt) for each in stored)


def _decrypt(token: str) -> str:
    try:
        return str(vault.decrypt(token))
    except vault.WrongKeyError:
        return LOST_TEXT
