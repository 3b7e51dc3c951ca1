"""A price that is picked on one product's page, on the pages of the others."""

import pytest

from clipwell import Extractor, Page

SHOP = """<html lang="en"><title>{name} | Trail Supply</title>
<header><nav><a href="/">Home</a> <a href="/tents">Tents</a></nav> <a href="/basket">Basket <span>$0.00</span></a></header>
<main><div class="product"><h1>{name}</h1>{offer}<p class="about">{name} is sewn in our own workshop, from cloth that we
have tested through three northern winters, and it comes with a bag and a repair kit.</p><button>Add to cart</button></div>
{related}</main><footer><p>Trail Supply, since 1998</p></footer>"""
RELATED = """<section><h2>You may also like</h2><ul>
<li><a href="/p/pegs">Steel Pegs</a><p class="price"><span class="amount">$9.00</span></p></li>
<li><a href="/p/mat">Foam Mat</a><p class="price"><span class="amount">$24.00</span></p></li></ul></section>"""
ONE_RELATED = """<section><div><a href="/p/mat"><img src="/mat.jpg" alt="">Foam Mat</a>
<p class="price"><span class="amount">$24.00</span></p></div></section>"""
PLAIN = '<p class="price"><span class="amount">$120.00</span></p>'
ON_SALE = (
    '<p class="price"><del><span class="amount">$150.00</span></del> <ins><span class="amount">$120.00</span></ins></p>'
)


def read_price(offer, *, example=PLAIN, selector=".product .amount", related=RELATED, example_related=RELATED):
    old = Page(SHOP.format(name="Ridge Tent", offer=example, related=example_related))
    new = Page(SHOP.format(name="Summit Shelter", offer=offer, related=related))
    (row,) = Extractor([old.select(fields={"name": "h1", "price": selector})]).extract(new)
    assert row["name"].text == "Summit Shelter"
    return row["price"] and row["price"].value


@pytest.mark.parametrize(
    "offer",
    [
        '<p class="price"><span class="amount">$79.00</span></p>',
        '<p class="price"><del><span class="amount">$99.00</span></del> <ins><span class="amount">$79.00</span></ins></p>',
        '<p class="price"><span class="amount" style="text-decoration:line-through">$99.00</span> <b>$79.00</b></p>',
        '<p class="price">Was <span class="amount">$99.00</span> Now <span class="amount">$79.00</span></p>',
        '<p class="price"><span class="amount old">$99.00</span></p><p class="special">$79.00</p>',
        '<p class="price"><span class="amount"><s>$99.00</s> $79.00</span></p>',
        '<p class="price"><span class="amount" hidden>$99.00</span><span class="amount">$79.00</span></p>',
        '<div class="sale"><span class="was">$99.00</span> <span class="now">$79.00</span> <i>Save $20.00</i></div>',
    ],
    ids=["plain", "del", "styled", "was", "old class", "struck inside", "hidden copy", "another box"],
)
def test_the_price_in_force_is_taken(offer):
    assert read_price(offer) == 79


def test_a_price_picked_in_a_sale_is_found_without_one():
    offer = '<p class="price"><span class="amount">$79.00</span></p>'
    assert read_price(offer, example=ON_SALE, selector="ins .amount") == 79


def test_a_struck_price_that_was_picked_is_found_only_in_a_sale():
    assert read_price(ON_SALE.replace("150", "99").replace("120", "79"), example=ON_SALE, selector="del .amount") == 99
    assert read_price(PLAIN, example=ON_SALE, selector="del .amount") is None


@pytest.mark.parametrize(
    "offer",
    [
        "",
        '<p class="price"><span class="amount">Sold out</span></p>',
        '<p class="price"><span class="amount">Call us for a quote</span></p>',
        '<p class="price"><span class="amount">Sold out until 3 May</span></p>',
        '<p class="price"><del><span class="amount">$99.00</span></del> Sold out</p>',
        '<p class="stock">Sold out</p><p>Shipping $4.90</p>',
    ],
    ids=["nothing", "sold out", "on request", "with a date", "struck", "only a fee"],
)
def test_a_product_without_a_price_has_none(offer):
    assert read_price(offer) is None


@pytest.mark.parametrize("related", [RELATED, ONE_RELATED], ids=["several", "one"])
def test_related_products_that_the_example_lacked_give_no_price(related):
    assert read_price("", related=related, example_related="") is None


def test_free_is_a_price():
    assert read_price('<p class="price"><span class="amount">Free</span></p>') == "Free"


def test_a_price_outlives_its_label_in_a_sale():
    example = "<table><tr><td>Price:</td><td>$120.00</td></tr><tr><td>Shipping:</td><td>$4.90</td></tr></table>"
    offer = """<table><tr><td>List price:</td><td>$99.00</td></tr><tr><td>Sale price:</td><td>$79.00</td></tr>
    <tr><td>Shipping:</td><td>$4.90</td></tr></table>"""
    assert read_price(offer, example=example, selector="text=$120.00") == 79


def test_a_labelled_fee_is_not_the_missing_price():
    example = "<table><tr><td>Price:</td><td>$120.00</td></tr><tr><td>Shipping:</td><td>$4.90</td></tr></table>"
    offer = "<table><tr><td>Shipping:</td><td>$5.90</td></tr></table>"
    assert read_price(offer, example=example, selector="text=$120.00") is None


def test_a_missing_amount_of_a_list_is_not_replaced_by_a_new_one():
    example = "<dl><dt>Rent</dt><dd>$30.00</dd><dt>Cleaning</dt><dd>$12.00</dd></dl>"
    offer = "<dl><dt>Rent</dt><dd>$25.00</dd><dt>Insurance</dt><dd>$7.00</dd></dl>"
    assert read_price(offer, example=example, selector="text=$12.00") is None


def test_a_price_picked_without_its_sign_follows_a_sale():
    price = '<span>$</span><span class="amount">{}</span>'
    example = f'<p class="price">{price.format("120.00")}</p>'
    offer = f'<p class="price">Was {price.format("99.00")} Now <b>$79.00</b></p>'
    assert read_price(offer, example=example) == 79


def test_a_price_that_is_part_of_a_line_follows_a_sale():
    offer = "<p>Price: <s>$99.00</s> $79.00</p>"
    assert read_price(offer, example="<p>Price: $120.00</p>", selector="text=$120.00") == 79
