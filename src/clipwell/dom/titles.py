"""A page's title without the name of its site, as in "Spain" for "Spain | The Guardian"."""

from clipwell.dom import metadata
from clipwell.dom.tree import Tree
from clipwell.dom.urls import host_of, path_of
from clipwell.lazy import regex

# Chinese titles have no spaces around theirs.
SEPARATOR = regex(r"(\s[-–—−·•»«›>~/:]+\s|\s?[|｜]+\s?|(?<=[\u4e00-\u9fff])(?:_|-+|—+)|[_-](?=[\u4e00-\u9fff])|:\s)")
NOT_ALPHANUMERIC = regex(r"[\W_]+")
SITE_NAME_SELECTOR = (
    "meta:is([property='og:site_name'], [name='og:site_name'], [name=application-name], "
    "[name=apple-mobile-web-app-title], [name='twitter:site'])"
)
HEADLINES = "h1:not([class*=logo i], [id*=logo i], [class*=site-], :has(a[href='/']), :has(a[rel=home]), a[href='/'] *)"
# These say nothing without the site's name.
GENERIC_TITLES = frozenset(
    "home homepage welcome index start startseite accueil inicio blog news about aboutus".split()
)
# A part with more words than this says more than the site's name.
MAX_NAME_WORDS = 4
# A name that is shorter than this may start a word by chance.
MIN_PREFIX_LENGTH = 4
# Far more than any real title has.
MAX_PIECES = 40


def short_title(tree: Tree, url: str | None) -> str:
    """Return the page's title without the site's name and sections. If in doubt, return all of it."""
    title = metadata.title(tree)
    pieces = SEPARATOR.split(title)  # the parts, with a separator between each two
    if not 1 < len(pieces) < MAX_PIECES:
        return title
    site_names = _site_names(tree, url)
    heading_keys = (_key_of(element.text) for element in tree.document.select(HEADLINES))
    headline = next((key for key in heading_keys if key and key not in site_names), None)
    if _key_of(title) == headline:
        return title

    is_home_page = url is not None and not path_of(url).strip("/")
    without_site = _without_site(pieces, site_names, keeps_start=is_home_page)
    short = _find_headline(pieces, headline) or _find_headline(SEPARATOR.split(without_site), headline) or without_site
    return short if _key_of(short) and _key_of(short) not in GENERIC_TITLES else title


def is_headline_of(text: str, title: str) -> bool:
    """Whether a text is a title, or what comes before or after one of its separators."""
    pieces = SEPARATOR.split(title)[:MAX_PIECES]
    key = _key_of(text)
    return bool(key) and (key == _key_of(title) or _find_headline(pieces, key) is not None)


def _find_headline(pieces: list[str], headline_key: str | None) -> str | None:
    """Return the start or the end of a title, if that is the headline."""
    for index in reversed(range(1, len(pieces), 2)):
        before = "".join(pieces[:index])
        after = "".join(pieces[index + 1 :])
        # What follows a colon is a subtitle. A short end is more likely a name than a headline.
        if _key_of(before) == headline_key and pieces[index] != ": ":
            return before.strip()
        if _key_of(after) == headline_key and len(after) > 2 * len(before):
            return after.strip()
    return None


def _without_site(pieces: list[str], site_names: set[str], *, keeps_start: bool) -> str:
    """Cut a title off where the site's name comes, or else take that name off its start."""
    for index in range(2, len(pieces), 2):
        rest = "".join(pieces[index:])
        is_name = _key_of(pieces[index]) in site_names or _is_site_name(rest, site_names)
        if is_name and (pieces[index - 1] != ": " or "." in pieces[index]):
            return "".join(pieces[: index - 1]).strip()
    # Before a colon, a name is part of the headline, as in "Docker: a guide", unless it is written as a host.
    if _key_of(pieces[0]) in site_names and (pieces[1] != ": " or "." in pieces[0]):
        return "".join(pieces if keeps_start else pieces[2:]).strip()

    # After a bar, a few words are a site's name also if the page does not declare it.
    start = "".join(pieces[:-2]).strip()
    *_, separator, end = pieces
    is_after_bar = separator.strip() in ("|", "｜") and len(end.split()) <= MAX_NAME_WORDS and len(end) < len(start)
    return start if is_after_bar else "".join(pieces)


def _is_site_name(part: str, site_names: set[str]) -> bool:
    """Whether a part of a title is the site's name, or a variant such as "BBC News" for "BBC"."""
    key = _key_of(part)
    words = part.split()
    if key in site_names:
        return True
    if not key or len(words) > MAX_NAME_WORDS or SEPARATOR.search(part):
        return False
    if _key_of(words[0]) in site_names:
        return True
    pairs = (sorted((key, name), key=len) for name in site_names)
    return any(len(shorter) >= MIN_PREFIX_LENGTH and longer.startswith(shorter) for shorter, longer in pairs)


def _site_names(tree: Tree, url: str | None) -> set[str]:
    """Return the keys of the names that a page gives its site, and of its host's."""
    names = [meta.attr("content") or "" for meta in tree.document.select(SITE_NAME_SELECTOR)]
    names += metadata.publishers(tree)
    labels = host_of(url or "").split(".")
    names += [".".join(labels), ".".join(labels[-2:])]
    # The name is before the suffix, which may have two labels, as "co.uk" has.
    names += [label for label in labels[:-1] if label not in ("co", "com", "org", "net", "ac", "gov", "edu")][-1:]
    return {_key_of(name) for name in names} - {""}


def _key_of(text: str) -> str:
    """Return what is equal for "The Guardian" and "theguardian"."""
    return NOT_ALPHANUMERIC.sub("", text.casefold()).removeprefix("www").removeprefix("the")
