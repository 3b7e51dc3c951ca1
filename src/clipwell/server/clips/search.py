"""Full-text search. The terms are made here, so that SQLite and PostgreSQL find the same, in any language."""

import re
import unicodedata

from django.db import connection, transaction
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL

from clipwell.dom.words import UNSPACED
from clipwell.server.clips.models import Clip, Terms
from clipwell.server.text import storable

# Scripts that leave no spaces are indexed by each pair of neighbouring characters.
RUNS = re.compile(
    rf"([{UNSPACED}\u0e00-\u0eff\u1780-\u17ff]+)|((?:[^\W_{UNSPACED}\u0e00-\u0eff]|[\u0900-\u0963\u0966-\u0dff])+)"
)
ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f]")
# Unicode does not take these apart.
STROKED = str.maketrans("łøıđħ", "loidh")
# PostgreSQL's index takes a megabyte for a row, and two kilobytes for a term.
MAX_BYTES, MAX_TERM, MAX_ASKED = 600_000, 40, 32
MATCHING = {
    "sqlite": "SELECT rowid FROM clips_search WHERE clips_search MATCH %s",
    "postgresql": "SELECT clip_id FROM clips_terms WHERE array_to_tsvector(string_to_array(text, ' ')) @@ %s::tsquery",
}


def index(clip: Clip, text: str) -> None:
    said = "\n".join([clip.title, clip.notes, clip.site, *(tag.name for tag in clip.tags.all()), text])
    terms = " ".join(terms_of(said)).encode()[:MAX_BYTES].decode(errors="ignore").strip()
    Terms(clip=clip, text=terms).save()


@transaction.atomic(savepoint=False)
def update(clip: Clip, text: str) -> None:
    """Give a clip the excerpt and the terms of a new text. Its title, notes and tags are read as they are now."""
    row = Clip.objects.filter(pk=clip.pk)
    if current := row.select_for_update().values_list("title", "notes").first():
        clip.title, clip.notes = current
        row.update(excerpt=excerpt_of(text, clip.title))
        index(clip, text)


def matching(clips: QuerySet[Clip], query: str) -> QuerySet[Clip]:
    """Those that have every word. A word of three letters or more may be the start of one."""
    if not (terms := terms_of(query, stored=False)[:MAX_ASKED]):
        return clips.none() if query.strip() else clips
    is_start = [len(term) > 2 or not term.isascii() for term in terms]
    form, start, joint = ('"{}"', "*", " ") if connection.vendor == "sqlite" else ("'{}'", ":*", " & ")
    asked = joint.join(form.format(term) + start * flag for term, flag in zip(terms, is_start, strict=True))
    return clips.filter(pk__in=RawSQL(MATCHING[connection.vendor], [asked]))


def excerpt_of(text: str, title: str) -> str:
    first, _, rest = text[:2000].strip().partition("\n")
    return storable(" ".join((rest if rest and first in title else f"{first} {rest}").split()))[:240]


def terms_of(text: str, *, stored: bool = True) -> list[str]:
    text = " ".join(dict.fromkeys(text.split()))  # most words come many times
    plain = (
        unicodedata.normalize("NFC", ACCENTS.sub("", unicodedata.normalize("NFKD", text))).casefold().translate(STROKED)
    )
    terms: list[str] = []
    for unspaced, word in RUNS.findall(plain):
        # The last character is stored alone too, so that each one starts some term.
        starts = range(len(unspaced) - (len(unspaced) > 1 and not stored))
        terms += [word[:MAX_TERM]] if word else [unspaced[start : start + 2] for start in starts]
    return list(dict.fromkeys(terms))
