import pytest

from clipwell import Page
from clipwell.dom.next_link import next_page


@pytest.mark.parametrize(
    ("url", "links", "wanted"),
    [
        ("/a", "<link rel=next href=/b>", "/b"),
        ("/a/", "<a rel=next href=/other/>Next post</a><a href=/a/2/>2</a><a href=/a/3/>3</a>", "/a/2/"),
        ("/a?page=2", "<a href=?page=1>1</a><a href=?page=3>3</a><a href=?page=9 class=last>»</a>", "/a?page=3"),
        ("/a.html", "<a href=a_2.html>下一页</a>", "/a_2.html"),
        ("/a", "<li class=pager-next><a href=/a/seite-2><svg></svg></a>", "/a/seite-2"),
        ("/a", "<a href=/b aria-label='Next page'></a>", "/b"),
        ("/a", "<a href=#slide2>Next</a><a href=https://other.example/2>Next</a><a href='http://['>Next</a>", None),
        (
            "/a",
            "<a href=/a/comment-page-2>Next</a><a href=/b>What the next century holds for all of us</a><a href=/b/2>2</a>",
            None,
        ),
    ],
)
def test_the_next_page(url, links, wanted):
    assert next_page(Page(f"<p>Text</p>{links}").tree, f"https://example.com{url}") == (
        wanted and f"https://example.com{wanted}"
    )
