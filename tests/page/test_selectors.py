import pytest
from hypothesis import given
from hypothesis import strategies as st

from clipwell import Page
from clipwell.dom.selectors import ElementIndex, specificity_of, split_pseudo_element

CARDS = "".join(
    f"<div class='c{n % 7} md:w' id=d{n}><p data-k=z{n % 9}><b>1</b><i lang=en>2</i></p></div>" for n in range(200)
)
DOCUMENT = Page(f"<main>{CARDS}</main><footer class=Last><p><b>3</b></p></footer>").tree.document
COMPOUNDS = r"""div p b * footer .c3 .Last #d5 #d6 [data-k=z2] [data-k="z3"] [DATA-K^=z] [lang|=en] .md\:w p:not(.c3) :is(b,footer)
    div:nth-child(2n+1) b:first-child #\0000647""".split()
STEPS = st.tuples(st.sampled_from([" ", " > ", "+", " ~ "]), st.sampled_from(COMPOUNDS)).map("".join)
INDEX = ElementIndex(DOCUMENT)


@given(st.sampled_from(COMPOUNDS), st.lists(STEPS, max_size=3))
def test_the_index_selects_what_the_parser_does(first, steps):
    selector = first + "".join(steps)
    assert set(INDEX.select(selector)) == set(DOCUMENT.select(selector))


@pytest.mark.parametrize(
    ("selector", "specificity"),
    [
        ("*", (0, 0, 0)),
        ("#a > p.b[c='#d']", (1, 2, 1)),
        (":is(#a, b):where(.c)", (1, 0, 0)),
        ("li:nth-child(n+2)", (0, 1, 1)),
    ],
)
def test_specificity(selector, specificity):
    assert specificity_of(selector) == specificity


@pytest.mark.parametrize(
    ("selector", "parts"),
    [("p:before", ("p", "before")), ("p ::after", ("p *", "after")), ("a:not(:hover)", ("a:not(:hover)", ""))],
)
def test_a_pseudo_element_is_split_off(selector, parts):
    assert split_pseudo_element(selector) == parts
