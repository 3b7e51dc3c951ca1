"""What a page says about itself."""

import re

from clipwell.dom.tree import Tree

# Chromium and Internet Explorer put this comment at the top of a page that they save.
SAVED_FROM = re.compile(r"<!-- saved from url=\(\d+\)(\S+) -->")


def title(tree: Tree) -> str:
    element = tree.document.select_one("head > title, body > title") or tree.document.select_one("h1")
    return " ".join(element.text.split()) if element else ""


def declared_url(tree: Tree) -> str | None:
    """The address that the page gives as its own."""
    claims = SAVED_FROM.findall(tree.source, 0, 4096)
    claims += [link.attr("href") for link in tree.document.select('link[rel~="canonical" i][href]')]
    claims += [meta.attr("content") for meta in tree.document.select('meta[property="og:url"][content]')]
    return next((url.strip() for url in claims if re.match(r"\s*https?://[^/\s\[\]]+(/|\s*$)", url or "")), None)
