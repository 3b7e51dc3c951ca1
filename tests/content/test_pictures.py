import base64

import pytest
from support.markup import select

BLANK = "data:image/gif;base64,R0lGOD"


@pytest.mark.parametrize(
    "markup",
    [
        "<img src=blank.gif data-src=/w,2.jpg>",
        "<img src=/tiny.jpg data-lazy-src=/w,2.jpg>",
        "<img nitro-lazy-src=/w,2.jpg>",
        "<img src=/w,2.jpg data-lazy=true data-image='{\"id\": 1.5}'>",
        f"<img src='{BLANK}' srcset='/w,1.jpg 900w, /w,2.jpg 1400w'>",
        "<img src=/w,0.jpg srcset='/w,3.jpg 5000w,/w,2.jpg 1700w,/w,1.jpg 300w'>",
        "<img data-srcset='/w,1.jpg 1x, /w,2.jpg 2x' srcset=/blank.gif>",
        "<picture><source data-srcset='/w,1.jpg, /w,2.jpg 2x'><img></picture>",
        f"<picture><source type=image/avif srcset=/a.avif><source srcset=/w,2.jpg><img src='{BLANK}'></picture>",
        "<noscript><img src=/w,2.jpg></noscript>",
        f"<img src='{BLANK}'><noscript><img src=/w,2.jpg></noscript>",
        "<noscript><img src=/w,2.jpg></noscript><img data-src=/w,2.jpg>",
        "<amp-img src=/w,2.jpg><noscript><img src=/w,2.jpg></noscript></amp-img>",
        "<div style=\"background-image: url('/w,2.jpg')\"></div>",
        "<div data-bg=/w,2.jpg></div>",
        "<img src=/w,2.jpg data-url=/kettle.html data-hover-src=/hover.jpg>",
        "<picture><source media='(prefers-color-scheme: dark)' srcset=/a.jpg><source media=(max-width:600px) srcset=/b.jpg><img src=/w,2.jpg></picture>",
        f"<img aria-hidden=true src='{BLANK}'><span style='background: url({BLANK})'></span><img src=/w,2.jpg>",
        "<object data=/w,2.jpg></object>",
        "<img src=/w,2.jpg><img src=/count.gif width=1 height=1><img alt=none>",
    ],
)
def test_each_way_to_load_a_picture_gives_it_once(markup):
    assert select(f"<body>{markup}").markdown() == "![](https://example.com/w,2.jpg)"


def test_a_picked_image_has_its_pictures_sources():
    assert select("<picture><source srcset=/a.jpg><img></picture>", "img").images()[0].url.endswith("/a.jpg")


def test_an_emoji_is_text():
    assert select("<p>Yum <img class=emoji alt=🍲 src=/1f372.svg>").markdown() == "Yum 🍲"


def test_a_drawing_is_an_image_and_an_icon_is_not():
    selection = select(
        """<svg width=16 height=16><path d=M0,0 /></svg><svg width=300 height=200 onload=alert(1)><title>Tides</title>
        <script>alert(1)</script><image href=https://example.com/spy.png /><text x=1>High</text></svg>"""
    )
    [(description, address)] = selection.images()
    drawing = base64.b64decode(address.partition(",")[2]).decode()
    assert description == "Tides"
    assert drawing.startswith('<svg xmlns="http://www.w3.org/2000/svg"')
    assert '<text x="1">High</text>' in drawing
    assert "alert" not in drawing
    assert "spy" not in drawing


@pytest.mark.parametrize(
    ("markup", "markdown"),
    [
        (
            "<iframe title=Talk src=//www.youtube-nocookie.com/embed/a-1?rel=0></iframe>",
            "[Talk](https://www.youtube.com/watch?v=a-1)",
        ),
        ("<lite-youtube videoid=a1></lite-youtube>", "[youtube.com](https://www.youtube.com/watch?v=a1)"),
        ("<iframe src=about:blank data-src=https://maps.example/x></iframe>", "[maps.example](https://maps.example/x)"),
        ("<video><source src=v.mp4>Get a new browser</video>", "[Video](https://example.com/a/v.mp4)"),
        ("<audio src=/a.ogg></audio>", "[Audio](https://example.com/a.ogg)"),
        ("<video src=blob:x>No</video><iframe src=//ads.example/1></iframe><iframe src=/like height=20></iframe>", ""),
    ],
)
def test_a_link_takes_the_place_of_an_embed(markup, markdown):
    assert select(markup).markdown() == markdown
    assert select(f"Before {markup} after").text().split() == ["Before", "after"]


@pytest.mark.parametrize("size", ["viewBox='0 0 800 400' role=img aria-label=Chart", "width=40em"])
def test_a_chart_is_kept(size):
    assert len(select(f"<svg {size}><path d='M0 0L8 4'/></svg>").images()) == 1


def test_an_object_that_is_a_picture_is_one():
    selection = select("<p><object data=/plan.svg>The plan</object><embed type=image/svg+xml src=/chart?id=1>")
    assert [(image.text, image.url.rpartition("/")[2]) for image in selection.images()] == [
        ("The plan", "plan.svg"),
        ("", "chart?id=1"),
    ]
