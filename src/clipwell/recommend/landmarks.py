"""What a reader expects in any clip, and the page points out itself: its headline, lead image and structured data."""

import html
import re
from collections.abc import Iterator

import numpy as np

from clipwell.dom import metadata
from clipwell.dom.arrays import Flags
from clipwell.dom.outline import Outline
from clipwell.dom.words import words
from clipwell.lazy import regex

# Bounds on the work, however large the page.
MAX_H1_CANDIDATES = 6
MAX_OTHER_HEADLINE_CANDIDATES = 8
MAX_HEADLINE_LENGTH = 300
MAX_IMAGE_CANDIDATES = 20

# The schema.org types that have main content, such as "NewsArticle", and the properties that hold it.
MAIN_TYPES = regex(r"Recipe|HowTo|Article|Posting|Product")
MAIN_PROPERTIES = {"recipeIngredient", "recipeInstructions", "itemListElement", "articleBody", "text"}
# A run is part of a declared text if it starts with this many characters of one of its sentences.
SENTENCE_PREFIX_LENGTH = 40

# Found in the class, alt text or file name of an image that is no content, such as "site-logo.png".
DECORATION = regex(
    r"logo|icon|avatar|badge|sprite|spinner|pixel|emoji|flag|rating|stars?\b|author|banner|\.svg", re.IGNORECASE
)
MIN_IMAGE_WIDTH = 150
# How many runs of text before and after the headline the lead image may be.
MAX_RUNS_BEFORE = 25
MAX_RUNS_AFTER = 40


def find_headline(outline: Outline) -> int | None:
    """Return the heading that agrees best with the page's title."""
    tree = outline.tree
    title_words = set(words(metadata.title(tree)))
    candidates = [
        *tree.query("h1")[:MAX_H1_CANDIDATES],
        *tree.query("h2, [itemprop=headline]")[:MAX_OTHER_HEADLINE_CANDIDATES],
    ]
    return _choose_best({node: _score_headline(outline, node, title_words) for node in candidates})


def _score_headline(outline: Outline, node: int, title_words: set[str]) -> float:
    heading_words = set(words(outline.text(node)[:MAX_HEADLINE_LENGTH]))
    if not heading_words or outline.hidden[node]:
        return 0
    score = 2 * len(heading_words & title_words) / (len(heading_words) + len(title_words))
    score += 0.3 if outline.tree.tags[node] == "h1" else -0.45
    is_masthead = outline.tree.elements[node].select_one('a[href="/"], a[rel=home]') is not None
    if is_masthead:
        score -= 0.5
    return score


def find_lead_image(outline: Outline, headline: int | None) -> int | None:
    """Return the image that the page declares as its own or, failing that, the likeliest one near the headline."""
    og_image = outline.tree.document.select_one('meta[property="og:image"]')
    declared_stem = metadata.picture_stem(og_image.attr("content") or "") if og_image else ""
    headline_words = set(words(outline.text(headline))) if headline is not None else set()

    images = np.flatnonzero(outline.is_a({"img"}) & ~outline.unseen & ~outline.hidden)
    headline_run = outline.first_runs[headline] if headline else 0
    offsets = outline.first_runs[images] - headline_run
    distances = np.where(offsets < 0, -offsets / MAX_RUNS_BEFORE, offsets / MAX_RUNS_AFTER)
    nearest = np.argsort(distances, kind="stable")[:MAX_IMAGE_CANDIDATES]
    scores = {
        node: _score_lead_image(outline, node, distance, declared_stem, headline_words)
        for node, distance in zip(images[nearest].tolist(), distances[nearest].tolist(), strict=True)
    }
    return _choose_best(scores)


def _score_lead_image(
    outline: Outline, node: int, distance: float, declared_stem: str, headline_words: set[str]
) -> float:
    """Score an image. `distance` is 0 at the headline, and 1 as far from it as a lead image usually gets."""
    element = outline.tree.elements[node]
    width = element.attr("width") or ""
    is_small = width.isdecimal() and int(width[:6]) < MIN_IMAGE_WIDTH
    if is_small or element.closest("nav, footer, aside, body > header"):
        return 0

    alt_text = element.attr("alt") or ""
    repeats_headline = 2 * len(set(words(alt_text)) & headline_words) > len(headline_words)
    file_name = (element.attr("src") or "").rpartition("/")[2][:200]
    classes = element.attr("class") or ""
    if DECORATION.search(f"{classes} {alt_text}{file_name}") and not repeats_headline:
        return 0

    is_og_image = len(declared_stem) > 4 and declared_stem in element.html
    is_declared = is_og_image or element.attr("itemprop") == "image"
    score = 3 * is_declared + repeats_headline + max(1 - distance, -2)
    leads_away = outline.in_link[node] and not is_declared and not repeats_headline
    if leads_away:
        score -= 0.8
    return score


def _choose_best(scores: dict[int, float]) -> int | None:
    """Return the first node with the highest score, or None if no score is above 0."""
    return max((node for node, score in scores.items() if score > 0), key=scores.__getitem__, default=None)


def find_declared_runs(outline: Outline) -> Flags:
    """For each run, tell whether the page's JSON-LD gives it as part of its recipe or article."""
    texts = {" ".join(html.unescape(text).split()) for text in _find_main_texts(outline.tree.document.json_ld())}
    if not texts:
        return np.zeros(len(outline.runs), bool)
    length = SENTENCE_PREFIX_LENGTH
    prefixes = {sentence[:length] for text in texts for sentence in re.split(r"(?<=[.!?。]) ?", text)}
    runs = (" ".join(run.split()) for run in outline.runs)
    return np.array([run in texts or (len(run) >= length and run[:length] in prefixes) for run in runs], bool)


def _find_main_texts(json_ld: object) -> Iterator[str]:
    """Yield the strings that are reached from an object of a main type through main properties alone."""
    stack: list[tuple[object, bool]] = [(json_ld, False)]
    while stack:
        value, is_main = stack.pop()
        if isinstance(value, list):
            stack += [(item, is_main) for item in value]
        elif isinstance(value, dict):
            has_main_content = is_main or bool(MAIN_TYPES.search(str(value.get("@type"))))
            stack += [(child, has_main_content and name in MAIN_PROPERTIES) for name, child in value.items()]
        elif isinstance(value, str) and is_main:
            yield value
