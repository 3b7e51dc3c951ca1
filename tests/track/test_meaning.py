"""What a pick means on a later page: the price in force, the item or the position, the same page."""

import pytest

from clipwell import InputError, Page, Tracker

URL = "https://shop.example/p/teapot"
FRAME = """<title>{name} | Pottery</title><style>.strike-me {{ text-decoration: line-through }} .shut {{ display: none }}</style>
<header><a href=/>Pottery</a> <a href=/about>About us</a></header><main><h1>{name}</h1>{main}</main><footer>Fired on Fridays</footer>"""
ABOUT = "<p>Thrown on the wheel and glazed twice, so that it keeps its warmth through a long afternoon.</p>"
RELATED = "<h2>Goes with</h2><ul><li><a href=/cup>Cup</a> <b class=amount>$9.00</b><li><a href=/tray>Tray</a> <b class=amount>$14.00</b></ul>"
OLD, NEW = "<b class=amount>$60.00</b>", "<b class=amount>$45.00</b>"


def page(main, name="Teapot", url=URL, **facts):
    return Page(FRAME.format(name=name, main=main), url, **facts)


def product(price=OLD, stock="<p class=stock>In stock</p>", **facts):
    return page(f"<div class=buy>{price}</div>{stock}{ABOUT}{RELATED}", **facts)


def outcome(selection, later, **options):
    match = Tracker(selection, **options).find(later)
    return match.selection.text() if match.status == "found" else match.status


SALES = [
    f"<del>{OLD}</del> <ins>{NEW}</ins>",
    f"{NEW} <strike>{OLD}</strike>",
    f"<s>{OLD}</s> $45.00",
    f"<span class=strike-me>{OLD}</span> <em>$45.00</em>",
    f"<span class='text-sm line-through'>{OLD}</span> {NEW}",
    f"<span class=shut>{OLD}</span>{NEW}",
    f"<p>Was: {OLD}</p><p>Now: {NEW}</p><p>You save <b>$15.00</b></p>",
    f"<i>$45.00</i> instead of {OLD}",
    f"<p>Regulärer Preis {OLD}</p><p>Angebotspreis {NEW}</p>",
    f"{OLD} <span class=special-price>$45.00</span>",
]


@pytest.mark.parametrize("sale", SALES)
def test_a_price_follows_a_sale_and_its_end(sale):
    tracker = Tracker(product().select(".buy .amount"))
    match = tracker.find(product(sale))
    assert (match.status, match.selection.text()) == ("found", "$45.00")
    assert outcome(match.selection, product()) == "$60.00"


@pytest.mark.parametrize(
    "price",
    [
        f"<s>{OLD}</s>",
        f"<div hidden>{OLD}</div>",
        f"<div class=d-none>{OLD}</div>",
        f"Delivery from {NEW}",
        f"Last sold for {OLD}",
        f"{OLD} <i>$45.00</i>",
        f"Ennen {OLD} tänään {NEW}",
        "<b class=amount>$0.00</b>",
        "",
    ],
)
def test_no_other_amount_is_passed_off_as_the_price(price):
    assert outcome(product().select(".buy .amount"), product(price)) in ("gone", "unsure")


def test_a_members_price_is_not_the_price():
    later = product(f"<p>Members pay {NEW}</p><b class=amount>$62.00</b>")
    assert outcome(product().select(".buy .amount"), later) == "$62.00"


def test_whoever_picks_the_struck_price_gets_that():
    sale = product(SALES[0])
    assert outcome(sale.select("del"), product(SALES[0].replace("60", "65"))) == "$65.00"


@pytest.mark.parametrize("selector", [".buy .amount", ".stock"])
def test_sold_out_stands_in_for_what_it_hides(selector):
    later = product(f"<span class=shut>{OLD}</span>", "<p class=stock hidden>In stock</p><p class=sorry>Sold out</p>")
    match = Tracker(product().select(selector)).find(later)
    assert (match.status, match.selection.text(), match.is_substitute) == ("found", "Sold out", True)


def test_a_button_stands_in_for_out_of_stock():
    before = product(stock="<p class=notice>Out of stock</p>")
    after = product(stock="<form action=/cart><input name=count value=1><button>Add to cart</button></form>")
    assert outcome(before.select(".notice"), after) == "Add to cart"


def test_a_successors_price_is_not_the_price():
    successor = (
        f"<p>Discontinued</p><h2>Try this</h2><a href=/new>Teapot II</a><div class=buy>{NEW}</div>{ABOUT}{RELATED}"
    )
    assert outcome(product().select(".buy .amount"), page(successor)) == "Discontinued"


@pytest.mark.parametrize(
    "text", ["Loading…", "Sign in to see the price", "Error: could not load the price", "{{ price }}", "$NaN"]
)
@pytest.mark.parametrize("markup", ["<b class=amount>{}</b>", "<p class=notice>{}</p>"])
def test_a_placeholder_is_blocked(markup, text):
    assert outcome(product().select(".buy .amount"), product(markup.format(text))) == "blocked"


def test_a_redesign_is_learned_even_if_the_words_stay():
    def redesigned(price):
        return page(
            f"{ABOUT}<section class=offer><span>Price:</span> <strong class=cost>{price}</strong></section>{RELATED}"
        )

    tracker = Tracker(product().select(".buy .amount"))
    tracker.learn(tracker.find(redesigned("$60.00")))
    match = tracker.find(redesigned("$41.00"))
    assert (match.status, match.selection.text()) == ("found", "$41.00")


class TestTheSamePage:
    def test_a_redirect_to_another_product_says_where_it_led(self):
        other = product(NEW, name="Milk jug", url="https://shop.example/p/jug", requested_url=URL)
        match = Tracker(product().select(".buy .amount")).find(other)
        assert match.status == "gone"
        assert "Milk jug" in match.reason
        assert "/p/jug" in match.reason

    @pytest.mark.parametrize(
        "facts",
        [
            {"url": "https://shop.example/teapots/1"},
            {"name": "New name", "url": "http://www.shop.example/p/teapot/?utm_source=x"},
            {"name": "Milk jug", "url": None},
            {"name": "Milk jug", "url": "https://shop.example/p/jug", "requested_url": "https://shop.example/p/jug"},
        ],
        ids=["moved", "renamed", "no address", "asked for"],
    )
    def test_it_is_the_same(self, facts):
        assert outcome(product().select(".buy .amount"), product(NEW, **facts)) == "$45.00"

    @pytest.mark.parametrize(
        ("asked", "leads_to", "expected"),
        [("/deal", "/p/jug", "$45.00"), ("/deal", "/", "gone"), ("/teapot", "/p/jug", "gone")],
        ids=["an alias", "an alias that has ended", "only a fuller spelling"],
    )
    def test_an_address_that_redirected_from_the_start(self, asked, leads_to, expected):
        asked, leads_to = (f"https://shop.example{path}" for path in (asked, leads_to))
        later = product(NEW, name="Milk jug", url=leads_to, requested_url=asked)
        assert outcome(product(requested_url=asked).select(".buy .amount"), later) == expected

    def test_a_move_makes_no_alias(self):
        tracker = Tracker(product(requested_url=URL).select(".buy .amount"))
        tracker.learn(tracker.find(product(url="https://shop.example/pots/one", requested_url=URL)))
        assert (
            tracker.find(product(NEW, name="Jug", url="https://shop.example/pots/two", requested_url=URL)).status
            == "gone"
        )

    def test_a_long_sign_in_page_with_a_price_is_blocked(self):
        wall = f"<form><input type=password></form><p>{'Members get more. ' * 100}</p><div class=buy>{NEW}</div>"
        assert outcome(product().select(".buy .amount"), page(wall, name="Sign in")) == "blocked"

    def test_a_sign_in_dialog_is_no_wall(self):
        dialog = "<div class=modal aria-hidden=true><h1>Sign in</h1><form><input type=password></form></div>"
        later = Page(product(NEW).tree.source.replace("<main>", f"{dialog}<main>"), URL)
        assert outcome(product().select(".buy .amount"), later) == "$45.00"

    def test_a_status_page_may_speak_of_maintenance(self):
        before, after = (
            page(f"<div id=now><h2>{text}</h2></div>", "Status") for text in ("All is well", "Scheduled maintenance")
        )
        assert outcome(before.select("#now"), after) == "Scheduled maintenance"


POSTS = [("Kiln repaired", "2026-03-09"), ("New blue glaze", "2026-02-17"), ("Winter hours", "2026-01-05")]
LATEST = ("Spring fair", "2026-04-02")
POST_LAYOUTS = {
    "list": ("<ul>{}</ul>", "<li><a href='/{0}'>{0}</a> <time>{1}</time></li>", "li a"),
    "cards": ("<div>{}</div>", "<div class=post><h3>{0}</h3><p>{1}</p></div>", "h3"),
    "table": ("<table><tr><th>Date<th>Title{}</table>", "<tr><td>{1}<td class=title>{0}", ".title"),
    "changelog": ("{}", "<h2>{1}</h2><p class=entry>{0}</p>", ".entry"),
}


def news(posts, layout="list", top=""):
    around, item, _ = POST_LAYOUTS[layout]
    return page(around.format(top + "".join(item.format(*post) for post in posts)), "News")


def nth_title(on, number, layout="list"):
    return on.select(on.select(f"main {POST_LAYOUTS[layout][2]}").keep[number])


class TestItemOrPosition:
    @pytest.mark.parametrize("layout", POST_LAYOUTS)
    @pytest.mark.parametrize("count", [1, 3])
    def test_the_first_title_means_the_newest(self, layout, count):
        if count == 1 and layout in ("cards", "table"):
            count = 2  # one plain block, or one row, does not show that it is in a list
        picked = nth_title(news(POSTS[:count], layout), 0, layout)
        assert outcome(picked, news([LATEST, *POSTS], layout)) == "Spring fair"

    def test_a_later_title_means_that_post(self):
        assert outcome(nth_title(news(POSTS), 1), news([LATEST, *POSTS])) == "New blue glaze"

    @pytest.mark.parametrize(
        ("follow", "number", "expected"), [("item", 0, "Kiln repaired"), ("position", 1, "Kiln repaired")]
    )
    def test_the_user_can_say_which(self, follow, number, expected):
        assert outcome(nth_title(news(POSTS), number), news([LATEST, *POSTS]), follow=follow) == expected

    def test_an_unknown_choice_is_refused(self):
        with pytest.raises(InputError, match="follow must be"):
            Tracker(nth_title(news(POSTS), 0), follow="newest")

    @pytest.mark.parametrize(
        "pinned",
        [
            "<li class=sticky><a href=/r>Rules</a> <time>2026-06-01</time>",
            "<li><a href=/r>Rules</a> <time>2020-01-01</time>",
        ],
    )
    def test_a_pinned_post_is_not_the_newest(self, pinned):
        assert outcome(nth_title(news(POSTS), 0), news([LATEST, *POSTS], top=pinned)) == "Spring fair"

    def test_the_last_entry_of_a_log_means_the_newest(self):
        assert outcome(nth_title(news(POSTS[::-1]), 2), news([*POSTS[::-1], LATEST])) == "Spring fair"

    def test_it_says_what_it_follows(self):
        table = prices({"CHF": 1, "EUR": 2, "GBP": 3})
        selections = [
            nth_title(news(POSTS), 0),
            table.select("//td[.='$1.50']"),
            table.select("td + td"),
            product().select("h1"),
        ]
        expected = ["the first item", "the row named CHF", "every row of the list", "this part of the page"]
        assert [Tracker(selection).follows for selection in selections] == expected

    @pytest.mark.parametrize("left", [{"Max": 7}, {"Lite": 5, "Pro+": 7}, {"Ant": 5, "Bee": 6, "Cat": 7}])
    def test_a_row_that_has_left_is_not_replaced(self, left):
        picked = prices({"Lite": 1, "Pro": 2, "Pro+": 3, "Max": 4}).select("//td[.='$2.50']")
        assert outcome(picked, prices(left)) == "gone"

    def test_a_renamed_row_is_known_by_its_link(self):
        before = prices({"<a href=/a>Alder</a>": 1, "<a href=/b>Birch</a>": 2, "<a href=/c>Cedar</a>": 3})
        after = prices({"<a href=/b>Silver wood</a>": 8, "<a href=/a>Alder</a>": 1, "<a href=/c>Cedar</a>": 3})
        assert outcome(before.select("//td[.='$2.50']"), after) == "$8.50"

    def test_what_moves_under_another_heading_is_gone(self):
        card = "<div class=cases><div><h3>{0}</h3><p>We are looking into {0}.</p></div></div>"
        before = page(f"<h2>Open</h2>{card.format('slow mail')}<h2>Solved</h2>{card.format('lost files')}")
        after = page(f"<h2>Solved</h2>{card.format('slow mail')}")
        assert outcome(before.select("h2:first-of-type + .cases"), after) == "gone"


def prices(rows):
    return page(
        f"<table><tr><th>Plan<th>Price{''.join(f'<tr><td>{name}<td>${value}.50' for name, value in rows.items())}</table>"
    )


class TestAnEmptyList:
    @pytest.mark.parametrize(
        ("layout", "selector"),
        [("list", "main ul"), ("list", "main li"), ("table", ".title"), ("list", "li:first-child a")],
    )
    def test_it_is_found_and_empty(self, layout, selector):
        match = Tracker(news(POSTS, layout).select(selector)).find(news([], layout))
        assert (match.status, match.selection.text(), match.is_substitute) == ("found", "", True)

    def test_it_may_fill_again_with_one_record(self):
        assert outcome(news(POSTS).select("main li"), news([LATEST])) == "Spring fair 2026-04-02"

    def test_the_list_under_another_heading_does_not_stand_for_it(self):
        before = page("<h2>Open</h2><ul><li>A road<li>B road</ul><h2>Closed</h2><ul><li>C road<li>D road</ul>")
        after = page("<h2>Open</h2><ul><li>A road<li>B road<li>C road<li>D road</ul>")
        assert outcome(before.select("ul:last-of-type li"), after) in ("gone", "unsure")

    def test_a_notice_may_stand_for_it(self):
        assert outcome(news(POSTS).select("main ul"), page("<p>There are no posts yet.</p>", "News")) == ""

    def test_a_list_that_is_still_loading_is_not_empty(self):
        assert outcome(news(POSTS).select("main li"), news([], top="<li>Loading…")) == "blocked"

    def test_a_list_that_was_removed_is_not_empty(self):
        assert outcome(news(POSTS).select("main ul"), page("", "News")) == "gone"


def cards(names=("Rye", "Spelt", "Oats"), spelt="<b class=price>£5.50</b>"):
    prices = {"Rye": "<b class=price>£4.00</b>", "Spelt": spelt, "Oats": "<b class=price>£2.10</b>"}
    return page("".join(f"<div class=card><h3><a href=/{name}>{name}</a></h3>{prices[name]}</div>" for name in names))


@pytest.mark.parametrize(
    "sale",
    [
        "<b class='price old'>£5.50</b> <b class='price new'>£4.40</b>",
        "<del><b class=price>£5.50</b></del> <ins><b class=price>£4.40</b></ins>",
        "<div class=sale><s>£5.50</s> <i>£4.40</i></div>",
    ],
)
def test_one_card_of_a_list_goes_on_sale(sale):
    assert outcome(cards().select(".price"), cards(spelt=sale)).split() == ["£4.00", "£4.40", "£2.10"]
    assert outcome(cards().select("//b[.='£5.50']"), cards(spelt=sale)) == "£4.40"
    assert cards(spelt=sale).select("main").number() is None


def test_a_cards_price_by_position():
    assert outcome(cards().select("//b[.='£5.50']"), cards(["Spelt", "Oats", "Rye"]), follow="position") == "£2.10"


class TestDroppedParts:
    @staticmethod
    def article(middle):
        return page(f"{ABOUT}{middle}<p>It pours without a drip, whatever you do.</p>{middle}")

    @pytest.mark.parametrize("tag", ["p", "p class=note"])
    def test_content_in_their_place_is_not_dropped(self, tag):
        picked = self.article("<p class=promo>Join our list</p>").select("main", ".promo")
        assert "Correction" in outcome(picked, self.article(f"<{tag}>Correction: it is glazed once.</p>"))

    def test_they_are_not_forgotten_while_they_are_absent(self):
        tracker = Tracker(self.article("<div class=ad>Buy socks</div>").select("main", ".ad"))
        without = tracker.find(self.article(""))
        assert without.selection.text().startswith("Teapot")
        assert not tracker.can_learn(without)


@pytest.mark.parametrize("name", ["daily-planner", "concurrent-code"])
def test_a_word_in_a_products_name_makes_its_address_no_alias(name):
    def page(title, path):
        html = f"<title>{title}</title><h1>{title}</h1><p class=price>£12</p>"
        return Page(html, f"https://shop.example/p/{path}", requested_url=f"https://shop.example/{name}")

    assert Tracker(page("Planner", name).select(".price")).find(page("Fountain pen", "pen")).status == "gone"


@pytest.mark.parametrize(
    "sale",
    [
        "<p>Was $<b class=amount>60.00</b></p><p>Now $<i>45.00</i></p>",
        "<p>Was: $<b class=amount>60.00</b> Now $<i>45.00</i></p>",
    ],
)
def test_a_price_that_was_picked_without_its_sign_follows_a_sale(sale):
    picked = product("<p>$<b class=amount>60.00</b></p>").select(".buy b")
    assert Tracker(picked).find(product(sale)).selection.number() == 45
