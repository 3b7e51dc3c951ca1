"""Making other tools' tags, folders and notes fit a clip."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable

from clipwell.server.clips import library
from clipwell.server.clips.models import Clip
from clipwell.server.text import one_line
from clipwell.server.transfer.formats.entries import join_notes

DIGEST_LENGTH = 6


def fit_tags(names: Iterable[str], losses: list[str]) -> list[str]:
    """Return tags as the library stores them, and add a loss for each that is shortened or left out."""
    tags = list(dict.fromkeys(filter(None, (_fit_tag(name, losses) for name in names))))
    if surplus := tags[library.MAX_TAGS :]:
        losses.append(f"A clip may have {library.MAX_TAGS} tags, so these are left out: {', '.join(surplus)[:2000]}.")
    return sorted(tags[: library.MAX_TAGS])


def _fit_tag(name: str, losses: list[str]) -> str:
    """A long name ends in a digest, so that two that begin alike stay two."""
    normalized = unicodedata.normalize("NFKC", one_line(name).lower())
    tag = one_line(re.sub("[,;、]", " ", normalized)).lstrip("# ").lower()
    if len(tag) <= library.MAX_TAG_LENGTH:
        return tag
    digest = hashlib.sha256(tag.encode()).hexdigest()[:DIGEST_LENGTH]
    short = f"{tag[: library.MAX_TAG_LENGTH - DIGEST_LENGTH - 1]}~{digest}"
    losses.append(f"The tag “{tag[:200]}” is shortened to “{short}”.")
    return short


def fit_notes(notes: str, losses: list[str]) -> str:
    if len(notes) > library.MAX_NOTES:
        losses.append(f"Its notes are cut at {library.MAX_NOTES:,} characters.")
    return notes[: library.MAX_NOTES]


def merge_into(clip: Clip, tags: list[str], notes: str, losses: list[str]) -> None:
    """Give a clip the tags and notes that it lacks, within a transaction. It loses none of its own."""
    clip.refresh_from_db(from_queryset=Clip.objects.select_for_update())
    own_tags = [tag.name for tag in clip.tags.all()]
    merged_tags = fit_tags([*own_tags, *tags], losses)
    merged_notes = fit_notes(join_notes(clip.notes, notes), losses)
    if merged_tags != sorted(own_tags) or merged_notes != clip.notes:
        library.change(clip, library.Details(notes=merged_notes, tags=merged_tags))
