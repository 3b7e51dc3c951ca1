"""Whole pages, and the folder that they are stored in."""

import gzip
import hashlib
from pathlib import Path

from benchmarks.sample_corpus import boilerplate, contents
from benchmarks.sample_corpus.markup import Element, keep, keyed
from benchmarks.sample_corpus.page_spec import PageSpec

TYPES_WITH_COMMENTS = {"article", "recipe", "product"}
# So many readers also keep the teasers and comments. No model can foresee that, and the confidence model needs some
# bad recommendations to learn from.
UNUSUAL_READER_RATE = 0.12


def build_page(spec: PageSpec) -> Element:
    """Build the page's `html` element: its main content, in the boilerplate that its design has."""
    design = spec.design
    columns = [_build_main_column(spec)]
    if design.has("sidebar"):
        columns.insert(design.choose("position of the sidebar", [0, 1]), boilerplate.build_sidebar(spec))
    parts = [boilerplate.build_header(spec), design.element("layout", "div", *columns), boilerplate.build_footer(spec)]
    # A banner that comes and goes moves every later element, so that no path holds for a whole site.
    if spec.revision_random("banner").random() < 0.3:
        parts.insert(1, boilerplate.build_promotion(spec))
    if design.has("cookie notice"):
        parts.append(boilerplate.build_cookie_notice(spec))
    head = Element("head", Element("meta", charset="utf-8"), Element("title", f"{spec.title} | {spec.site}"))
    return Element("html", head, Element("body", *parts), lang="en")


def _build_main_column(spec: PageSpec) -> Element:
    design = spec.design
    title = design.element("title", design.choose("title tag", ["h1", "h1", "h1", "h2"]), spec.title)
    parts = [keep(keyed("title", title)), *contents.BUILDERS[spec.type](spec)]
    if design.has("container for the content"):
        parts = [design.element(spec.type, "article", *parts)]
    extras = []
    if design.has("related pages"):
        extras.append(boilerplate.build_related(spec))
    if spec.type in TYPES_WITH_COMMENTS and design.has("comments"):
        extras.append(boilerplate.build_comments(spec))
    if spec.page_random("reader").random() < UNUSUAL_READER_RATE:
        extras = [keep(extra) for extra in extras]
    return design.element("main", "main", *parts, *extras)


def store_page(page: Element, folder: Path) -> str:
    """Write the page into the corpus under a digest of its content, and return the name that rows use for it."""
    html = f"<!doctype html>{page.html()}".encode()
    name = f"pages/{hashlib.sha256(html).hexdigest()[:12]}.html.gz"
    (folder / name).write_bytes(gzip.compress(html, mtime=0))
    return name
