"""A product's name, price and stock from its page alone, and the elements that show them."""

import json

import pytest
from hypothesis import given
from support.markup import tag_soup

from clipwell import Extractor, Page
from clipwell.dom import Marks
from clipwell.dom.fields import Field
from clipwell.extract.products import read_product
from clipwell.page import Selection
from clipwell.page.cells import ValueReader

URL = "https://shop.example/p/teapot"
HEADER = """<header><a href=/>Pottery</a> <p>Free shipping over $75</p> <a href=/cart>Cart <span class=price>$12.00</span></a></header>"""
ABOUT = "<p>Thrown on the wheel and glazed twice, so that it keeps its warmth through a long afternoon.</p>"
CARD = """<li class=card><a href=/p/{0}><img src={0}.jpg></a><h3><a href=/p/{0}>{0}</a></h3><span class=price>{1}</span>{2}</li>"""
BUY = "<button>Add to cart</button>"
PRICE = "<p class=price>$60.00</p>"
CARDS = "<ul>{}</ul>".format(
    CARD.format("Cup", "$9.00", BUY)
    + CARD.format("Tray", "$14.00", "<p>Sold out</p>")
    + CARD.format("Jug", "$21.00", "<p>In stock</p>")
)


def json_ld(item):
    return f"<script type=application/ld+json>{json.dumps(item)}</script>"


def offer(price="60.00", availability="InStock", **more):
    return {
        "@type": "Offer",
        "price": price,
        "priceCurrency": "USD",
        "availability": f"https://schema.org/{availability}",
    } | more


def declare(*offers, name="Teapot"):
    return json_ld({"@type": "Product", "name": name, "offers": list(offers) or offer()})


def page(main, head="", language="en", name="Teapot", after=CARDS):
    return f"""<html lang={language}><title>{name} | Pottery</title>{head}{HEADER}
    <main><div><h1>{name}</h1>{main}{ABOUT}</div><div>{after}</div></main><footer>Gift cards from $10</footer>"""


def read(html, url=URL):
    return read_product(Selection(Page(html, url), Marks(frozenset())))


def values(html, url=URL):
    """Return the price and the stock in the row."""
    row = read(html, url).row
    return tuple(row[name] and row[name].value for name in ("price", "in_stock"))


def watched(html):
    """Return the price and the stock as their elements read by themselves, which must be as in the row."""
    blank = Selection(Page(html, URL), Marks(frozenset()))
    product = read_product(blank)
    readings = []
    for name in ("price", "in_stock"):
        node = product.nodes.get(name)
        value = node and ValueReader(blank.page, blank.cascade, [node]).read(node, Field(name))
        if value:
            assert value.value == product.row[name].value
            assert len(value.text) < 60
        readings.append(value and value.value)
    return tuple(readings)


def test_the_extractor_gives_a_product_one_row():
    (row,) = Extractor().extract(Page(page(PRICE + BUY), URL))
    assert {name: value.value for name, value in row.items()} == {"name": "Teapot", "price": 60, "in_stock": True}
    assert row["price"].value.currency == "USD"


def woocommerce_amount(number):
    return f"<span class='woocommerce-Price-amount amount'><bdi><span class=woocommerce-Price-currencySymbol>$</span>{number}</bdi></span>"


def woocommerce(state):
    price = woocommerce_amount("60.00")
    if state == "sale":
        price = f"""<del aria-hidden=true>{price}</del><span class=screen-reader-text>Original price was: $60.00.</span>
        <ins aria-hidden=true>{woocommerce_amount("45.00")}</ins><span class=screen-reader-text>Current price is: $45.00.</span>"""
    form = "<p class='stock in-stock'>3 in stock</p><form class=cart><button name=add-to-cart>Add to basket</button></form>"
    return f"<p class=price>{price}</p>" + (
        "<p class='stock out-of-stock'>Out of stock</p>" if state == "sold out" else form
    )


def shopify(state):
    now, before = ("$45.00", "$60.00") if state == "sale" else ("$60.00", "")
    button = (
        "<button name=add disabled><span>Sold out</span></button>"
        if state == "sold out"
        else "<button name=add><span>Add to cart</span></button>"
    )
    return f"""<div class=price><div class=price__container>
    <div class=price__regular><span class=visually-hidden>Regular price</span><span class='price-item price-item--regular'>{now}</span></div>
    <div class=price__sale><span class=visually-hidden>Regular price</span><s class='price-item price-item--regular'>{before}</s>
    <span class=visually-hidden>Sale price</span><span class='price-item price-item--sale'>{now}</span></div></div>
    <span class='badge price__badge-sale'>Sale</span><span class='badge price__badge-sold-out'>Sold out</span></div>
    <fieldset><input type=radio id=s class=disabled><label for=s>Small<span class=visually-hidden>Variant sold out or unavailable</span></label>
    <input type=radio id=l checked><label for=l>Large</label></fieldset><form>{button}</form>
    <pickup-availability><p>Pickup currently unavailable</p></pickup-availability>"""


def magento(state):
    price = "<span class=price-wrapper data-price-type=finalPrice><span class=price>$60.00</span></span>"
    if state == "sale":
        price = """<span class=special-price><span class=price-label>Special Price</span><span class=price>$45.00</span></span>
        <span class=old-price><span class=price-label>Regular Price</span><span class=price>$60.00</span></span>"""
    stock = "<div class='stock available'><span>In stock</span></div><button class='action tocart'><span>Add to Cart</span></button>"
    if state == "sold out":
        stock = "<div class='stock unavailable'><span>Out of stock</span></div><a href=/alert>Notify me when this product is in stock</a>"
    return f"<div class=product-info-price><div class=price-box>{price}</div></div>{stock}"


def prestashop(state):
    old = "<div class=product-discount><span class=regular-price>$60.00</span></div>" if state == "sale" else ""
    now = (
        "<span class=current-price-value>$45.00</span> <span class=discount>Save $15.00</span>"
        if old
        else "<span class=current-price-value>$60.00</span>"
    )
    disabled, notice = ("disabled", "Out-of-Stock") if state == "sold out" else ("", "")
    return f"""<div class=product-prices>{old}<div class=current-price>{now}</div><div>Tax included</div></div>
    <button class='btn add-to-cart' {disabled}><i class=material-icons>&#xE547;</i> Add to cart</button><span id=product-availability>{notice}</span>"""


def opencart(state):
    price = (
        "<li><span style='text-decoration: line-through'>$60.00</span><li><h2>$45.00</h2>"
        if state == "sale"
        else "<li><h2>$60.00</h2>"
    )
    return f"""<ul><li>Brand: <a href=/brand>Pottery</a><li>Availability: {"Out Of Stock" if state == "sold out" else "In Stock"}</ul>
    <ul>{price}<li>Ex Tax: $37.50<li>10 or more $30.00</ul><button id=button-cart>Add to Cart</button>"""


def marketplace(state):
    def amount(whole, more=""):
        return f"""<span class=a-price {more}><span class=a-offscreen>${whole}.00</span><span aria-hidden=true><span class=a-price-symbol>$</span><span
        class=a-price-whole>{whole}<span class=a-price-decimal>.</span></span><span class=a-price-fraction>00</span></span></span>"""

    price = (
        f"<span>-25%</span> {amount(45)}<div>List Price: {amount(60, 'data-a-strike=true')}</div>"
        if state == "sale"
        else amount(60)
    )
    stock = (
        "<div id=availability><span>In Stock</span></div><input type=submit id=add-to-cart-button value='Add to Cart'>"
    )
    if state == "sold out":
        stock = "<div id=availability><span class=a-color-price>Currently unavailable.</span></div>"
    return f"<div>{price}</div><div>$6.99 delivery Tuesday</div>{stock}"


def utility_classes(state):
    price = (
        "<span class=text-xl>$45.00</span><span class='text-sm line-through'>$60.00</span>"
        if state == "sale"
        else "<span class=text-xl>$60.00</span>"
    )
    return f"<div class=flex>{price}</div><div><button class=rounded {'disabled' * (state == 'sold out')}>Add to bag</button></div>"


@pytest.mark.parametrize("head", ["", declare()], ids=["undeclared", "declared once and for all"])
@pytest.mark.parametrize(
    ("state", "expected"), [("usual", (60, True)), ("sale", (45, True)), ("sold out", (60, False))]
)
@pytest.mark.parametrize("shop", [woocommerce, shopify, magento, prestashop, opencart, marketplace, utility_classes])
def test_a_shop_is_followed_through_a_sale_and_selling_out(shop, state, expected, head):
    assert watched(page(shop(state), head)) == expected


@pytest.mark.parametrize("shop", [woocommerce, shopify, magento, prestashop, opencart, marketplace, utility_classes])
def test_coming_back_outranks_a_declaration_of_being_sold_out(shop):
    assert watched(page(shop("usual"), declare(offer(availability="OutOfStock")))) == (60, True)


LANGUAGES = [
    (
        "de",
        "<p>UVP 1.499,00 €</p><p>1.299,00 €</p><p>zzgl. 4,95 € Versand</p>",
        "EUR",
        "In den Warenkorb",
        "Leider ausverkauft",
    ),
    ("fr", "<p><b>1 299,00 €</b> au lieu de 1 499,00 €</p>", "EUR", "Ajouter au panier", "Rupture de stock"),
    ("es", "<p>Antes 1.499 €</p><p>Ahora 1.299 €</p>", "EUR", "Añadir al carrito", "Agotado"),
    ("it", "<p><s>€ 1.499,00</s> € 1.299,00</p>", "EUR", "Aggiungi al carrello", "Non disponibile"),
    ("nl", "<p>Adviesprijs € 1.499,-</p><p>€ 1.299,-</p>", "EUR", "In winkelwagen", "Tijdelijk uitverkocht"),
    (
        "pt-BR",
        "<p>De R$ 1.499,00</p><p>Por R$ 1.299,00</p><p>10x de R$ 129,90</p>",
        "BRL",
        "Comprar",
        "Produto esgotado",
    ),
    ("pl", "<p>1 299,00 zł</p>", "PLN", "Dodaj do koszyka", "Produkt niedostępny"),
    ("sv", "<p>1 299 kr</p>", "SEK", "Lägg i varukorgen", "Slut i lager"),
    ("tr", "<p>1.299,00 TL</p>", "TRY", "Sepete Ekle", "Tükendi"),
    ("ru", "<p>1 299 ₽</p>", "RUB", "Добавить в корзину", "Нет в наличии"),
    ("ja", "<p>通常価格 1,499円</p><p>1,299円(税込)</p><p>送料 500円</p>", "JPY", "カートに入れる", "売り切れ"),
]


@pytest.mark.parametrize(("language", "prices", "currency", "buy", "sold_out"), LANGUAGES)
def test_price_and_stock_are_read_in_many_languages(language, prices, currency, buy, sold_out):
    before = page(f"{prices}<button>{buy}</button>", language=language)
    after = page(f"{prices}<p>{sold_out}</p>", language=language)
    assert (values(before), values(after)) == ((1299, True), (1299, False))
    assert read(before).row["price"].value.currency == currency
    assert watched(before)[0] == 1299


OTHER_AMOUNTS = [
    "<p>Was $80.00</p>",
    "<p>RRP: <span class=price>$80.00</span></p>",
    "<p>Members: <span class=price>$50.00</span></p>",
    "<p>or 4 payments of <span class=price>$15.00</span></p>",
    "<p>From <span class=price>$5.00</span>/month</p>",
    "<p><span class=price>$12.00</span> / kg</p>",
    "<p>Shipping: <span class=price>$4.90</span></p>",
    "<p>Free delivery on orders over $50</p>",
    "<p>Save $20.00</p>",
    "<p class=price hidden>$55.00</p>",
    "<p class='price d-none'>$55.00</p>",
    "<label><input type=checkbox> Gift box <span class=price>$3.00</span></label>",
    "<select><option>Small $40.00<option>Large $70.00</select>",
    "<div><a href=/p/lid><img src=lid.jpg></a><a href=/p/lid>Spare lid</a><span class=price>$8.00</span></div>",
    "<div class=upsell>Cosy <span class=price>$8.00</span></div>",
]


@pytest.mark.parametrize("other", OTHER_AMOUNTS)
def test_another_amount_beside_the_price_is_passed_over(other):
    assert watched(page(other + PRICE + BUY)) == (60, True)
    assert watched(page(PRICE + other + BUY)) == (60, True)


@pytest.mark.parametrize("other", ["", *OTHER_AMOUNTS])
def test_no_other_amount_takes_the_place_of_a_price_that_is_gone(other):
    expected = 80 if "RRP" in other else None  # a list price is the price until another stands beside it
    assert values(page(f"{other}<p>Sold out</p>")) == (expected, False)


def test_the_lower_of_two_bare_prices_is_the_price():
    assert watched(page(f"<p><span class=a1>$60.00</span> <span class=b2>$45.00</span></p>{BUY}", declare()))[0] == 45


def test_a_range_gives_its_lowest_price():
    assert watched(page(f"<p class=price><b>$40.00</b> – <b>$70.00</b></p>{BUY}"))[0] == 40


def test_a_price_list_in_the_description_does_not_outrank_the_declaration():
    price_list = "".join(f"<p><b>${n}.00</b></p>" for n in (5, 7, 9))
    assert values(page(ABOUT * 35 + price_list, declare())) == (60, True)


def test_a_count_that_touches_the_price_is_no_part_of_it():
    assert watched(page(f"<div><span class=price>$200</span><span>2 bids</span></div>{BUY}"))[0] == 200


def test_a_declared_price_that_is_shown_struck_out_is_not_given():
    assert values(page("<p><s>$60.00</s></p><p>Sold out</p>", declare())) == (None, False)


def test_the_declaration_chooses_between_prices_with_unknown_labels():
    assert watched(page(f"<p>Netto <b>$50.00</b></p><p>Brutto <b>$60.00</b></p>{BUY}", declare()))[0] == 60


def test_the_declaration_says_which_dollar_is_meant():
    assert read(page(PRICE + BUY, declare(offer(priceCurrency="CAD")))).row["price"].value.currency == "CAD"


def test_a_shown_currency_outranks_the_declared_one():
    html = page(f"<p class=price>US$60.00</p>{BUY}", declare(offer(priceCurrency="CAD")))
    assert read(html).row["price"].value.currency == "USD"


def test_the_domain_says_which_dollar_is_meant():
    assert read(page(PRICE + BUY), "https://pottery.com.au/teapot").row["price"].value.currency == "AUD"


def test_pesos_have_no_three_decimals():
    assert values(page(f"<p class=price>$3.499</p>{BUY}"), "https://pottery.com.ar/teapot")[0] == 3499


def test_a_price_that_reads_otherwise_by_itself_has_no_element():
    html = page(f"<p class=price>$3.499</p>{BUY}", declare(offer("3499", priceCurrency="ARS")))
    assert values(html)[0] == 3499
    assert watched(html)[0] is None


def test_values_that_are_only_declared_have_no_elements():
    product = read(page("", declare()))
    assert (product.row["price"].text, product.row["in_stock"].value) == ("60 USD", True)
    assert set(product.nodes) == {"name"}


def test_a_page_that_says_nothing_of_stock_gives_none():
    assert values(page(PRICE)) == (60, None)


NOT_ABOUT_THE_PRODUCT = [
    "<span hidden>Sold out</span>",
    "<style>.gone { display: none }</style><span class=gone>Sold out</span>",
    "<span class=product-badge>Sold out</span>",
    "<div class=sold-out-message>This item is sold out</div>",
    "<select><option>S - Sold out<option>M</select>",
    "<ul class=sizes><li>S <span>Sold out</span><li>M</ul>",
    "<ul><li>XL <span>Out of stock</span><li>M</ul>",
    "<div><button disabled>42 <span>Sold out</span></button><button>43</button></div>",
    "<p>Size S: <b>sold out</b></p>",
    "<p>Not available in stores</p>",
    "<p>Express delivery unavailable</p>",
    "<p>Almost sold out!</p>",
    "<a href=#alert>Email me when available</a>",
]


@pytest.mark.parametrize("notice", NOT_ABOUT_THE_PRODUCT)
def test_a_notice_that_is_hidden_or_about_something_else_does_not_sell_it_out(notice):
    assert watched(page(PRICE + notice + BUY)) == (60, True)


@pytest.mark.parametrize(
    "words", ["Available in three glazes", "Email me when available", "Financing available", "Back in stock soon"]
)
def test_other_talk_of_availability_does_not_bring_it_back(words):
    assert watched(page(f"{PRICE}<p>{words}</p><p>Sold out</p>")) == (60, False)


def test_a_badge_counts_once_the_button_is_gone():
    assert watched(page(f"{PRICE}<span class=product-badge>Sold out</span>")) == (60, False)


def test_a_button_that_waits_for_a_size_does_not_mean_sold_out():
    main = (
        f"{PRICE}<select><option value=''>Choose a size<option>S<option>M</select><button disabled>Add to cart</button>"
    )
    assert values(page(main)) == (60, True)
    assert watched(page(main)) == (60, None)


def test_a_button_that_is_off_with_no_size_left_means_sold_out():
    sizes = "<select><option value=''>Choose a size<option disabled>S<option>M - Sold out</select>"
    assert watched(page(f"{PRICE}{sizes}<button disabled>Add to cart</button>", declare())) == (60, False)


@pytest.mark.parametrize(
    "button",
    [
        "<div class=x1>Add to cart</div>",
        "<a href=/add><img src=b.png alt='Add to cart'></a>",
        "<button class=add-to-cart>+</button>",
    ],
)
def test_a_button_need_not_be_a_button_with_words(button):
    assert values(page(PRICE + button)) == (60, True)


def test_the_chosen_variant_gives_the_price_where_there_is_no_other():
    sizes = "<label><input type=radio> Small <b>$40.00</b></label><label><input type=radio checked> Large <b>$60.00</b></label>"
    assert watched(page(sizes + BUY)) == (60, True)


def test_a_price_with_its_label_may_be_followed_by_a_sentence():
    assert watched(page(f"<p>Price: <b>$60.00</b> and this pot ships for free with any other.</p>{BUY}"))[0] == 60


def test_a_button_that_waits_for_a_script_does_not_mean_sold_out():
    assert values(page(f"{PRICE}<button disabled aria-busy=true>Add to cart</button>", declare())) == (60, True)


def test_the_button_of_another_product_does_not_bring_it_back():
    after = f"<h2>You may also like</h2><div>Cup <b>$9.00</b> {BUY}</div>"
    assert values(page(PRICE, after=after)) == (60, None)


def test_a_button_that_shows_the_price_is_watched_by_its_words():
    assert watched(page(f"{PRICE}<button><span>Add to cart</span> <span>$60.00</span></button>")) == (60, True)


def test_the_name_is_not_the_heading_that_names_the_shop():
    html = f"<title>Blue teapot | Pottery</title><h1>Pottery</h1><div><h2>Blue teapot</h2>{PRICE}{BUY}</div>"
    assert read(html).row["name"].text == "Blue teapot"


def test_content_that_waits_for_a_script_to_show_it_is_read():
    assert watched(f"<title>Teapot</title><div style='display:none'><h1>Teapot</h1>{PRICE}{BUY}</div>") == (60, True)


VARIANTS = json_ld(
    {
        "@type": "ProductGroup",
        "name": "Teapot",
        "hasVariant": [
            {"@type": "Product", "offers": offer("40", "OutOfStock", url=f"{URL}?variant=1")},
            {"@type": "Product", "offers": offer("60", url=f"{URL}?variant=2")},
            {"@type": "Product", "offers": offer("70", url=f"{URL}?variant=3")},
        ],
    }
)
LIST_PRICE = {"@type": "UnitPriceSpecification", "price": 80, "priceType": "https://schema.org/ListPrice"}
SPECIFIED = offer(None, priceSpecification=[LIST_PRICE, {"@type": "UnitPriceSpecification", "price": 60}])
DECLARATIONS = {
    "a graph": json_ld(
        {"@graph": [{"@type": ["Product"], "name": "Teapot", "offers": {"@id": "#o"}}, offer(**{"@id": "#o"})]}
    ),
    "a main entity": json_ld(
        {"@type": "ItemPage", "mainEntity": {"@type": "Product", "name": "Teapot", "offers": offer(60)}}
    ),
    "variants": VARIANTS,
    "a range": declare(
        {"@type": "AggregateOffer", "lowPrice": 60, "highPrice": 70, "offers": [offer("70")], "priceCurrency": "USD"}
    ),
    "specifications": declare(SPECIFIED),
    "a written price": declare(offer("$60,00")),
    "a raw line break": declare(offer(description="Round")).replace("Round", "Round\nand blue"),
    "among others": declare(offer("9", "OutOfStock"), name="Cup") + declare(),
    "microdata": """<div itemscope itemtype=https://schema.org/Product><meta itemprop=name content=Teapot>
        <div itemprop=isRelatedTo itemscope itemtype=https://schema.org/Product><meta itemprop=price content=9></div>
        <div itemprop=offers itemscope itemtype=https://schema.org/Offer><meta itemprop=price content=60.00>
        <meta itemprop=priceCurrency content=USD><link itemprop=availability href=https://schema.org/InStock></div></div>""",
    "RDFa": """<div vocab=https://schema.org/ typeof=Product><meta property=name content=Teapot><div property=offers typeof=Offer>
        <meta property=price content=60><meta property=priceCurrency content=USD><link property=availability href=https://schema.org/InStock></div></div>""",
    "Open Graph": """<meta property=og:type content=product><meta property=product:price:amount content=60.00>
        <meta property=product:price:currency content=USD><meta property=product:availability content='in stock'>""",
}


@pytest.mark.parametrize("head", DECLARATIONS.values(), ids=DECLARATIONS)
def test_each_way_of_declaring_is_read(head):
    html = page("", head, after="")
    assert values(html) == (60, True)
    assert read(html).row["price"].value.currency == "USD"


def test_the_address_chooses_the_variant():
    assert values(page("", VARIANTS), f"{URL}?variant=1&ref=mail") == (40, False)


def test_a_declared_price_of_zero_is_no_price():
    assert values(page("", declare(offer("0.00", "OutOfStock")))) == (None, False)


@pytest.mark.parametrize(
    "script",
    [
        "{",
        "[" * 5000 + "{",
        '{"a":' * 5000,
        "null",
        '{"@type": 3, "offers": 4}',
        '{"@type": "Product", "name": {}, "offers": [null, {"price": [[]]}]}',
        '{"@type": "Product", "offers": {"price": NaN, "availability": 5, "url": "//["}}',
        '{"@type": "Product", "offers": {"price": 1e999}}',
    ],
    ids=range(8),
)
def test_a_malformed_declaration_is_passed_over(script):
    assert values(page(PRICE + BUY, f"<script type=application/ld+json>{script}</script>"), f"{URL}?a=1") == (60, True)


BARE_CARDS = "".join(
    f"<div class=item><span>Pot {n}</span> <span class=price>${n}9.00</span>{BUY}</div>" for n in range(1, 6)
)
PRODUCTS = [
    {"@type": "Product", "name": name, "offers": offer()} for name in ("Blue teapots", "Red teapots", "Iron teapots")
]
FILTERS = "<div><label><input type=checkbox> In stock</label><label><input type=checkbox> Out of stock</label><a href=?p=1>Under $20</a></div>"
OTHER_PAGES = {
    "a category": page(FILTERS, name="Teapots"),
    "a category without links": page(BARE_CARDS, name="Teapots", after=""),
    "a category that declares its products": page("", json_ld(PRODUCTS), name="Teapots"),
    "a category that declares a list": page(
        "", json_ld({"@type": "ItemList", "itemListElement": PRODUCTS}), name="Teapots"
    ),
    "a category that declares itself a product": page(
        "", declare({"@type": "AggregateOffer", "lowPrice": 9}, name="Teapots"), name="Teapots"
    ),
    "a category that declares its first product": page("", declare(offer("9"), name="Cup"), name="Teapots"),
    "a search with one result": page(f"<ul>{CARD.format('Cup', '$9.00', BUY)}</ul>", name="Search results", after=""),
    "an article": page(
        "<p>The cheapest that we tried costs $60 and is sold out in most shops.</p>", name="On teapots", after=""
    ),
    "a review": page(
        f"{ABOUT * 30}{PRICE}<a href=//shop.example>Buy now</a>",
        json_ld({"@type": "NewsArticle"}) + declare(),
        after="",
    ),
    "a recipe": page(
        "<p>Cost: $4.50</p><ul><li>2 eggs</ul><button>Add to cart</button>",
        json_ld({"@type": "Recipe"}),
        name="Scones",
        after="",
    ),
    "a job list": page(
        "".join(f"<p><a href=/j/{n}>Potter</a> <b>${n}0,000</b></p>" for n in range(3, 7)), name="Jobs", after=""
    ),
    "a table": page(
        "<table>" + "".join(f"<tr><td>Clay {n}<td class=price>${n}.50<td>In stock" for n in range(1, 6)) + "</table>",
        name="Clays",
        after="",
    ),
    "a directory": page(f"<a href=/ads>Buy now</a>{ABOUT * 30}<p>From $5</p>", name="Potters", after=""),
    "a film": "<title>Clay</title><h1>Clay</h1><b>Coming soon</b><p>Box office: $36,000</p>",
    "an empty page": "<html></html>",
}


@pytest.mark.parametrize("html", OTHER_PAGES.values(), ids=OTHER_PAGES)
def test_another_kind_of_page_is_no_product(html):
    assert read(html) is None


@given(tag_soup())
def test_any_markup_around_a_product_can_be_read(soup):
    product = read(f"<title>Teapot</title>{declare()}<h1>Teapot</h1>" + soup.replace("same", "$60.00 Sold out"))
    assert product is None or product.row["name"].text == "Teapot"
