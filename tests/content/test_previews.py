import pytest
from support.markup import select

PIXEL = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7"
EMPTY_SVG = "data:image/svg+xml,%3Csvg%20viewBox='0%200%208%204'%3E%3C/svg%3E"


def pictures(markup):
    return [image.url.removeprefix("https://example.com") for image in select(f"<body>{markup}").images()]


@pytest.mark.parametrize(
    "attributes",
    [
        f"src='{PIXEL}'",
        f'src="{EMPTY_SVG}" alt=Pond',
        "src=/grey-placeholder.png alt='Image unavailable'",
        "src=/shop-placeholder-400x400.jpg",
        "src=/spacer.gif",
        "src=/ alt=Pond",
        "src=/ajax-loader.gif",
    ],
)
def test_a_placeholder_is_left_out(attributes):
    assert pictures(f"<img {attributes}>") == []


@pytest.mark.parametrize("name", ["grey.png", "loading.jpg", "grey-heron.gif", "pixel-9.png", "blank-map-of-spain.png"])
def test_a_picture_that_is_only_named_like_one_is_kept(name):
    assert pictures(f"<img src=/{name} alt=Shown>") == [f"/{name}"]


def test_a_smiley_that_a_stylesheet_draws_is_its_text():
    assert select(f"<p>Thanks <img class=smilie src='{PIXEL}' alt=':)'>").markdown() == "Thanks :)"


@pytest.mark.parametrize(
    "markup",
    [
        "<img class=thumb src=/tiny/pond.jpg?q=20 width=30><canvas></canvas><img data-src=/pond.jpg>",
        "<img src=/pond.jpg?width=150&quality=20><div><img src=/pond.jpg width=900></div>",
        "<img src=/pond.jpg><img src=/a1.jpg style='filter: blur(20px)'>",
        "<img src=/a1.jpg class=lqip><img src=/pond.jpg>",
        "<img src='data:image/jpeg;base64,/9j/4AAQ' alt=Pond><img src=/pond.jpg alt=Pond>",
        "<img src=/a1.jpg?w=20 alt=Pond><noscript><img src=/pond.jpg alt=Pond></noscript>",
        "<a href=/pond.jpg><img class=preview src=/a1.jpg></a>",
        "<div data-large=/pond.jpg><img src=/a1.jpg?w=20></div>",
        "<img class=wide src=/pond.jpg><img class=narrow src=/pond.jpg>",
    ],
)
def test_the_full_picture_is_kept_and_its_preview_is_not(markup):
    assert pictures(f"<figure>{markup}</figure>") == ["/pond.jpg"]


@pytest.mark.parametrize(
    "markup",
    [
        "<img src=/1/main.jpg><img src=/2/main.jpg>",
        "<img src=/avatar.jpg?w=40 width=40><img src=/pond.jpg>",
        "<img src=/star.svg><img src=/star.svg>",
        "<img src=/pond.jpg?w=300> and enlarged: <img src=/pond.jpg>",
        "<img src=/pond.jpg?blur=9 alt=After><img src=/pond.jpg alt=Before>",
        "<table><tr><td><img src=/pond.jpg><td><img src=/pond.jpg></table>",
    ],
)
def test_two_pictures_stay_two(markup):
    assert len(pictures(markup)) == 2
