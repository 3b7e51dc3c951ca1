"""Full-text search. The terms are made here, so that SQLite and PostgreSQL find the same, in any language."""

import re
import unicodedata

from django.db import connection, transaction
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL

from clipwell.dom.words import UNSPACED
from clipwell.server.clips.models import Clip, Terms
from clipwell.server.text import storable

# Matches a run of a script that has no spaces, such as "東京都" (group 1), or else a word, such as "soup" (group 2).
# The ranges add Thai, Lao and Khmer to the first, and the vowel signs of Indic scripts to the second.
TOKEN = re.compile(
    rf"([{UNSPACED}\u0e00-\u0eff\u1780-\u17ff]+)|((?:[^\W_{UNSPACED}\u0e00-\u0eff]|[\u0900-\u0963\u0966-\u0dff])+)"
)
# Combining accents, and the vowel points of Hebrew and Arabic.
ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f]")
# Unicode does not take these apart.
STROKED = str.maketrans("łøıđħ", "loidh")
# PostgreSQL's index takes a megabyte for a row, and two kilobytes for a term.
MAX_BYTES = 600_000
MAX_TERM_LENGTH = 40
MAX_QUERY_TERMS = 32
SQL_BY_VENDOR = {
    "sqlite": "SELECT rowid FROM clips_search WHERE clips_search MATCH %s",
    "postgresql": "SELECT clip_id FROM clips_terms WHERE array_to_tsvector(string_to_array(text, ' ')) @@ %s::tsquery",
}


def index(clip: Clip, text: str) -> None:
    """Store the terms of a clip's text, title, notes, site and tags."""
    document = "\n".join([clip.title, clip.notes, clip.site, *(tag.name for tag in clip.tags.all()), text])
    terms = " ".join(terms_of(document))
    truncated = terms.encode()[:MAX_BYTES].decode(errors="ignore").strip()
    Terms(clip=clip, text=truncated).save()


@transaction.atomic(savepoint=False)
def update(clip: Clip, text: str) -> None:
    """Give a clip the excerpt and the terms of a new text. Its title, notes and tags are read as they are now."""
    row = Clip.objects.filter(pk=clip.pk)
    if current := row.select_for_update().values_list("title", "notes").first():
        clip.title, clip.notes = current
        row.update(excerpt=excerpt_of(text, clip.title))
        index(clip, text)


def filter_by_query(clips: QuerySet[Clip], query: str) -> QuerySet[Clip]:
    """Return the clips that have every word of a query. One of three letters or more may be the start of a word."""
    terms = terms_of(query, stored=False)[:MAX_QUERY_TERMS]
    if not terms:
        return clips.none() if query.strip() else clips
    return clips.filter(pk__in=RawSQL(SQL_BY_VENDOR[connection.vendor], [_format_query(terms)]))


def _format_query(terms: list[str]) -> str:
    """Write terms in the database's query syntax: `"of" "soup"*` for SQLite, `'of' & 'soup':*` for PostgreSQL."""
    if connection.vendor == "sqlite":
        return " ".join(f'"{term}"*' if _is_prefix(term) else f'"{term}"' for term in terms)
    return " & ".join(f"'{term}':*" if _is_prefix(term) else f"'{term}'" for term in terms)


def _is_prefix(term: str) -> bool:
    return len(term) > 2 or not term.isascii()


def excerpt_of(text: str, title: str) -> str:
    """Return the start of a text on one line, without a first line that only repeats the title."""
    first_line, _, rest = text[:2000].strip().partition("\n")
    excerpt = rest if rest and first_line in title else f"{first_line} {rest}"
    return storable(" ".join(excerpt.split()))[:240]


def terms_of(text: str, *, stored: bool = True) -> list[str]:
    """Return a text's distinct terms, for the index or, if not `stored`, for a query.

    Scripts that have no spaces give each pair of neighbouring characters.
    """
    distinct_words = " ".join(dict.fromkeys(text.split()))  # most words come many times
    terms: list[str] = []
    for run, word in TOKEN.findall(_fold(distinct_words)):
        if word:
            terms.append(word[:MAX_TERM_LENGTH])
            continue
        terms += [run[start : start + 2] for start in range(len(run) - 1)]
        # The last character is stored alone too, so that each one starts some term.
        if stored or len(run) == 1:
            terms.append(run[-1])
    return list(dict.fromkeys(terms))


def _fold(text: str) -> str:
    """Return text in lower case and without accents."""
    unaccented = ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFC", unaccented).casefold().translate(STROKED)
