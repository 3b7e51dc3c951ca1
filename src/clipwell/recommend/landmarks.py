"""What a reader expects in any clip, and the page points out itself: its headline, lead image and structured data."""

import html
import re
from collections.abc import Iterator

import numpy as np

from clipwell.dom import metadata
from clipwell.dom.arrays import Flags
from clipwell.dom.outline import Outline
from clipwell.dom.tags import HEADINGS
from clipwell.dom.words import words
from clipwell.lazy import cached_per_object, regex

# Bounds on the work, however large the page.
MAX_H1_CANDIDATES = 6
MAX_OTHER_HEADLINE_CANDIDATES = 8
MAX_HEADLINE_LENGTH = 300
MAX_IMAGE_CANDIDATES = 20

# A text may be the headline if it is this much of the page's title.
MIN_ECHO_SHARE = 0.35
HOME_URL = regex(r"/|(?:https?:)?//[^/?#]+/?")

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
    """Return the heading that agrees best with the page's title, or the plain element that stands in for one."""
    tree = outline.tree
    title = metadata.title(tree)
    candidates = [
        *tree.query("h1")[:MAX_H1_CANDIDATES],
        *tree.query("h2, [itemprop=headline]")[:MAX_OTHER_HEADLINE_CANDIDATES],
        *_find_title_echoes(outline, title)[:MAX_OTHER_HEADLINE_CANDIDATES],
    ]
    title_words = words(title)
    return _choose_best({node: _score_headline(outline, node, title_words) for node in candidates})


def _find_title_echoes(outline: Outline, title: str) -> list[int]:
    """Return the elements whose one text is a large part of the title, or the headings around those."""
    lengths = outline.run_lengths
    runs = np.flatnonzero((lengths >= MIN_ECHO_SHARE * len(title)) & (lengths <= len(title)))
    owners = [int(outline.owners[run]) for run in runs.tolist() if outline.runs[run] in title]
    nodes = []
    for owner in owners:
        if outline.end_runs[owner] - outline.first_runs[owner] == 1:
            chain = range(outline.heads[owner], owner)
            nodes.append(next((node for node in chain if outline.tree.tags[node] in HEADINGS), owner))
    return nodes


def _score_headline(outline: Outline, node: int, title_words: list[str]) -> float:
    heading_words = words(outline.text(node)[:MAX_HEADLINE_LENGTH])
    if not heading_words or outline.hidden[node]:
        return 0
    distinct_words = set(heading_words)
    score = 2 * len(distinct_words.intersection(title_words)) / (len(distinct_words) + len(set(title_words)))

    tag = outline.tree.tags[node]
    element = outline.tree.elements[node]
    if tag == "h1":
        score += 0.3
    elif tag in HEADINGS:
        # A blog may keep its h1 for its own name, and a title usually starts with the headline.
        starts_title = len(heading_words) > 2 and title_words[: len(heading_words)] == heading_words
        score -= 0 if starts_title else 0.45
    elif outline.in_link[node] or element.closest("nav, footer, li, option"):
        return 0
    else:
        score -= 0.5
    if _is_masthead(outline, node):
        score -= 0.5
    return score


def _is_masthead(outline: Outline, node: int) -> bool:
    heading = outline.tree.elements[node]
    link = heading.select_one("a[href]") or heading.closest("a[href]")
    return link is not None and (link.matches("[rel=home]") or bool(HOME_URL.fullmatch(link.attr("href") or "")))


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


@cached_per_object
def find_declared_runs(outline: Outline) -> Flags:
    """For each run, tell whether the page's JSON-LD gives it as part of its recipe or article."""
    texts = {" ".join(html.unescape(text).split()) for text in _find_main_texts(metadata.json_ld(outline.tree))}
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
