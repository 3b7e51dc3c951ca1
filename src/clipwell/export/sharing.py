"""What another person may get of a clip: its visible selection, and nothing that gives its page's address away."""

import base64
import re
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import parse_qsl, unquote

from clipwell.content import Element
from clipwell.content.drawings import SVG_DATA_URL, edit_svg_url
from clipwell.dom.metadata import without_password
from clipwell.dom.urls import split_url, url_key
from clipwell.export import document
from clipwell.export.chapters import Chapter
from clipwell.export.css_names import NameReplacer
from clipwell.export.layout import Layout
from clipwell.export.look import shared_look, visible_part
from clipwell.lazy import regex
from clipwell.page import Selection

# So many sites have these in their paths that they say nothing of one page.
COMMON_WORDS = set(
    """about actualites archive article articles arts blog books business catalog categories category collections culture
    default docs economy education entertainment environment events food forum health home index item items jobs latest
    lifestyle list local markets music nachrichten news nieuws noticias notizie opinion page pages politics post posts
    product products recipe recipes reviews science search section shop sport sports stories store story tag tags tech
    technology topic topics travel weather wiki world""".split()
)
FILE_SUFFIX = regex(r"\.[a-z]{2,5}$")
# These say how a page is shown, and not which it is.
DISPLAY_PARAMETER = regex(r"sort(?:_?by)?|order_?by|view|lang(?:uage)?|locale|currency|tab|utm_.*")
LANGUAGE_OR_YEAR = regex(r"[a-z]{1,2}(?:[-_][a-z]{2})?|20[0-3]\d")
# A shorter secret turns up inside other words by chance, so it counts only as a whole word.
LONG_WORD = 9
LONG_CODE = 5
# As in "?token=abc123" and "/reset/9f8e7d6c". The group is the secret.
CREDENTIAL = regex(
    r"""(?ix)
    (?: [?&;\#] (?: [\w.\[-]* (?: sess(?:ion)?(?:[-_]?(?:id|key))? | token | secret | pass(?:wo?r?d|code) | pwd | nonce | [cx]srf
                               | auth | (?:api|auth|access)[-_]?key | signature | jwt ) \]?
                 | key | sid | sig | pin | otp ) =
      | / (?: token | session | reset | unsubscribe ) / (?= [^/?\#]{8} ) )
    ( [^&;\#]+ )"""
)
# A word of four characters or more with a digit in it, or of twelve or more.
CODE = regex(r"(?=[^\W_]*\d)[^\W_]{4,}|[^\W_]{12,}")
# As in "careers", "open-positions" or "page=2". A longer word may be a key.
PLAIN_WORDS = regex(r"[^\W\d_]{1,18}(?:[-_+ ][^\W\d_]{1,18})*(?:=\w{1,2})?")
BASE64 = regex(r"[\w+-]{12,}")
ADDRESS_IN_TEXT = regex(r"https?://\S+?(?=\)?(?:\s|$))")


class SharedView:
    """Builds all that others get of a clip. `addresses` are those at which its page was asked for or has answered.

    With `shows_sections`, a link may have the plain words of those, as "/careers/17" has of "/careers". That is for the
    items in a watch's own feed and alerts, which are of no use without their links.
    """

    def __init__(self, addresses: Iterable[str], *, shows_address: bool = False, shows_sections: bool = False) -> None:
        known = [without_password(address) for address in addresses]
        self._public_addresses = " ".join(known) if shows_address else ""
        self._secrets: set[str] = set()
        if not shows_address:
            self._secrets.update(*map(_secrets_in, known))
        self._own_keys = set(map(url_key, known)) if shows_sections else set()
        if shows_sections:
            self._secrets = {secret for secret in self._secrets if not PLAIN_WORDS.fullmatch(secret)}
        self._hosts = {split_url(address).netloc.lower() for address in known}

    def original_look(self, selection: Selection) -> str:
        """Return a document with the selection as its page showed it."""
        return shared_look(selection, self._redact)

    def clean_look(self, selection: Selection) -> str:
        """Return a document with the selection's words and pictures, and no title, author or source."""
        chapter = Chapter([visible_part(selection)], name="Clip", redact=self._redact)
        return document.html(chapter, Layout(source=False, heading=False))

    def message(self, text: str) -> str:
        """Return the text of an alert, in which an address that others may not get is cut down to its site."""

        def shorten(match: re.Match[str]) -> str:
            parts = split_url(without_password(match[0]))
            return match[0] if self.may_link_to(match[0]) else f"{parts.scheme}://{parts.netloc}/…"

        return ADDRESS_IN_TEXT.sub(shorten, text)

    def may_link_to(self, url: str) -> bool:
        """Whether a URL has no credential, and no part of the page's address but its site."""
        parts = split_url(url)
        credentials = CREDENTIAL.findall(unquote(unquote(url)))
        if "@" in parts.netloc or any(value not in self._public_addresses for value in credentials):
            return False
        if self._own_keys and url_key(url) in self._own_keys:
            return False
        is_own_site = parts.netloc.lower() in self._hosts
        if is_own_site and parts.fragment and parts.path in ("", "/") and not self._public_addresses:
            return False  # it names an element of a front page
        text = _decode_url(url.partition(parts.netloc)[2] if is_own_site and parts.netloc else url)
        words = set(re.split(r"[\W_]+", text))
        return not any(secret in text if _is_distinctive(secret) else secret in words for secret in self._secrets)

    def _redact(self, root: Element) -> None:
        for element in (root, *root.select("[title]")):
            element.attrs.pop("title", None)
        for image in root.select("img[src]:not([src='data:,'])"):  # only a missing picture shows its `alt`
            image.attrs["alt"] = ""
        for image in root.select(f"img[src^='{SVG_DATA_URL}']"):
            image.attrs["src"] = edit_svg_url(image.attr("src") or "", _remove_names)
        for link in root.select("a[href]:not([role=doc-noteref][href^='#note-'])"):
            if not self.may_link_to(link.attr("href") or ""):
                del link.attrs["href"]


def _remove_names(drawing: Element) -> None:
    """Take the titles out of a drawing, and give its ids and classes new names."""
    drawing.remove("title, desc")
    NameReplacer().replace_in_markup(drawing)


def _secrets_in(address: str) -> set[str]:
    """Return the parts of an address that tell its page from the rest of its site, in lower case."""
    parts = split_url(address)
    segments = [FILE_SUFFIX.sub("", each) for each in re.split("[/;=]", unquote(parts.path).lower())]
    secrets = {each for each in segments if each not in COMMON_WORDS and not LANGUAGE_OR_YEAR.fullmatch(each)}
    for name, value in parse_qsl(parts.query.lower(), keep_blank_values=True):
        is_common = value in COMMON_WORDS or len(value) < 3 or DISPLAY_PARAMETER.fullmatch(name)
        secrets.add(f"{name}={value}" if value and is_common else value or name)
    secrets.update(re.split("[/!?&=]", unquote(parts.fragment).lower()))
    # The number in "order-7781" is the secret, also in "invoice-7781".
    codes = {code for each in secrets for code in CODE.findall(each) if not LANGUAGE_OR_YEAR.fullmatch(code)}
    codes |= {digits for code in codes for digits in re.findall(r"\d{5,}", code)}
    return (secrets | codes) - {""}


def _is_distinctive(secret: str) -> bool:
    return len(secret) >= (LONG_WORD if secret.isalpha() else LONG_CODE) or not secret.isalnum()


def _decode_url(url: str) -> str:
    """Return a URL in lower case, followed by what it holds in base 64. Share buttons pass addresses on in both ways."""
    text = unquote(unquote(unquote(url)))
    decoded = []
    for run in BASE64.findall(text):
        with suppress(ValueError):
            decoded.append(base64.urlsafe_b64decode(f"{run}===").decode(errors="ignore"))
    return " ".join([text, text.replace("+", " "), *decoded]).lower()
