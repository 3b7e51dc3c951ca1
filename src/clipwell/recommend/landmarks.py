"""What a reader expects in any clip, and the page points out itself: its headline, its picture, its structured data."""

import html
import re
from collections.abc import Iterator

import numpy as np

from clipwell.dom import metadata
from clipwell.dom.arrays import Flags
from clipwell.dom.outline import Outline
from clipwell.dom.words import words
from clipwell.lazy import regex

# The schema.org properties that hold a page's main content.
MAIN_PROPERTIES = {"recipeIngredient", "recipeInstructions", "itemListElement", "articleBody", "text"}
MAIN_TYPES = regex(r"Recipe|HowTo|Article|Posting|Product")
DECORATION = regex(
    r"logo|icon|avatar|badge|sprite|spinner|pixel|emoji|flag|rating|stars?\b|author|banner|\.svg", re.IGNORECASE
)
SMALLEST_PICTURE = 150
# How many runs of text before and after the headline the lead picture may be.
BEFORE, AFTER = 25, 40


def headline(outline: Outline) -> int | None:
    """The heading that agrees best with the page's title."""
    tree, title = outline.tree, set(words(metadata.title(outline.tree)))
    best, chosen = 0.0, None
    for node in [*tree.query("h1")[:6], *tree.query("h2, [itemprop=headline]")[:8]]:
        if (text := set(words(outline.text(node)[:300]))) and not outline.hidden[node]:
            agreement = 2 * len(text & title) / (len(text) + len(title))
            is_masthead = tree.elements[node].select_one('a[href="/"], a[rel=home]') is not None
            if (score := agreement + (0.3 if tree.tags[node] == "h1" else -0.45) - 0.5 * is_masthead) > best:
                best, chosen = score, node
    return chosen


def lead_picture(outline: Outline, title: int | None) -> int | None:
    """The image that the page declares as its own or, failing that, the likeliest one near the headline."""
    tree = outline.tree
    declared = tree.document.select_one('meta[property="og:image"]')
    stem = metadata.picture_stem(declared.attr("content") or "") if declared else ""
    images = np.flatnonzero(outline.is_a({"img"}) & ~outline.unseen & ~outline.hidden)
    distances = outline.first_runs[images] - (outline.first_runs[title] if title else 0)
    near = np.argsort(np.where(distances < 0, -distances / BEFORE, distances / AFTER), kind="stable")[:20]
    best, chosen = 0.0, None
    for node, distance in zip(images[near].tolist(), distances[near].tolist(), strict=True):
        element = tree.elements[node]
        markup, width = element.html, element.attr("width") or ""
        named = (
            " ".join(element.attr(name) or "" for name in ("class", "alt"))
            + (element.attr("src") or "").rpartition("/")[2][:200]
        )
        if (width.isdecimal() and int(width[:6]) < SMALLEST_PICTURE) or element.closest(
            "nav, footer, aside, body > header"
        ):
            continue
        is_declared = (len(stem) > 4 and stem in markup) or element.attr("itemprop") == "image"
        is_described = title is not None and 2 * len(
            set(words(element.attr("alt") or "")) & (said := set(words(outline.text(title))))
        ) > len(said)
        if DECORATION.search(named) and not is_described:
            continue
        nearness = 1 - (-distance / BEFORE if distance < 0 else distance / AFTER)
        leads_away = outline.in_link[node] and not is_declared and not is_described
        if (score := 3 * is_declared + is_described + max(nearness, -2) - 0.8 * leads_away) > best:
            best, chosen = score, node
    return chosen


def declared_content(outline: Outline) -> Flags:
    """For each run, whether the page's JSON-LD gives it as part of its recipe or article."""
    lines = [" ".join(html.unescape(line).split()) for line in _main_texts(outline.tree.document.json_ld())]
    if not lines:
        return np.zeros(len(outline.runs), bool)
    exact, openings = set(lines), {sentence[:40] for line in lines for sentence in re.split(r"(?<=[.!?。]) ?", line)}
    runs = (" ".join(run.split()) for run in outline.runs)
    return np.array([run in exact or (len(run) >= 40 and run[:40] in openings) for run in runs], bool)


def _main_texts(data: object) -> Iterator[str]:
    stack: list[tuple[object, bool]] = [(data, False)]
    while stack:
        value, is_main = stack.pop()
        if isinstance(value, list):
            stack += [(each, is_main) for each in value]
        elif isinstance(value, dict):
            counts = is_main or bool(MAIN_TYPES.search(str(value.get("@type"))))
            stack += [(each, counts and name in MAIN_PROPERTIES) for name, each in value.items()]
        elif isinstance(value, str) and is_main:
            yield value
