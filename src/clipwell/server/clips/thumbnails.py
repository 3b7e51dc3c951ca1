"""The library's thumbnails. They are made from the pictures that are stored with a clip, so nothing is fetched."""

import hashlib
from contextlib import suppress

from django.db import transaction

from clipwell.errors import InputError
from clipwell.export.pictures import find_picture, make_thumbnail
from clipwell.page import Selection
from clipwell.server.clips import pages
from clipwell.server.clips.models import Clip, Thumbnail

# Twice the size that the library shows, for dense screens.
SIZE = (224, 168)
# A smaller picture is an icon, an avatar or a rule.
MIN_SIDE = 100
MAX_PICTURES_TRIED = 12


def make_next_due() -> bool:
    """Make the thumbnail of the newest clip that is waiting for one, and return whether there was one."""
    due = Clip.objects.filter(is_thumbnail_due=True).exclude(assets_due__isnull=False)
    clip_id = due.order_by("-id").values_list("pk", flat=True).first()
    if clip_id is None:
        return False
    # The mark is taken off first, so that a picture that brings the worker down is not tried for ever.
    if due.filter(pk=clip_id).update(is_thumbnail_due=False):
        for clip in Clip.objects.filter(pk=clip_id).select_related("page"):
            _store(clip_id, _scale_first_picture(pages.current_selection(clip)))
    return True


def _scale_first_picture(selection: Selection) -> bytes | None:
    """Return the thumbnail of the first stored picture that is large enough."""
    for image in selection.images()[:MAX_PICTURES_TRIED]:
        with suppress(InputError):  # it is damaged
            picture = find_picture(selection, image.url)
            if picture and (data := make_thumbnail(picture, SIZE, MIN_SIDE)):
                return data
    return None


@transaction.atomic
def _store(clip_id: int, data: bytes | None) -> None:
    key = hashlib.sha256(data).hexdigest()[:12] if data else ""
    is_present = Clip.objects.filter(pk=clip_id).update(thumbnail_key=key)
    if data and is_present:
        Thumbnail(clip_id=clip_id, data=data).save()
    else:
        Thumbnail.objects.filter(pk=clip_id).delete()
