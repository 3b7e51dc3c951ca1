"""A link takes the place of a video, a sound or a frame."""

import re

from turbohtml import Element, Text

from clipwell.content.images import convert_image_objects
from clipwell.content.text import AUXILIARY
from clipwell.dom.urls import host_of
from clipwell.lazy import regex

EMBEDS = "iframe, video, audio, object[data], embed[src], amp-iframe, amp-video, amp-youtube, lite-youtube, lite-vimeo"
URL_ATTRIBUTES = ("data-src", "data-lazy-src", "data-cookieblock-src", "data-cmp-src", "src", "data")
# From a player's address to the page that a person would visit.
VIDEO_PAGES = {
    r".*youtube(?:-nocookie)?\.com/(?:embed|v)/(?!videoseries)([\w-]+).*": r"https://www.youtube.com/watch?v=\1",
    r".*player\.vimeo\.com/video/(\d+)(?![\d]|.*[?&]h=).*": r"https://vimeo.com/\1",
}
# Blank frames, advertisements, trackers, captchas, share buttons and comments.
IGNORED_URL = regex(
    r"^about:|^javascript:|^blob:|^data:|doubleclick|googlesyndication|googletagmanager|adsystem|//ads?\.|captcha"
    r"|plugins/(?:like|share)|widgets/\w*button|disqus",
    re.IGNORECASE,
)
# A frame less high than this is a button or a counter.
MIN_FRAME_HEIGHT = 40


def link_embeds(root: Element) -> None:
    """Replace each player and frame with a link to what it shows."""
    convert_image_objects(root)
    for embed in root.select(EMBEDS):
        if url := _find_url(embed):
            outermost = embed.closest("a") or embed  # a link cannot be inside another
            outermost.insert_after(_make_link_block(embed, url))
            embed.extract()
        elif embed.tag in ("video", "audio"):
            embed.extract()  # its text is for browsers that cannot play it


def _make_link_block(embed: Element, url: str) -> Element:
    """Return a block with an embed's poster, if it has one, and a link to the URL."""
    title = (embed.attr("title") or embed.attr("aria-label") or embed.attr("playlabel") or "").strip()
    default_title = {"video": "Video", "audio": "Audio"}.get(embed.tag) or host_of(url) or "Embedded page"
    children = []
    if poster := embed.attr("poster"):
        children += [Element("img", {"src": poster, "alt": ""}), Element("br")]
    children.append(Element("a", {"href": url}, [Text(title or default_title)]))
    return Element("div", {AUXILIARY: ""}, children)


def _find_url(embed: Element) -> str | None:
    """Return the URL at which a person can see what an embed shows, or None if it is not worth a link."""
    if video_id := embed.attr("videoid") or embed.attr("data-videoid"):
        if "vimeo" in embed.tag:
            return f"https://vimeo.com/{video_id}"
        return f"https://www.youtube.com/watch?v={video_id}"
    height = embed.attr("height") or ""
    if embed.tag.endswith("iframe") and height.isdecimal() and int(height[:6]) < MIN_FRAME_HEIGHT:
        return None
    for element in (embed, *embed.select("source")):
        for name in URL_ATTRIBUTES:
            url = element.attr(name)
            if url and not IGNORED_URL.search(url):
                return _video_page_url(url.strip())
    return None


def _video_page_url(url: str) -> str:
    """Turn the URL of a known player into that of its video's page. Any other URL stays as it is."""
    for player_pattern, page_template in VIDEO_PAGES.items():
        if match := re.fullmatch(player_pattern, url[:500]):
            page_url = match.expand(page_template)
            start = re.search(r"[?&]start=(\d+)", match[0])
            return f"{page_url}&t={start[1]}" if start else page_url
    return url
