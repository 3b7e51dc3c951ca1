"""How earlier versions looked. A version gives up its page when the next comes, so its look is stored just before."""

import logging
import zlib

from clipwell.server.clips.models import Clip, Version
from clipwell.server.live import tiles, versions
from clipwell.server.live.models import VersionLook

logger = logging.getLogger(__name__)

# How many of a watch's versions keep their look, besides the original.
MAX_LOOKS = 20
MAX_COMPRESSED_BYTES = 300_000


def store_latest(clip: Clip) -> None:
    """Store the look of a clip's latest version. A failure is only logged, since the change must be recorded."""
    try:
        version = versions.latest_of(clip)
        html = zlib.compress(tiles.render_original_look(version).encode(errors="replace"))
        if len(html) <= MAX_COMPRESSED_BYTES:
            VersionLook.objects.bulk_create([VersionLook(version=version, html=html)], ignore_conflicts=True)
        ids = list(VersionLook.objects.filter(version__clip=clip).order_by("-pk").values_list("pk", flat=True))
        VersionLook.objects.filter(pk__in=ids[MAX_LOOKS:-1]).delete()
    except Exception:
        if Clip.objects.filter(pk=clip.pk).exists():  # and was not erased meanwhile
            logger.exception("the look of clip %s could not be stored", clip.pk)


def load(version: Version) -> str | None:
    """Return a whole document with a version as it looked, or None if only its text is left."""
    if version.page_id:
        return tiles.render_original_look(version)
    stored = VersionLook.objects.filter(version=version).first()
    return zlib.decompress(stored.html).decode() if stored else None


def ids_with_look(history: list[Version]) -> set[int]:
    stored = VersionLook.objects.filter(version__in=history).values_list("pk", flat=True)
    return {*stored, *(version.pk for version in history if version.page_id)}
