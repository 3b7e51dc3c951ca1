"""Full-text search. The terms are made here, so that SQLite and PostgreSQL find the same, in any language."""

import re
import unicodedata

from django.db import connection, transaction
from django.db.models import Q, QuerySet
from django.db.models.expressions import RawSQL

from clipwell.dom.sites import site_of
from clipwell.dom.words import UNSPACED
from clipwell.errors import ClipwellError
from clipwell.server.clips import pages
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
# Matches a word such as "example.com" or "https://www.example.com/". Group 1 is the host without its "www.".
HOST = re.compile(r"\W*(?:https?://)?(?:www\.)?([\w-]+(?:\.[\w-]+)+)\W*")
# Stands for each dot and hyphen in a host's term. SQLite would split the term at any ASCII punctuation.
HOST_SEPARATOR = "·"
# PostgreSQL's index takes a megabyte for a row, and two kilobytes for a term.
MAX_BYTES = 600_000
MAX_TERM_LENGTH = 40
MAX_QUERY_TERMS = 32
MAX_QUERY_WORDS = 64
MAX_HOST_LENGTH = 255
# How much of a clip's text is kept for showing where a search matched.
MAX_CONTENT_LENGTH = 100_000
SQL_BY_VENDOR = {
    "sqlite": "SELECT rowid FROM clips_search WHERE clips_search MATCH %s",
    # The subquery hides the terms from the planner, which would take every row apart if they are common.
    "postgresql": (
        "SELECT clip_id FROM clips_terms WHERE array_to_tsvector(string_to_array(text, ' ')) @@ (SELECT %s::tsquery)"
    ),
}


def index(clip: Clip, text: str) -> None:
    """Store the terms of a clip's text, title, notes, site and tags."""
    document = "\n".join([clip.title, clip.notes, clip.site, *(tag.name for tag in clip.tags.all()), text])
    terms = " ".join([*terms_of(document), *_host_terms_of(document)])
    truncated = terms.encode()[:MAX_BYTES].decode(errors="ignore").strip()
    Terms(clip=clip, text=truncated, content=storable(text[:MAX_CONTENT_LENGTH])).save()


@transaction.atomic(savepoint=False)
def update(clip: Clip, text: str) -> None:
    """Give a clip the excerpt and the terms of a new text. Its title, notes and tags are read as they are now.

    If it has a thumbnail, that is made again, since the picture may have changed along with the text.
    """
    row = Clip.objects.filter(pk=clip.pk)
    if current := row.select_for_update().values_list("title", "notes", "thumbnail_key", "is_thumbnail_due").first():
        clip.title, clip.notes, thumbnail_key, is_thumbnail_due = current
        row.update(
            excerpt=excerpt_of(text, clip.title),
            indexed_site=clip.site[:MAX_HOST_LENGTH],
            is_index_due=False,
            is_thumbnail_due=is_thumbnail_due or bool(thumbnail_key),
        )
        index(clip, text)


def index_next_due() -> bool:
    """Make the terms of the newest clip that is waiting for them, and return whether there was one."""
    clip_id = Clip.objects.filter(is_index_due=True).order_by("-id").values_list("pk", flat=True).first()
    if clip_id:
        index_if_due(clip_id)
    return bool(clip_id)


def index_if_due(clip_id: int) -> None:
    """Make a clip's terms again, unless an edit or a check has done so since they became due."""
    due = Clip.objects.filter(pk=clip_id, is_index_due=True)
    if not (clip := due.select_related("page", "live").first()):
        return
    text = _load_text(clip)  # it may parse the page, which the transaction then need not wait for
    with transaction.atomic():
        if due.update(is_index_due=False):
            index(clip, text)


def _load_text(clip: Clip) -> str:
    """Return a clip's text: from its index if that has all of it, and else from its page."""
    content = Terms.objects.filter(clip=clip).values_list("content", flat=True).first()
    if content is not None and len(content) < MAX_CONTENT_LENGTH:
        return content
    try:
        return pages.current_selection(clip).text()
    except ClipwellError:  # one page that cannot be read must not hold up the clips behind it
        return content or clip.excerpt


def build_condition(clips: QuerySet[Clip], query: str) -> Q:
    """Return a condition for the clips that have every word of a query. One of three letters or more may start a word.

    A word that names the site of one of the clips, such as "www.example.com", finds that site's clips and those that mention it.
    """
    condition = Q()
    words = []
    for word in list(dict.fromkeys(storable(query).split()))[:MAX_QUERY_WORDS]:
        host = _host_in(word)
        of_site = clips.filter(indexed_site=site_of(f"//{host}")) if host else None
        if of_site is not None and of_site.exists():
            condition &= Q(pk__in=of_site.values("pk")) | _match([_term_of_host(host)])
        else:
            words.append(word)
    if terms := terms_of(" ".join(words), stored=False)[:MAX_QUERY_TERMS]:
        condition &= _match(terms)
    is_only_punctuation = query.strip() and not condition
    return Q(pk__in=[]) if is_only_punctuation else condition


def _match(terms: list[str]) -> Q:
    return Q(pk__in=RawSQL(SQL_BY_VENDOR[connection.vendor], [_format_query(terms)]))


def _host_in(word: str) -> str:
    """Return the host that a word consists of, or ""."""
    match = HOST.fullmatch(word.lower()) if "." in word and len(word) <= MAX_HOST_LENGTH else None
    return match[1] if match else ""


def _host_terms_of(text: str) -> list[str]:
    hosts = (_host_in(word) for word in dict.fromkeys(text.split()) if "." in word[:-1])
    return list(dict.fromkeys(_term_of_host(host) for host in hosts if host))


def _term_of_host(host: str) -> str:
    return re.sub(r"[\W_]", HOST_SEPARATOR, fold(host))


def _format_query(terms: list[str]) -> str:
    """Write terms in the database's query syntax: `"of" "soup"*` for SQLite, `'of' & 'soup':*` for PostgreSQL."""
    if connection.vendor == "sqlite":
        return " ".join(f'"{term}"*' if is_prefix(term) else f'"{term}"' for term in terms)
    return " & ".join(f"'{term}':*" if is_prefix(term) else f"'{term}'" for term in terms)


def is_prefix(term: str) -> bool:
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
    for run, word in TOKEN.findall(fold(distinct_words)):
        if word:
            terms.append(word[:MAX_TERM_LENGTH])
            continue
        terms += [run[start : start + 2] for start in range(len(run) - 1)]
        # The last character is stored alone too, so that each one starts some term.
        if stored or len(run) == 1:
            terms.append(run[-1])
    return list(dict.fromkeys(terms))


def fold(text: str) -> str:
    """Return text in lower case and without accents."""
    unaccented = ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFC", unaccented).casefold().translate(STROKED)
