import pytest

from clipwell import Page

SITE = "https://example.com"


def next_of(url, html):
    found = Page(f"<h1>Lamps</h1><p>Text.</p>{html}", SITE + url).next_url
    return found and found.removeprefix(SITE)


@pytest.mark.parametrize(
    "pager",
    [
        "<div class=pager><a href=/x>1</a> <b>2</b> <a href=/y>3</a> <a href=/z>4</a></div>",
        "<div class=pager><a href=/x>1</a> | 2 | <a href=/y>3</a></div>",
        "<ul class=pagination><li class=active><a href=/w>2</a><li><a href=/y>3</a><li><a href=/z>4</a></ul>",
        "<nav aria-label=Pagination><a href=/w aria-current=page>Page 2</a><a href=/y>Page 3</a></nav>",
        "<div class=pager><span>۲</span><a href=/y>۳</a></div>",
        "<div class=pager><b>21-40</b> <a href=/y>41-60</a> <a href=/z>61-80</a></div>",
    ],
)
def test_the_number_after_the_current_one_is_next(pager):
    assert next_of("/list", pager) == "/y"


def test_a_pager_that_counts_from_zero():
    assert next_of("/list", "<b>1</b> <a href=?page=1>2</a> <a href=?page=2>3</a>") == "/list?page=1"
    assert next_of("/list", "<a href=?page=1>Next</a>") == "/list?page=1"


def test_a_pager_outweighs_the_head_of_the_page():
    html = "<link rel=next href=/other><div class=pager><b>1</b><a href=/y>2</a><a href=/y>›</a></div>"
    assert next_of("/list", html) == "/y"


@pytest.mark.parametrize(
    "html",
    [
        "<a href=/list/2>Lamp 2</a>",
        "<p>Size: <b>38</b> <a href=/shoe-red>39</a>",
        "<table class=calendar><tr><td>1<td><a href=/2026/05/2>2</a></table>",
        "<p><a href=/t/5>Topic</a> (<a href=/t/5>1</a> <a href=/t/5?page=2>2</a>)",
    ],
)
def test_other_numbers_are_no_pager(html):
    assert next_of("/list", html) is None


@pytest.mark.parametrize(
    "label",
    ["Older posts", "Nächste Seite »", "Page suivante", "След.", "Sonraki", "次のページへ", "अगला", "Next 20 results"],
)
def test_words_for_next(label):
    assert next_of("/list", f"<a href=/y>{label}</a>") == "/y"


@pytest.mark.parametrize("label", ["Next.js", "Next Full Moon", "Erweiterte Suche", "Weiter einkaufen", "Read more"])
def test_a_word_for_next_among_others_is_not_enough(label):
    assert next_of("/list", f"<a href=/y>{label}</a>") is None


@pytest.mark.parametrize(
    "icon",
    ["<img src=a.gif alt=Next>", "<img src=/i/btn_next.gif>", "<i class='fa fa-angle-right'></i>", "chevron_right"],
)
def test_an_icon_leads_on(icon):
    assert next_of("/list?start=20", f"<a href=?start=40>{icon}</a>") == "/list?start=40"


def test_of_two_arrows_the_shorter_step_is_next():
    assert next_of("/list", "<a href=?offset=900>»</a><a href=?offset=30>›</a>") == "/list?offset=30"


@pytest.mark.parametrize(
    ("url", "html", "wanted"),
    [
        ("/list", "<a href=?after=x7Kq>Load more</a>", "/list?after=x7Kq"),
        ("/list?cursor=a", "<a href=?cursor=b>Mehr laden</a>", "/list?cursor=b"),
        ("/list/77", "<a href=/list/77/2>Show more</a>", "/list/77/2"),
        ("/list", "<button data-url=/list?page=2>Load more</button>", "/list?page=2"),
        ("/list", "<button data-url=/api/more.json>Load more</button>", None),
        ("/list?cat=1", "<a href='?cat=2&page=2'>More</a>", None),
    ],
)
def test_asking_for_more_needs_a_url_of_the_same_series(url, html, wanted):
    assert next_of(url, html) == wanted


@pytest.mark.parametrize(
    "html",
    [
        "<li class=disabled><a href=?page=4>Next</a></li>",
        "<a href=?page=4 aria-disabled=true>Next</a>",
        "<a href='/list/?page=3&sid=0123456789abcdef0'>Next</a>",
        "<a href=?page=1>Next</a>",
        "<a href=javascript:go(4)>Next</a>",
    ],
)
def test_a_last_page_has_no_next(html):
    assert next_of("/list?page=3", html) is None


def test_a_blog_goes_on_with_its_older_posts_whatever_their_class():
    html = "<p class=nav-previous><a href=/page/3>Older posts</a><p class=nav-next><a href=/>Newer posts</a>"
    assert next_of("/page/2", html) == "/page/3"


def test_a_class_for_the_disabled_look_disables_nothing():
    assert next_of("/list", "<a href=/y class='disabled:opacity-50'>Next</a>") == "/y"


@pytest.mark.parametrize(
    "html",
    [
        "<a href=/t/13>Next thread</a>",
        "<a href=/t/13 rel=next>How to wire a lamp</a>",
        "<link rel=next href=/y title='How to wire a lamp'>",
        "<nav class=post-navigation><a href=/y rel=next>Next</a></nav>",
        "<a href=/y title='Next month'>»</a>",
        "<div class=carousel><a href=/y>Next</a></div>",
        "<a href=?cpage=2>Next</a>",
    ],
)
def test_the_next_of_something_else_is_no_next_page(html):
    assert next_of("/t/12", html) is None


def test_a_thread_whose_posts_are_called_comments_has_pages():
    assert next_of("/t/lamps", "<div class=comments><p>Hi</p><a href=/t/lamps/p2>Next</a></div>") == "/t/lamps/p2"


@pytest.mark.parametrize("label", ["More", "More…", "Load more results", "Mehr", "もっと見る"])
def test_more_in_a_pager_is_next_whatever_its_url(label):
    assert next_of("/list", f"<nav class=pagination><a href=/y>{label}</a></nav>") == "/y"


@pytest.mark.parametrize(
    "html",
    [
        "<nav><a href=/y>More</a></nav>",
        "<div class=pages><a href=/y>Read more</a></div>",
        "<div class=pagination><a href=/y>More about us</a></div>",
        "<div class=pagination><a href=?page=6>More</a></div>",
    ],
)
def test_more_of_something_else_is_not_next(html):
    assert next_of("/list", html) is None
