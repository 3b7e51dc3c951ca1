"""A link takes the place of a video, a sound or a frame."""

import re

from turbohtml import Element, Text

from clipwell.content.images import load_picture_objects
from clipwell.content.text import BORROWED
from clipwell.dom.urls import host_of
from clipwell.lazy import regex

EMBEDS = "iframe, video, audio, object[data], embed[src], amp-iframe, amp-video, amp-youtube, lite-youtube, lite-vimeo"
SOURCES = ("data-src", "data-lazy-src", "data-cookieblock-src", "data-cmp-src", "src", "data")
# From a player's address to the page that a person would visit.
PAGES = {
    r".*youtube(?:-nocookie)?\.com/(?:embed|v)/(?!videoseries)([\w-]+).*": r"https://www.youtube.com/watch?v=\1",
    r".*player\.vimeo\.com/video/(\d+)(?![\d]|.*[?&]h=).*": r"https://vimeo.com/\1",
}
NO_CONTENT = regex(
    r"^about:|^javascript:|^blob:|^data:|doubleclick|googlesyndication|googletagmanager|adsystem|//ads?\.|captcha"
    r"|plugins/(?:like|share)|widgets/\w*button|disqus",
    re.IGNORECASE,
)
# A frame less high than this is a button or a counter.
LOWEST = 40


def link_embeds(root: Element) -> None:
    load_picture_objects(root)
    for element in root.select(EMBEDS):
        if address := _address(element):
            kind = {"video": "Video", "audio": "Audio"}.get(element.tag) or host_of(address) or "Embedded page"
            title = (element.attr("title") or element.attr("aria-label") or element.attr("playlabel") or "").strip()
            link = Element("a", {"href": address}, [Text(title or kind)])
            poster = (
                [Element("img", {"src": poster, "alt": ""}), Element("br")]
                if (poster := element.attr("poster"))
                else []
            )
            # A link cannot be inside another.
            (element.closest("a") or element).insert_after(Element("div", {BORROWED: ""}, [*poster, link]))
            element.extract()
        elif element.tag in ("video", "audio"):
            element.extract()  # its text is for browsers that cannot play it


def _address(element: Element) -> str | None:
    if video := element.attr("videoid") or element.attr("data-videoid"):
        return f"https://vimeo.com/{video}" if "vimeo" in element.tag else f"https://www.youtube.com/watch?v={video}"
    height = element.attr("height") or ""
    if element.tag.endswith("iframe") and height.isdecimal() and int(height[:6]) < LOWEST:
        return None
    given = (each.attr(name) for each in (element, *element.select("source")) for name in SOURCES)
    address = next((each.strip() for each in given if each and not NO_CONTENT.search(each)), None)
    for player, page in PAGES.items() if address else ():
        if found := re.fullmatch(player, (address or "")[:500]):
            start = re.search(r"[?&]start=(\d+)", found[0])
            return found.expand(page) + (f"&t={start[1]}" if start else "")
    return address
