import pytest
from support.markup import select


@pytest.mark.parametrize(
    ("markup", "markdown"),
    [
        ("<ul><li><ul><li>Text</ul></ul>", "- Text"),
        ("<ul><li>Toys<li><ul><li>Cars</ul></ul>", "- Toys\n  - Cars"),
        ("<ul><li><ul><li>Ann</ul><p>I agree.</ul>", "- Ann\n\n  I agree."),
        ("<ul><li><hr><p>News</ul>", "- News"),
        ("<ol><li>One<li></ol>", "1. One"),
    ],
)
def test_no_marker_stands_alone(markup, markdown):
    assert select(markup).markdown() == markdown


def numbered(*texts):
    return "".join(f"<li><div>{number}</div><div>{text}</div>" for number, text in enumerate(texts, 1))


@pytest.mark.parametrize("tag", ["ul", "ol"])
def test_steps_that_show_their_own_numbers_are_numbered_once(tag):
    markdown = select(f"<{tag}>{numbered('Soften the onion in a pan.', 'Add the stock, and simmer.')}").markdown()
    assert markdown.replace("\n\n", "\n") == "1. Soften the onion in a pan.\n2. Add the stock, and simmer."


def test_amounts_that_count_up_are_not_taken_for_numbering():
    assert select(f"<ul>{numbered('Onion', 'Eggs')}").markdown().startswith("- 1")
