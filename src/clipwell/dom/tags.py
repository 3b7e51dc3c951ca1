"""What kinds of element there are, as far as clipping cares."""

HEADINGS = frozenset("h1 h2 h3 h4 h5 h6".split())
CELLS = frozenset("td th".split())
TABLE_PARTS = CELLS | frozenset("table caption thead tbody tfoot tr".split())
LISTS = frozenset("ul ol dl menu dir".split())
PREFORMATTED = frozenset("pre listing xmp plaintext textarea".split())

BLOCKS = (
    HEADINGS
    | TABLE_PARTS
    | LISTS
    | PREFORMATTED
    | frozenset(
        """address article aside blockquote body center dd details dialog div dt fieldset figcaption figure footer form
        header hgroup hr html legend li main nav option p search section summary""".split()
    )
)
"""Elements that start a line of their own, unless a stylesheet says otherwise."""

UNSEEN = frozenset("datalist head iframe noembed noframes noscript script style svg template title".split())
"""Elements whose text is not part of the page's text."""

PICTURE_SOURCES = frozenset("noscript source svg".split())
"""Elements that may give a picture, and give no text."""

HIDDEN_BY_ATTRIBUTE = '[hidden]:not([hidden="until-found" i], [id^="S:"]), dialog:not([open])'
"""Selects what HTML alone hides. React streams content in hidden elements named S:0, S:1..., and then shows it."""

INVISIBLE = f'{HIDDEN_BY_ATTRIBUTE}, [style*="display:none" i], [style*="display: none" i]'
"""Selects the elements that hide themselves, by an attribute or by their own style."""

CAPTURED = "html[data-clipwell-captured]"
"""Selects the root of a page that a browser gave us, with `hidden` on just what it did not display. That outranks the
page's CSS, which may rest on a state that is lost, such as the checked button of a tab."""

FADED_IN = (
    "img[class*=lazy], [data-aos], [data-sal], [data-sr-id], "
    "[data-framer-appear-id], [data-w-id][style*=opacity][style*=transform], .wow, .elementor-invisible"
)
"""Selects what the usual scripts fade in. Where no script runs, FADE_ENDED gives it the look that it would have had."""
FADE_ENDED = "opacity:1!important;visibility:visible!important"
