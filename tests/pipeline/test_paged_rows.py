"""Where a list ends. Each page here is a few words, and each word is a row."""

import pytest

from clipwell import Page
from clipwell.errors import FetchError
from clipwell.page import Value
from clipwell.pipeline.paged_rows import read_paged_rows

SITE = "https://example.com/list?page="


def make_page(number, words, next_number=None):
    link = f"<a rel=next href='{SITE}{next_number}'>Next</a>" if next_number else ""
    return Page(f"<title>List</title><p>{words}</p>{link}", f"{SITE}{number}")


def extract(page):
    return [{"word": Value(word)} for node in page.tree.query("p") for word in page.outline.text(node).split()]


def follow(first, later, max_pages=10):
    """Return the result, and its rows as one text. `later` has the page that each number gives."""

    def load(url):
        number = int(url.removeprefix(SITE))
        if number not in later:
            raise FetchError("it is down")
        return later.pop(number)

    result = read_paged_rows(first, extract, load, max_pages)
    return result, " ".join(row["word"].text for row in result.rows)


def test_a_loop_is_not_fetched_again():
    result, words = follow(make_page(1, "a b", 2), {2: make_page(2, "c", 1)})
    assert (words, result.page_count, result.failure, result.has_more) == ("a b c", 2, "", False)


def test_a_redirect_to_an_earlier_page_ends_the_list():
    assert follow(make_page(1, "a b", 2), {2: make_page(1, "new a b", 3)})[1] == "a b"


@pytest.mark.parametrize("last", ["", "a b", "b a", "b"])
def test_a_page_with_no_new_row_ends_the_list(last):
    result, words = follow(make_page(1, "a b", 2), {2: make_page(2, last, 3)})
    assert (words, result.failure) == ("a b", "")


def test_a_page_with_one_known_row_goes_on():
    assert follow(make_page(1, "pinned a", 2), {2: make_page(2, "pinned b")})[1] == "pinned a pinned b"


def test_rows_that_may_be_equal_end_only_at_a_repeated_page():
    later = {2: make_page(2, "no yes no", 3), 3: make_page(3, "no yes no", 4)}
    result, words = follow(make_page(1, "yes yes no", 2), later)
    assert (words, result.failure) == ("yes yes no no yes no", "")


def test_the_limit_says_that_there_is_more():
    result, words = follow(make_page(1, "a", 2), {2: make_page(2, "b", 3)}, max_pages=2)
    assert (words, result.has_more) == ("a b", True)


def test_a_failure_keeps_the_earlier_rows():
    result, words = follow(make_page(1, "a", 2), {})
    assert (words, result.failure) == ("a", f"stopped at page 2 ({SITE}2): it is down")


def test_a_wall_after_the_first_page_is_a_failure_and_no_end():
    wall = Page("<title>Log in</title><input type=password>", f"{SITE}2")
    assert follow(make_page(1, "a", 2), {2: wall})[0].failure.endswith("the site showed a login page")


def test_a_first_page_without_rows_is_a_failure():
    assert follow(make_page(1, "", 2), {})[0].failure == "no rows were found on the page"
