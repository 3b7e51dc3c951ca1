import pytest
from support.markup import select


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("Take <span class=count>2</span><span class=size>400 g</span> tins", "Take 2 400 g tins"),
        ("<span>Size 42</span><span>3 pairs</span>", "Size 42 3 pairs"),
        ("<span class=by>By</span><a href=/ann>Ann Lee</a><time>on Monday</time>", "By Ann Lee on Monday"),
        ("<style>.n{display:block}</style>Size 42<b class=n>3 pairs</b>left", "Size 42 3 pairs left"),
        ("<style>.row{display:flex}</style><span class=row><b>42</b><b>30</b></span>", "42 30"),
        ("<span style=display:inline-block>Size 42</span>3 left", "Size 42 3 left"),
    ],
)
def test_separate_values_get_a_space(markup, text):
    assert select(f"<p>{markup}").text() == text


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<span class=whole>12</span><span class=cents>.99</span>", "12.99"),
        ("<code><span class=one>12</span><span class=other>34</span></code>", "1234"),
        ("12<b>3</b>4", "1234"),
        ("<span class=start>12</span><span class=end><b>3</b></span>", "123"),
        ("<span class=c1>In 20</span><span class=c2>24 we moved</span>", "In 2024 we moved"),
        ("<span class=initial style=display:inline-block>O</span><span class=rest>nce</span>", "Once"),
        ("We use <span class=blue>Git</span><span class=red>Lab</span>", "We use GitLab"),
        ("<span class=city>東京</span><span class=kind>都庁</span>", "東京都庁"),
    ],
)
def test_one_word_or_number_stays_whole(markup, text):
    assert select(f"<p>{markup}").text() == text


def test_a_credit_is_parted_from_its_caption():
    markup = "<span class=caption>The sun rises over the old mill.</span><span class=credit>Ann Miller</span>"
    assert select(f"<p>{markup}").text() == "The sun rises over the old mill. Ann Miller"


def test_a_long_text_that_a_word_processor_has_cut_stays_whole():
    markup = "<span class=c1>We keep all of our code on Git</span><span class=c2>Lab these days</span>"
    assert select(f"<p>{markup}").text() == "We keep all of our code on GitLab these days"
