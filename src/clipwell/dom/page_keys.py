"""Which addresses of a site are one page, for a crawl and for the links between exported pages.

Taking two pages for one loses a page, so this drops far less of an address than `url_key` does.
"""

from functools import lru_cache
from urllib.parse import unquote, unquote_plus

from clipwell.dom.urls import SESSION_IN_PATH, host_of, split_url
from clipwell.lazy import regex

# A parameter, with its value, that only says who is asking, or how a list is to be sorted.
IDLE_PARAMETER = regex(
    r"""(?ix)
      (?: utm_\w* | mc_[ce]id | _hs(?:enc|mi) | (?:fb|g|d|ms|tw|y|tt)clid | _ga | _gl | srsltid ) =.*            # tracking
    | (?: \w*sess(?:ion)?[-_]?id | oscsid | zenid ) =.* | s(?:id)?=[0-9a-f]{32}                                    # sessions
    | (?: (?:product_list_)?(?:sort|order)[-_]?(?:by|order|dir|direction)? ) =[^\d&].* | dir(?:ection)?=(?:asc|desc|up|down)
    | (?: per[-_]?page | page[-_]?size | product_list_(?:limit|mode) | replytocom | highlight ) =.*
    """
)
INDEX_FILE = regex(r"/(?:index|default)\.(?:[sx]?html?|php|aspx?|jsp)$")


def clean_url(url: str) -> str:
    """Return a URL without its anchor, its session, and the parameters that only sort the page or track its reader."""
    parts = split_url(url)
    pairs = [pair for pair in parts.query.split("&") if not IDLE_PARAMETER.fullmatch(unquote_plus(pair))]
    route = parts.fragment if parts.fragment.startswith(("/", "!")) else ""  # of an application in one page
    return parts._replace(path=SESSION_IN_PATH.sub("", parts.path), query="&".join(pairs), fragment=route).geturl()


def page_path(url: str) -> str:
    """Return the decoded path, without an index file or a last slash."""
    return INDEX_FILE.sub("", unquote(split_url(url).path)).rstrip("/")


@lru_cache(maxsize=1024)
def page_key(url: str) -> str:
    """Return a string that is equal for two spellings of one page's address."""
    cleaned = clean_url(url)
    parts = split_url(cleaned)
    query = "&".join(sorted(map(unquote_plus, parts.query.split("&"))))
    return f"{host_of(cleaned)}{page_path(cleaned)}?{query}#{parts.fragment}"
