"""What the clips disagree about, or never showed, is kept only where it is likely to be content."""

import numpy as np
import pytest

from clipwell import Crowd
from clipwell.recommend import cold, doubts
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.examples import TrainingExample
from clipwell.recommend.site_model import SiteModel

ARTICLE = ["h1", ".text"]
STORY = "<p>The miller says that the wheel will turn again in the spring, when the weir has been mended.</p>"


def article(blog, number, middle="", after=""):
    paragraphs = [f"<p>{blog.prose(f'{number} {index}', 60)}</p>" for index in range(6)]
    text = "".join([*paragraphs[:3], middle, *paragraphs[3:]])
    return blog.page(number, f"Mill {number}", f"<h1>Mill {number}</h1><div class=text>{text}</div>{after}")


def suggested_text(page, clips):
    crowd = Crowd()
    for number, clip in enumerate(clips):
        crowd.add(clip, user=f"user{number}")
    return crowd.recommend(page).selection.text()


def fit_model(blog, clip_count):
    examples = [TrainingExample.of(article(blog, number).select(ARTICLE)) for number in range(clip_count)]
    return SiteModel.fit(examples, [1.0] * clip_count)


def score_with_doubt(page, doubtful_score):
    """Return the page's analysis, scores that are sure of all but the element `#doubt`, and a mask of that."""
    analysis = page.derived(PageAnalysis)
    nodes = analysis.skeleton.innermost
    is_doubtful = page.outline.within(page.tree.query("#doubt"))[nodes]
    is_article = page.outline.within(page.tree.query("h1, .text"))[nodes]
    return analysis, np.where(is_doubtful, doubtful_score, is_article), is_doubtful


@pytest.mark.parametrize(("keeping", "clip_count", "is_kept"), [(1, 2, False), (3, 5, True), (1, 1, True)])
def test_comments_are_kept_only_if_the_clips_mostly_keep_them(blog, keeping, clip_count, is_kept):
    def with_comments(number, count):
        texts = [blog.prose(f"comment {number} {index}", 30) for index in range(count)]
        comments = "".join(f"<div class=comment><b>Bob {n}</b><p>{text}</p></div>" for n, text in enumerate(texts))
        return article(blog, number, after=f"<div class=comments>{comments}</div>")

    keeps = [[*ARTICLE, ".comments"]] * keeping + [ARTICLE] * (clip_count - keeping)
    clips = [with_comments(number, 2).select(keep) for number, keep in enumerate(keeps)]
    assert (blog.prose("comment 9 1", 30) in suggested_text(with_comments(9, 6), clips)) == is_kept


@pytest.mark.parametrize(("place", "is_kept"), [("middle", True), ("after", False)])
def test_what_few_clips_keep_is_kept_only_inside_the_main_content(blog, place, is_kept):
    def with_note(number):
        return article(blog, number, **{place: f"<div class=note><p>{blog.prose(f'n{number}', 70)}</p></div>"})

    clips = [with_note(0).select([*ARTICLE, ".note"])]
    clips += [with_note(number).select(ARTICLE, ".note") for number in (1, 2, 3)]
    assert (blog.prose("n9", 70) in suggested_text(with_note(9), clips)) == is_kept


@pytest.mark.parametrize(("markup", "is_kept"), [(STORY, True), ("<a href=/weir>More about the weir</a>", False)])
def test_a_line_of_links_gets_no_benefit_of_the_doubt(blog, markup, is_kept):
    analysis, scores, is_doubtful = score_with_doubt(article(blog, 9, f"<div id=doubt>{markup}</div>"), 0.45)
    thresholds = doubts.choose_thresholds(analysis.skeleton, fit_model(blog, 4), scores)
    assert (scores > thresholds)[is_doubtful].all() == is_kept


def test_the_cold_model_is_asked_about_a_short_new_passage(blog, monkeypatch):
    monkeypatch.setattr(cold, "predict", lambda inputs: np.ones(len(inputs.ends)))
    analysis, scores, is_doubtful = score_with_doubt(article(blog, 9, f"<div id=doubt>{STORY}</div>"), 0.3)
    settled = doubts.settle_doubts(analysis, fit_model(blog, 1), scores)
    assert (settled[is_doubtful] > doubts.TEXT_THRESHOLD).all()


def test_clutter_that_moves_into_a_kept_container_stays_out(blog):
    links = "".join(f"<li class=teaser><a href=/{index}>The weir: {blog.prose(index, 12)}</a>" for index in range(6))
    teasers = f"<div class=more><div class=teasers><ul class=links>{links}</ul></div></div>"
    clip = article(blog, 1, after=teasers).select(ARTICLE)
    text = suggested_text(article(blog, 2, middle=teasers), [clip])
    assert "The weir" not in text
    assert blog.prose("2 5", 60) in text
