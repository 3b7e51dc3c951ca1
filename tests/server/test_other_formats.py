"""Text, JSON, feeds and PDFs in the server: uploading, picking and watching them."""

import json

import pytest
from playwright.sync_api import expect
from support.documents import draw_lines, news, pdf
from support.files import image
from support.watching import Watched

RSS = {"Content_Type": "application/rss+xml"}
JSON = {"Content_Type": "application/json"}
PDF = {"Content_Type": "application/pdf"}
TEXT = {"Content_Type": "text/plain"}


def watch(person, web, body, keep, headers, **settings):
    web.put("/", body, **headers)
    return Watched(person, web, None, keep, **settings)


def upload(person, name, data):
    with person.session() as session:
        return session.post(f"{person.origin}/new", files={"files": (name, data)})


def test_a_change_in_a_text_is_told_by_its_line(ann, web):
    clip = watch(ann, web, "web:\n  image: mill:1\n  port: 80\n", "main", TEXT, on_change=True)
    clip.refresh("web:\n  image: mill:2\n  port: 80\n", **TEXT)
    assert clip.text() == "web:\n  image: mill:2\n  port: 80"
    assert "- image: mill:1\n+ image: mill:2" in clip.alerts()[0][1]


@pytest.mark.parametrize("earlier", ["pond rye", "pond", ""])
def test_a_feeds_new_entry_is_told_with_its_link(ann, web, earlier):
    clip = watch(ann, web, news(earlier), "main", RSS, on_new_item=True)
    clip.refresh(news(f"open-day {earlier}"), **RSS)
    ((_, body),) = clip.alerts()
    assert "https://mill.example/open-day" in body
    assert "pond" not in body


def test_an_entry_that_leaves_a_feed_is_no_news(ann, web):
    clip = watch(ann, web, news("open-day pond rye"), "main", RSS, on_new_item=True)
    assert clip.refresh(news("open-day pond"), **RSS) == ("found", True)
    assert not clip.alerts()


@pytest.mark.parametrize("earlier", [[], [{"id": 1, "job": "Night baker"}]])
def test_a_new_item_of_a_json_array_is_told(ann, web, earlier):
    clip = watch(ann, web, json.dumps({"jobs": earlier}), "main", JSON, on_new_item=True)
    clip.refresh(json.dumps({"jobs": [{"id": 2, "job": "Van driver"}, *earlier]}), **JSON)
    ((_, body),) = clip.alerts()
    assert "Van driver" in body
    assert "Night baker" not in body


def test_a_json_value_is_watched_through_reordering(ann, web):
    clip = watch(ann, web, '{"buy": 1.299, "sell": 1.350}', "text=1.299", JSON, on_change=True)
    assert clip.refresh('{"sell": 1.299, "buy": 1.299}', **JSON) == ("found", False)
    assert clip.refresh('{"mid": 1.299, "sell": 1.299, "buy": 1.250}', **JSON) == ("found", True)
    assert clip.texts() == ["1.299", "1.250"]


def test_broken_json_is_no_new_version(ann, web):
    clip = watch(ann, web, '{"buy": 1.299}', "main", JSON)
    assert clip.refresh('{"buy": 1.2', **JSON) == ("unreachable", False)
    assert "this JSON is broken" in clip.state()["reason"]


def test_a_price_in_a_pdf_is_watched(ann, web):
    clip = watch(ann, web, pdf(draw_lines(("Rye", "3.20"), ("Spelt", "4.10"))), "text=4.10", PDF)
    clip.refresh(pdf(draw_lines("From May", ("Oat", "4.10"), ("Rye", "3.20"), ("Spelt", "4.40"))), **PDF)
    assert clip.texts() == ["4.10", "4.40"]


def test_an_uploaded_pdf_opens_in_the_picker(ann):
    response = upload(ann, "prices.pdf", pdf(draw_lines("Rye 3.20")))
    assert response.ok
    assert "prices.pdf" in response.text


def test_an_uploaded_image_is_refused_by_name(ann):
    assert "a PNG image" in upload(ann, "logo.png", image()).text


def test_a_json_value_is_picked_by_pointing(ann, tab_of, web):
    tab = tab_of(ann)
    tab.open(web.put("/rates.json", '{"buy": 1.299, "sell": 1.350}', **JSON))
    expect(tab.preview).to_contain_text("sell: 1.350")
    tab.press("Clear")
    tab.click("[data-key='/buy']")
    expect(tab.preview).not_to_contain_text("sell")
    assert ann.export(tab.save(), "text").text.strip() == "1.299"
