"""Watches of rows and named values: their items, feeds, values, history and tiles."""

import csv
import gc
import io

import feedparser
import pytest
import requests
from support.watching import Watched

from clipwell import Page
from clipwell.server.clips import pages
from clipwell.server.clips.models import Clip
from clipwell.track.rows import RowFinder

JOBS = {
    "baker": ("Baker", "Crumb & Co", "€31,000"),
    "porter": ("Night porter", "Hotel Luna", "€27,000"),
    "driver": ("Tram driver", "City Lines", "€42,000"),
    "data": ("Data engineer", "Acme", "€70,000"),
    "senior": ("Senior data engineer", "Acme", "€90,000"),
}
CARD = "<li class=job><h2><a href='/careers/{key}?utm_source={visit}'>{0}</a></h2><p class=firm>{1}</p><p class=pay>{2}</p></li>"
ROW = "<tr><td><a href='/careers/{key}'>{0}</a><td>{1}<td>{2}"


def listing(keys, template=CARD, visit="a", **changes):
    jobs = JOBS | changes
    records = "".join(template.format(*jobs[key], key=key, visit=visit) for key in keys.split())
    body = f"<table>{records}</table>" if template == ROW else f"<ul id=jobs>{records}</ul>"
    return f"<html lang=en><meta charset=utf-8><title>Careers</title><h1>Open positions</h1>{body}<p>Write to us.</p></html>"


def watch_rows(person, web, html, path="/careers", **settings):
    example = Page(html).select(fields={"title": "h2 a", "firm": ".firm", "pay": ".pay"})
    fields = RowFinder([example]).find(example).fields.as_nodes()
    return Watched(person, web, html, fields, path, **settings)


def feed_of(clip):
    feed = feedparser.parse(requests.get(clip.call("GET", "addresses").json()["feed"], timeout=10).content)
    assert not feed.bozo
    return feed.entries


def values_of(clip):
    return requests.get(clip.call("GET", "addresses").json()["values"], timeout=10).json()


@pytest.fixture(params=["columns", "a plain pick"])
def jobs(request, ann, web):
    html = listing("baker porter driver")
    if request.param == "columns":
        return watch_rows(ann, web, html, on_new_item=True)
    return Watched(ann, web, html, "#jobs", "/careers", on_new_item=True)


def test_a_new_item_is_told_with_its_link_and_nothing_else(jobs, web):
    jobs.refresh(listing("data baker porter"))
    ((cause, body),) = jobs.alerts()
    assert cause == "“Data engineer” is new"
    assert f"{web.origin}/careers/data" in body
    assert "€70,000" in body
    assert "Tram driver" not in body


def test_an_item_that_moves_drops_off_or_comes_back_is_not_new(jobs):
    for keys in ("driver baker porter", "driver baker", "porter driver baker"):
        assert jobs.refresh(listing(keys, visit=keys[:3])) == ("found", True)
    assert jobs.alerts() == []


def test_the_first_item_of_a_list_that_was_empty_is_told(jobs):
    assert jobs.refresh(listing("")) == ("found", True)
    jobs.refresh(listing("data"))
    ((_, body),) = jobs.alerts()
    assert "Data engineer" in body


def test_the_feed_has_one_entry_for_each_item_that_there_has_been(jobs, web):
    first_ids = [entry.id for entry in feed_of(jobs)]
    jobs.refresh(listing("data baker"))
    jobs.refresh(listing("porter data baker"))
    entries = feed_of(jobs)
    assert [entry.title for entry in entries] == ["Data engineer", "Baker", "Night porter", "Tram driver"]
    assert entries[0].link.startswith(f"{web.origin}/careers/data")
    assert [entry.id for entry in entries[1:]] == first_ids


def test_a_redesign_keeps_the_names_and_makes_nothing_new(ann, web):
    clip = watch_rows(ann, web, listing("baker porter driver"), on_new_item=True)
    assert clip.refresh(listing("baker porter driver", ROW))[0] == "found"
    clip.refresh(listing("senior data", ROW))
    assert clip.causes() == ["it has 2 new items"]
    assert [row["pay"]["value"] for row in values_of(clip)["rows"]] == [90000, 70000]


def test_links_that_all_change_make_nothing_new(ann, web):
    clip = watch_rows(ann, web, listing("baker porter driver"), on_new_item=True)
    clip.refresh(listing("baker porter driver").replace("/careers/", "/jobs/"))
    assert clip.alerts() == []
    assert ["/jobs/" in entry.link for entry in feed_of(clip)] == [True] * 3


@pytest.mark.parametrize(
    "limits", [{"item_words": "data, cook, -senior"}, {"item_field": "pay", "item_min": 50_000, "item_max": 80_000}]
)
def test_new_items_can_be_filtered(ann, web, limits):
    clip = watch_rows(ann, web, listing("baker porter"), on_new_item=True, **limits)
    clip.refresh(listing("senior data driver baker porter"))
    assert clip.causes() == ["“Data engineer” is new"]


def test_a_changed_value_is_told_with_its_item(ann, web):
    clip = watch_rows(ann, web, listing("baker porter driver"), on_item_change=True, changed_field="pay")
    clip.refresh(listing("baker porter driver", porter=("Night porter", "Hotel Sol", "€27,000")))
    clip.refresh(listing("data driver baker", baker=("Baker", "Crumb & Co", "€33,000")))
    ((cause, body),) = clip.alerts()
    assert cause == "“Baker” has changed"
    assert "pay: €31,000 → €33,000" in body


def test_a_column_that_vanishes_is_not_passed_off_as_current(ann, web):
    clip = watch_rows(ann, web, listing("baker porter driver"))
    assert clip.refresh(listing("baker porter driver", CARD.replace("<p class=pay>{2}</p>", ""))) == ("unsure", False)
    values = values_of(clip)
    assert (values["status"], values["rows"], len(values["last_good"]["rows"])) == ("unsure", None, 3)


def test_a_filter_on_a_column_that_there_is_not_is_refused(ann, web):
    clip = watch_rows(ann, web, listing("baker porter"))
    assert "wage" in ann.call("PATCH", f"/clips/{clip.id}/live", {"item_field": "wage", "item_min": 1}, 422).text


def test_watching_a_list_of_links_turns_on_the_alert_for_new_items(ann, web):
    state = watch_rows(ann, web, listing("baker porter")).call("POST", "watch").json()
    assert (state["on_new_item"], state["changed_field"], state["on_change"]) == (True, "pay", False)


def test_nothing_hidden_or_secret_is_in_a_feed_an_alert_or_the_values(ann, web):
    card = CARD.replace("/careers/", "").replace("{1}", "{1}<span style='font-size:0'>MARKER</span>")
    clip = watch_rows(ann, web, listing("baker porter", card), "/k7f3a9c1e/", on_new_item=True)
    clip.refresh(listing("data baker porter", card))
    published = f"{feed_of(clip)}{values_of(clip)}{clip.alerts()}"
    assert "Data engineer" in published
    assert "MARKER" not in published
    assert "k7f3a9c1e" not in published


def test_new_addresses_end_the_old_ones(ann, web):
    clip = watch_rows(ann, web, listing("baker porter"))
    addresses = clip.call("GET", "addresses").json()
    clip.call("DELETE", "addresses")
    assert [requests.get(url, timeout=10).status_code for url in addresses.values()] == [404, 404]


def test_an_archive_keeps_the_names_and_the_items(ann, bob, web):
    clip = watch_rows(ann, web, listing("baker porter driver"), on_new_item=True)
    clip.refresh(listing("porter driver"))
    archive = ann.call("GET", "/archive").content
    bob.call("POST", "/archive", files={"files": ("library.zip", archive)})
    clip.person, clip.id = bob, bob.call("GET", "/clips").json()["items"][0]["id"]
    clip.refresh(listing("data baker porter"))
    assert clip.causes() == ["“Data engineer” is new"]
    assert list(values_of(clip)["rows"][0]) == ["title", "firm", "pay"]


def test_a_list_that_is_down_to_one_item_still_knows_its_items(jobs):
    jobs.call("PATCH", "live", {"item_words": "engineer"})
    jobs.refresh(listing("senior"))
    jobs.refresh(listing("baker"))
    assert jobs.causes() == ["“Senior data engineer” is new"]
    assert feed_of(jobs)[0].title == "Senior data engineer"


def test_a_sale_is_a_changed_value_of_its_item(jobs):
    jobs.call("PATCH", "live", {"on_item_change": True})
    jobs.refresh(
        listing("baker porter driver").replace("<p class=pay>€27,000</p>", "<s>€27,000</s> <b class=now>€25,000</b>")
    )
    ((_, body),) = jobs.alerts()
    assert "€27,000 → €25,000" in body


def test_a_link_that_passes_to_a_new_item_gives_each_its_entry(ann, web):
    clip = watch_rows(ann, web, listing("baker porter").replace("/baker", "/latest"), on_new_item=True)
    clip.refresh(listing("data baker porter").replace("/data", "/latest"))
    assert [entry.title for entry in feed_of(clip)] == ["Data engineer", "Baker", "Night porter"]


def test_a_struck_price_is_no_example_after_a_redesign(ann, web):
    clip = watch_rows(ann, web, listing("baker porter driver"))
    clip.refresh(
        listing("baker porter driver", ROW, baker=("Baker", "Crumb & Co", "<del>€31,000</del> <ins>€30,000</ins>"))
    )
    assert [row["pay"]["value"] for row in values_of(clip)["rows"]] == [30_000, 27_000, 42_000]


def edit_columns(clip, edit):
    """Change the columns on the clip's last good page, as the picker does."""
    stored, selection = pages.latest_page_and_selection(Clip.objects.get(pk=clip.id))
    fields = selection.fields.as_nodes()
    edit(fields)
    clip.call("POST", "repair", {"page": str(stored.pk), "fields": fields})


def test_a_renamed_column_keeps_its_filter_and_swallows_no_alert(ann, web):
    clip = watch_rows(ann, web, listing("baker porter"), on_new_item=True, item_field="pay", item_min=50_000)
    web.put("/careers", listing("data driver baker porter"))
    edit_columns(clip, lambda fields: fields["columns"][2].update(name="salary"))
    assert (clip.state()["item_field"], clip.causes()) == ("salary", ["“Data engineer” is new"])
    assert ann.call("GET", f"/clips/{clip.id}").json()["field_names"] == ["title", "firm", "salary"]


def test_a_removed_row_stays_out_under_a_new_title(ann, web):
    clip = watch_rows(ann, web, listing("baker porter driver"))
    edit_columns(clip, lambda fields: fields.update(rejected=fields["records"].pop()[:1]))
    clip.refresh(listing("data baker porter driver", driver=("Tram driver (nights)", "City Lines", "€43,000")))
    assert "Tram" not in f"{feed_of(clip)}{values_of(clip)}"


def product(price="<span class=price>€38.00</span>", stock="<button>Add to cart</button>", height="24"):
    return (
        "<html lang=en><meta charset=utf-8><title>Copper kettle | Shop</title><meta property=og:type content=product><nav><a href=/>Shop</a></nav>"
        f"<main><h1>Copper kettle</h1><div class=offer>{price}</div><form action=/cart>{stock}</form>"
        f"<p class=size>Height: {height} cm · Weight: {height}0 g</p><p>A kettle for any stove, made by hand.</p></main></html>"
    )


def test_named_values_keep_their_names_through_a_sale(ann, web):
    clip = Watched(ann, web, product(), {"name": "h1", "price": ".price", "height": "text=24 cm"}, on_change=True)
    clip.refresh(product("<del class=price>€38.00</del> <ins>€29.50</ins>", height="25"))
    values = values_of(clip)
    assert {name: value["value"] for name, value in values["values"].items()} == {
        "name": "Copper kettle",
        "price": 29.5,
        "height": 25,
    }
    assert (values["number"], values["unit"]) == (29.5, "EUR")


def test_a_values_history_downloads_as_csv(ann, web):
    clip = Watched(ann, web, product(), ".price")
    clip.refresh(product("<span class=price>€1,029.50</span>"))
    rows = list(csv.DictReader(io.StringIO(clip.call("GET", "history.csv").content.decode("utf-8-sig"))))
    assert [(row["number"], row["unit"]) for row in rows] == [("38", "EUR"), ("1029.5", "EUR")]


def test_the_feed_of_a_single_value_has_its_versions(ann, web):
    clip = Watched(ann, web, product(), ".price")
    clip.refresh(product("<span class=price>€35.00</span>"))
    assert [entry.title for entry in feed_of(clip)] == ["€35.00", "€38.00"]


def watch_product(person, web, html, what):
    clip = Watched.__new__(Watched)
    clip.person, clip.web, clip.path = person, web, "/kettle"
    clip.id = person.call("POST", "/products", {"url": web.put("/kettle", html), "watch": what}).json()["id"]
    return clip


def test_a_price_is_watched_from_its_address_alone(ann, web):
    clip = watch_product(ann, web, product(), "price")
    clip.refresh(product("<s>€38.00</s> <b class=deal>€29.50</b>"))
    assert clip.texts() == ["€38.00", "€29.50"]
    assert clip.causes() == ["it has changed"]


@pytest.mark.parametrize("sold_out", ["<p class=note>Sold out</p>", "<button disabled>Add to cart</button>"])
def test_a_product_that_is_back_is_told_and_one_that_sells_out_is_not(ann, web, sold_out):
    clip = watch_product(ann, web, product(stock=sold_out), "in_stock")
    clip.refresh(product("<span class=price>€40.00</span>", sold_out))
    clip.refresh(product())
    clip.refresh(product(stock=sold_out))
    assert clip.causes() == ["it is back in stock"]


@pytest.mark.parametrize(
    "notice",
    [
        "<p>Available on backorder</p><button>Add to cart</button>",
        "<p>In stock soon</p>",
        "<p>In stock on 14 March</p>",
        "<p>Usually in stock within 3 weeks</p>",
    ],
)
def test_a_promise_of_stock_is_not_stock(ann, web, notice):
    clip = watch_product(ann, web, product(stock="<p>Out of stock</p>"), "in_stock")
    clip.refresh(product(stock=notice))
    assert clip.causes() == []
    clip.refresh(product(stock="<p>In stock</p><button>Add to cart</button>"))
    assert clip.causes() == ["it is back in stock"]


def test_a_sale_in_one_line_gives_the_new_price(ann, web):
    clip = watch_product(ann, web, product(), "price")
    clip.refresh(product("<span class=price>Was €38.00 Now €29.50</span>"))
    assert values_of(clip)["number"] == 29.5


def test_another_product_at_the_address_is_not_the_watched_one(ann, web):
    clip = watch_product(ann, web, product(), "price")
    toaster = product("<span class=price>€19.00</span>").replace("Copper kettle", "Steel toaster")
    assert clip.refresh(toaster) == ("gone", False)


def test_an_archive_keeps_a_history_whole(ann, bob, web):
    clip = Watched(ann, web, product(), {"name": "h1", "price": ".price"})
    for price in ("€35.00", "€33.00"):
        clip.refresh(product(f"<span class=price>{price}</span>"))
    bob.call("POST", "/archive", files={"files": ann.call("GET", "/archive").content})
    imported = bob.call("GET", "/clips").json()["items"][0]["id"]
    assert bob.call("GET", f"/clips/{imported}/history.csv").text == clip.call("GET", "history.csv").text


def test_a_page_that_is_no_product_opens_in_the_picker_and_says_why(ann, web):
    response = ann.session().post(f"{ann.origin}/new", {"url": web.put("/", listing("baker porter")), "watch": "price"})
    assert "/pages/" in response.url
    assert "Nothing is watched yet" in response.text
    assert ann.call("GET", "/clips").json()["count"] == 0


def tile_of(person, clip, look=None):
    """Return a clip's tile as its owner and as a visitor get it."""
    board = person.call("POST", "/boards", {"name": "Board"}).json()["id"]
    (tile,) = person.call("POST", f"/boards/{board}/tiles", {"clip": clip.id}).json()["tiles"]
    if look:
        person.call("PATCH", f"/boards/{board}/tiles/{tile['id']}", {"look": look})
    link = person.call("PUT", f"/boards/{board}/sharing", {"link": True}).json()["link"]
    own = person.session().get(f"{person.origin}/boards/{board}/tiles/{tile['id']}")
    return Page(own.text), Page(requests.get(f"{link}/tiles/{tile['id']}", timeout=10).text)


def test_rows_are_shown_as_a_table_in_which_markup_stays_text(ann, web):
    html = listing("baker porter", baker=("Baker &lt;img src=x&gt;", "Crumb", "€31,000"))
    for tile in tile_of(ann, watch_rows(ann, web, html)):
        assert tile.select("table").rows()[:2] == [["title", "firm", "pay"], ["Baker <img src=x>", "Crumb", "€31,000"]]


def test_rows_can_be_shown_as_a_list(ann, web):
    own, _ = tile_of(ann, watch_rows(ann, web, listing("baker porter")), "list")
    assert [link.text for link in own.select("ul").links()] == ["Baker", "Night porter"]


def test_a_number_is_shown_with_its_trend(ann, web):
    clip = Watched(ann, web, product(), ".price")
    clip.refresh(product("<span class=price>€29.50</span>"))
    for tile in tile_of(ann, clip, "number"):
        assert tile.select("body").text().split("\n\n") == ["€29.50", "▼ Down €8.50 from €38.00"]


def test_checks_leave_no_pages_for_the_collector(jobs, no_collector):
    for keys in ("data baker porter", "senior data baker", ""):
        jobs.refresh(listing(keys))
    pages._parse_source.cache_clear()
    held = sum(type(each) is Page for each in gc.get_objects())
    gc.collect()
    assert sum(type(each) is Page for each in gc.get_objects()) == held
