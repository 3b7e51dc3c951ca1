"""Comments, small controls and stray headings stay out of a suggestion, even if the model is unsure of them."""

import numpy as np
import pytest

from clipwell import Crowd, Page
from clipwell.recommend.analysis import PageAnalysis

STORY = f"<p data-p=0.99>{'The wheel turns slowly in the autumn, when the race is full of leaves. ' * 12}</p>"


@pytest.fixture
def suggest(monkeypatch):
    """Return the suggested text of some markup, in which `data-p` stands for the model's probability."""

    def predict(analysis, is_repeated):
        elements = (analysis.skeleton.tree.elements[node] for node in analysis.skeleton.innermost)
        return np.array([float(element.closest("[data-p]").attr("data-p")) for element in elements])

    def suggest(markup):
        page = Page(f"<html data-p=0.01><title>The mill</title><article>{markup}</article><footer>{'Legal. ' * 40}")
        return Crowd().recommend(page).selection.text()

    monkeypatch.setattr(PageAnalysis, "predict", predict)
    return suggest


def comments(*probabilities, name="comment_list"):
    posts = [
        f"<p data-p={each}>Post {number}. {'I agree with all that. ' * 8}" for number, each in enumerate(probabilities)
    ]
    return f"<div class={name}>{''.join(posts)}</div>"


def test_the_likeliest_few_comments_do_not_pass_as_the_article(suggest):
    assert "Post" not in suggest(f"<h1>The mill</h1>{STORY}{comments(0.7, 0.1, 0.1, 0.1)}")


@pytest.mark.parametrize(
    "markup",
    [
        STORY + comments(0.9, 0.8, 0.9, 0.7),
        comments(0.7, 0.1, 0.1, 0.1),
        STORY + comments(0.7, 0.1, 0.1, 0.1, name="commentary"),
    ],
    ids=["the replies of a forum", "a thread with no article", "a commentary"],
)
def test_posts_that_are_the_content_stay(suggest, markup):
    assert "Post 0" in suggest(f"<h1>The mill</h1>{markup}")


@pytest.mark.parametrize("name", ["share-bar", "socialSharing", "breadcrumbs"])
def test_a_small_bar_of_controls_is_dropped(suggest, name):
    assert "Go" not in suggest(f"<h1>The mill</h1>{STORY * 4}<div class={name}><a href=/x>Go</a></div>{STORY * 4}")


@pytest.mark.parametrize("name", ["share-price", "shareholders"])
def test_a_word_about_shares_is_no_control(suggest, name):
    assert "Go" in suggest(f"<h1>The mill</h1>{STORY * 4}<div class={name}><a href=/x>Go</a></div>{STORY * 4}")


def test_a_link_for_sharing_is_not_cut_out_of_a_sentence(suggest):
    assert "Do tell others of it" in suggest(
        f"{STORY}<p data-p=0.9>Do <a class=share data-p=0 href=/x>tell others</a> of it, as the mill needs friends."
    )


@pytest.mark.parametrize(
    "heading",
    [
        "<h5><a href=/all>All of our stories</a></h5>",
        "<h1><ul><li><a href=/a>All stories</a><li><a href=/b>Terms</a></ul></h1>",
    ],
    ids=["the name of a section", "a menu"],
)
def test_a_heading_above_the_headline_is_not_added(suggest, heading):
    assert suggest(f"{heading}<h1>The mill</h1>{STORY}").startswith("The mill")


def test_an_empty_text_field_is_no_block_of_code():
    assert "```" not in Page("<p>Write to us</p><textarea></textarea>").select("body").markdown()
