"""Which parts of a URL say what it points to, and which only say who is asking, or when."""

from functools import lru_cache
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from clipwell.lazy import regex

# Added for analytics, as "utm_source" and "fbclid" are.
TRACKING_PARAMETER = regex(
    r"(?i)utm_.*|mc_[ce]id|_hs(?:enc|mi)|pk_.*|mtm_.*|(?:fb|g|d|ms|tw|y|tt)clid|[gw]braid|igshid|mkt_tok|_ga|_gl|ref"
    r"|ref_src|ref_|cmpid|si|srsltid|vero_id|oly_.*|s_cid|ncid|spm|share"
)
# Other parameters that belong to one visit.
VISIT_PARAMETER = regex(
    r"""(?ix)
      .*sess(?:ion)?[-_]?(?:id|key|token)? | oscsid | zenid | cf(?:id|token) | form_key          # sessions
    | .*(?:nonce|csrf|xsrf|token|signature).* | sig | hmac | expires? | exp | policy | key-pair-id    # signed links
    | x-(?:amz|goog)-.* | awsaccesskeyid | googleaccessid | hdn(?:ts|ea) | _nc_.* | oh | oe
    | _+ | cb | rand(?:om)? | rnd | nocache | cache[-_]?bust.* | timestamp                            # cache busters
    | campaign(?:[-_]?id)? | cmp | icid | intcmp | it[am]_.* | wt[._].* | at_.* | ns_.* | hsa_.*      # campaigns
    | p[df]_rd_.* | qid | _pos | _sid | _ss | trk.* | tracking[-_]?id | (?:click|request|search|query|impression)[-_]?id
    """
)
# Such as "se" and "sp". They are too short to mean signing unless a "sig" comes with them.
AZURE_SIGNING_PARAMETER = regex(r"s[eprtv]|spr|sk[a-z]{1,3}")
# Such a parameter names a thing, even if its value looks like a time or a random token.
NAMING_PARAMETER = regex(r"(?i).*(?:id|file|name|doc|item|sku|key|path|url|version|commit|rev)|p|q|v")
# As in "118" or "v2.4".
SHORT_NUMBER = regex(r"v?\d{1,4}(?:\.\d+)*")
# As in "cat-300x200.jpg" or "cat@2x.jpg".
PICTURE_SIZE = regex(r"[-_]\d+x\d*(?=\.\w+$)|@\dx(?=\.\w+$)")
# From 2014 to 2039, in seconds or milliseconds.
UNIX_TIME = regex(r"(?:1[4-9]|2[01])\d{8}(?:\d{3}|\.\d+)?")
# At least 16 characters in which a letter follows digits twice, as in "9f86d081884c7d65".
RANDOM_TOKEN = regex(r"(?=[\w+/=-]{16})(?:[_+/=-]*[a-zA-Z]*[_+/=-]*\d++[a-zA-Z]){2}[\w+/=-]*")
# As in ";jsessionid=A1B2", ASP.NET's "/(S(a1b2))" or Amazon's "/ref=sr_1_1".
SESSION_IN_PATH = regex(r"(?i);[\w-]*(?:sess|sid)[\w-]*=[^/]*|/\(S\(\w+\)\)|/ref=[^/]*(?:/[\d-]+)?$")
INDEX_FILE = regex(r"(?i)/(?:index|default)\.\w+$")


@lru_cache(maxsize=1024)  # a page's own address is asked for with each of its links
def url_key(url: str) -> str:
    """Return a string that is equal for two spellings of one address, such as with and without `www`."""
    parts = split_url(url)
    route = parts.fragment if parts.fragment.startswith(("/", "!")) else ""  # of an application in one page
    return f"{_host(parts)}{path_of(url)}?{_stable_query(parts)}#{route}"


def link_key(url: str, page_url: str | None) -> str:
    """Return a string that is equal for two links to the same thing, also after the linking page has moved."""
    key = url_key(url)
    if page_url and key == url_key(page_url):
        return f"#{split_url(url).fragment}"
    return key.removeprefix(host_of(page_url or ""))


def picture_key(url: str) -> str:
    """Return a string that is equal for one picture from any of a site's servers, and in any size."""
    parts = split_url(url)
    if parts.scheme == "data":
        return url
    path = PICTURE_SIZE.sub("", path_of(url))
    is_file = "." in parts.path[-6:] and not parts.path.endswith((".php", ".aspx", ".ashx", ".jsp", ".cgi"))
    if not is_file:
        return f"{path}?{_stable_query(parts)}"
    # On a picture's file, "q" is its quality and "v" its version.
    naming_parameters = [
        (name, value)
        for name, value in stable_parameters(parts)
        if NAMING_PARAMETER.fullmatch(name) and name not in ("q", "v")
    ]
    return f"{path}?{naming_parameters}"


def host_of(url: str) -> str:
    """Return the host and port, in lower case and without `www`."""
    return _host(split_url(url))


def path_of(url: str) -> str:
    """Return the decoded path, without a session, an index file or a last slash."""
    path = SESSION_IN_PATH.sub("", unquote(split_url(url).path))
    return INDEX_FILE.sub("", path).rstrip("/")


def split_url(url: str) -> SplitResult:
    """Split a URL. A malformed one is all path."""
    try:
        return urlsplit(url)
    except ValueError:
        return SplitResult("", "", url, "", "")


def _host(parts: SplitResult) -> str:
    return parts.netloc.rpartition("@")[2].lower().removeprefix("www.")


def _stable_query(parts: SplitResult) -> str:
    return "&".join(f"{name}={value}" for name, value in stable_parameters(parts))


def stable_parameters(parts: SplitResult) -> list[tuple[str, str]]:
    """Return the names and values in the query that stay the same from visit to visit, sorted."""
    pairs = parse_qsl(parts.query, keep_blank_values=True)
    if "sig" in dict(pairs):
        pairs = [(name, value) for name, value in pairs if not AZURE_SIGNING_PARAMETER.fullmatch(name)]
    return sorted((name, value) for name, value in pairs if not _is_volatile(name, value))


def _is_volatile(name: str, value: str) -> bool:
    """Whether a parameter differs from visit to visit, for the same thing."""
    if name in ("session", "ref") and SHORT_NUMBER.fullmatch(value):  # of a parliament, or a release
        return False
    if TRACKING_PARAMETER.fullmatch(name) or VISIT_PARAMETER.fullmatch(name):
        return True
    if name.lower() == "sid":  # a session, unless it is short, as the number of a story is
        return len(value) >= 16
    if UNIX_TIME.fullmatch(value or name):
        return name == "v" or not NAMING_PARAMETER.fullmatch(name)
    return bool(RANDOM_TOKEN.fullmatch(value)) and not NAMING_PARAMETER.fullmatch(name)
