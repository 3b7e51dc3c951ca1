"""The real address of an image that a script would have loaded later."""

import re

from turbohtml import Element

LAZY_SOURCES = ("data-src", "data-lazy-src", "data-original", "data-lazy")
SOURCE_SETS = ("data-srcset", "data-lazy-srcset", "srcset")
# An address may hold commas, but no spaces.
SOURCE = re.compile(r"[\s,]*(\S*[^\s,])(?:\s+([\d.]+)[wx])?")


def load_images(root: Element) -> None:
    for image in root.select("img"):
        source = next(filter(None, map(image.attr, LAZY_SOURCES)), None) or image.attr("src")
        if not source or source.startswith("data:"):
            in_picture = image.parent.select("source") if image.matches("picture > img") and image.parent else []
            sets = (each.attr(name) for each in (image, *in_picture) for name in SOURCE_SETS)
            source = _largest(next(filter(None, sets), "")) or source
        if source:
            image.attrs["src"] = source


def _largest(source_set: str) -> str | None:
    sources = [(len(size.partition(".")[0]), size, address) for address, size in SOURCE.findall(source_set)]
    return str(max(sources)[2]) if sources else None
