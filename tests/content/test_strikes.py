import pytest
from support.markup import select


@pytest.mark.parametrize(
    "old_price",
    [
        "<strike>€90</strike>",
        "<span style='text-decoration: line-through'>€90</span>",
        "<style>.was{text-decoration:red line-through}</style><span class=was>€90</span>",
        "<del class=line-through>€90</del>",
    ],
)
def test_struck_text_stays_struck(old_price):
    selection = select(f"<p>{old_price} €60")
    assert selection.markdown() == "~~€90~~ €60"
    assert "<s>€90</s>" in selection.html().replace("del>", "s>")


def test_each_block_is_struck_by_itself():
    assert select("<strike><p>One</p><p>Two</p></strike>").markdown() == "~~One~~\n\n~~Two~~"


def test_a_pick_inside_struck_text_is_struck():
    assert select("<p><s>Was <span>€90</span></s>", "span").markdown() == "~~€90~~"


def test_a_strike_for_a_ticked_box_does_not_apply():
    css = "<style>:checked + label{text-decoration:line-through}</style>"
    assert select(f"{css}<input type=checkbox><label class=peer-checked:line-through>Eggs</label>").markdown() == "Eggs"
