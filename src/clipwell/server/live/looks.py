"""How earlier versions looked. The latest few keep their page for that, and are rendered only when they are asked for."""

from clipwell.server.clips.models import Version
from clipwell.server.live import tiles
from clipwell.server.live.models import VersionLook


def load(version: Version) -> str | None:
    """Return a whole document with a version as it looked, or None if only its text is left."""
    if not version.page_id:
        look = VersionLook.objects.select_related("page").filter(version=version).first()
        if look is None:
            return None
        version.page = look.page
    return tiles.render_original_look(version)


def ids_with_look(history: list[Version]) -> set[int]:
    stored = VersionLook.objects.filter(version__in=history).values_list("pk", flat=True)
    return {*stored, *(version.pk for version in history if version.page_id)}
