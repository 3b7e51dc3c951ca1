"""Generated pages for property-based tests."""

from hypothesis import strategies as st

import clipwell

TAGS = "div p span a b ul li table tr td h2 form section pre select option svg template".split()
PIECES = st.one_of(
    st.sampled_from(TAGS).map("<{}>".format),
    st.sampled_from(TAGS).map("</{}>".format),
    st.builds('<{} class="{}">'.format, st.sampled_from(TAGS), st.sampled_from(["a", "b", "a b"])),
    st.sampled_from(["<br>", "<img src=x.png>", "<!-- note -->", " ", "WORD", "WORD", "WORD", "same"]),
)


@st.composite
def tag_soup(draw):
    """Malformed HTML in which each WORD is a different one."""
    pieces = draw(st.lists(PIECES, min_size=1, max_size=40))
    return "<body>" + "".join(f" w{n}x " if piece == "WORD" else piece for n, piece in enumerate(pieces))


@st.composite
def selections(draw):
    page = clipwell.Page(draw(tag_soup()), url="https://example.com/")
    paths = st.sampled_from(page.select("body, body *").keep)
    keep = draw(st.lists(paths, min_size=1, max_size=4))
    return page.select(keep, [path for path in draw(st.lists(paths, max_size=3)) if path not in keep])


def select(html, keep="body", drop=()):
    return clipwell.Page(html, url="https://example.com/a/b").select(keep, drop)


STORY = "<p>Our shop has sold kettles by the harbour for a great many years, and hopes to go on.</p>" * 3


def shop(price="38.00", stock="In stock"):
    return (
        f"<title>Shop</title><h1>Kettle</h1>{STORY}<p>Price: <b class=price>€{price}</b></p><p class=stock>{stock}</p>"
    )


def vacancies(*jobs):
    items = "".join(
        f"<li class=job><a href=/jobs/{job}>{job}</a> <span class=pay>€{len(job)}0,000</span>" for job in jobs
    )
    return f"<title>Jobs</title><h1>Jobs</h1><ul>{items}</ul>"
