import pytest

from clipwell import Crowd, InputError, Page
from clipwell.recommend import site_of

PROSE = "A sentence that is long enough to count as prose, as it goes on for more than a line of text."


def article(number, ads=1, host="www.example.co.uk"):
    return Page(
        f"""<body class="post-{number}000 category-{"ab"[number % 2]}"><nav><a href=/>Home</a></nav>
        <div id="post-{number}000" class="css-x{number}y post">{"<div class=ad>Buy</div>" * ads}
        <h1>Title {number}</h1><div class=text><p>Body {number}. {PROSE}</p><p class=share>Share</p></div>
        <ul class=tags>{"<li>tag</li>" * (number % 3 + 1)}</ul></div><footer>Legal</footer>""",
        url=f"https://{host}/{number}",
    )


def crowd_of(*selections):
    crowd = Crowd()
    for number, selection in enumerate(selections):
        crowd.add(selection, user=f"user{number}")
    return crowd


@pytest.mark.parametrize("method", ["auto", "cic", "mfi"])
def test_one_correction_carries_to_the_next_page(method):
    found = crowd_of(article(1).select(["h1", ".text"], ".share")).recommend(article(2, ads=3), method)
    assert found.selection.text() == f"Title 2\n\nBody 2. {PROSE}"
    assert (found.basis, found.clips) == ("crowd", 1)


def test_paths_that_differ_in_position_combine_into_a_wildcard():
    crowd = crowd_of(article(1).select("li:nth-child(1)"), article(4).select("li:nth-child(2)"))
    assert len(crowd.recommend(article(2), "cic").selection.keep) == 3
    assert len(crowd_of(article(1).select("li:nth-child(1)")).recommend(article(2), "cic").selection.keep) == 1


def test_cic_follows_the_many_where_mfi_follows_the_largest():
    crowd = crowd_of(*(article(n).select("h1") for n in range(4)), article(5).select(["nav", "footer"]))
    cic = crowd.recommend(article(6), "cic")
    assert cic.selection.text() == "Title 6"
    assert cic.alternatives[0].text().split() == ["Home", "Legal"]
    assert crowd.recommend(article(6), "mfi").selection.text().split() == ["Home", "Legal"]


def test_only_paths_that_the_page_has_are_recommended():
    other_template = Page("<section class=index>All posts</section>", url="https://example.co.uk/")
    crowd = crowd_of(*[other_template.select(".index")] * 5, article(1).select("h1"))
    assert crowd.recommend(article(2), "cic").selection.text() == "Title 2"


@pytest.mark.parametrize("method", ["auto", "cic", "mfi", "main"])
def test_an_empty_crowd_recommends_the_main_content(method):
    found = Crowd().recommend(article(1), method)
    assert found.basis == "page"
    assert PROSE in found.selection.text()
    assert "Home" not in found.selection.text()


def test_main_is_one_block_whatever_was_learned():
    assert len(crowd_of(article(1).select(["nav", "h1"])).recommend(article(2), "main").selection.keep) == 1


def test_sites_do_not_teach_each_other():
    crowd = crowd_of(article(1).select("h1"))
    assert crowd.recommend(article(2, host="blog.example.co.uk")).basis == "crowd"
    assert crowd.recommend(article(2, host="another.co.uk")).basis == "page"


@pytest.mark.parametrize("method", ["auto", "cic"])
def test_own_clips_come_first(method):
    crowd = crowd_of(article(1).select("h1"), article(2).select("h1"), article(3).select(".text"))
    found = crowd.recommend(article(4), method, user="user2")
    assert (found.basis, found.selection.keep) == ("own", article(4).select(".text").keep)


def test_remove_takes_a_clip_back():
    crowd = crowd_of(article(1).select("h1"))
    with pytest.raises(InputError, match="no such selection"):
        crowd.remove(article(1).select("h1"), user="another")
    crowd.remove(article(1).select("h1"), user="user0")
    assert crowd.recommend(article(2)).basis == "page"


def test_unknown_method():
    with pytest.raises(InputError, match="auto, cic"):
        Crowd().recommend(article(1), "best")


@pytest.mark.parametrize(
    ("url", "site"),
    [
        ("https://WWW.Example.co.uk./a", "example.co.uk"),
        ("https://ann.github.io/", "ann.github.io"),
        ("https://www.shop.xn--55qx5d.cn/", "shop.公司.cn"),
        ("http://10.1.2.3:8000/", "10.1.2.3"),
        ("http://[::1]/", "::1"),
        ("http://localhost/", "localhost"),
        (None, "saved pages"),
    ],
)
def test_site_of(url, site):
    assert site_of(url) == site
