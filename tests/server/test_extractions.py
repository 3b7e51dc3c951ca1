"""Applying a clip's columns to a list of addresses."""

import csv
import io
from datetime import timedelta

import openpyxl
import pytest
from django.utils import timezone
from playwright.sync_api import expect
from support.services import until

from clipwell import Page
from clipwell.pipeline.discovery.address_lists import split_addresses
from clipwell.server.clips import library
from clipwell.server.clips.models import Clip
from clipwell.server.live.models import Host, Live
from clipwell.server.transfer import extraction_worker, extractions
from clipwell.server.transfer.address_lists import check_addresses
from clipwell.server.transfer.models import Extraction, ExtractionSource
from clipwell.track.rows import RowFinder

ONE, TWO = "https://example.com/a", "https://example.org/b"
LOGIN = "<title>Log in</title><input type=password>"


def product(name, price="$5.00"):
    return f"<html lang=en><title>{name}</title><main><h1>{name}</h1><p>Price: <b class=now>{price}</b></p></main>"


def job_list(numbers, next_path=None):
    items = "".join(f"<li><h2><a href=/job/{n}>Baker {n}</a></h2><i class=town>Town {n}</i></li>" for n in numbers)
    link = f"<a rel=next href={next_path}>Next</a>" if next_path else ""
    return f"<title>Jobs</title><main><h1>Open jobs</h1><ul>{items}</ul>{link}</main>"


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setenv("CLIPWELL_HOST_PAUSE", "0")


@pytest.fixture
def clip(ann, web):
    body = {"url": web.put("/kettle", product("Kettle", "$19.99")), "fields": {"name": "h1", "price": ".now"}}
    return ann.call("POST", "/clips", body).json()["id"]


@pytest.fixture
def list_clip(ann, web):
    """A clip of the first of three pages, with three jobs on each."""
    html = job_list([1, 2, 3], "/2")
    web.put("/2", job_list([4, 5, 6], "/3"))
    web.put("/3", job_list([7, 8, 9]))
    example = Page(html).select(fields={"job": "h2", "town": ".town"})
    fields = RowFinder([example]).find(example).fields.as_paths(example.page.tree)
    return ann.call("POST", "/clips", {"url": web.put("/1", html), "fields": fields}).json()["id"]


def start(person, clip_id, urls, **more):
    """Start an extraction, and return its path in the API."""
    answer = person.call("POST", f"/clips/{clip_id}/extractions", {"urls": urls, **more}, 202)
    return f"/extractions/{answer.json()['id']}"


def wait_for_hosts():
    until(lambda: not Host.objects.exclude(holder=""))


def finish():
    def is_finished():
        extraction_worker.start_due()
        return not extraction_worker.pending_sources()

    until(is_finished)
    wait_for_hosts()


def sources_of(person, path):
    return person.call("GET", f"{path}/sources").json()


def rows_of(person, path):
    return list(csv.DictReader(io.StringIO(person.call("GET", f"{path}/export").content.decode("utf-8-sig"))))


def paths_asked(web):
    return [path for path, _ in web.requests]


@pytest.mark.parametrize(
    "text",
    [
        f"\n {ONE} \r\n\r\n{TWO}\n",
        "example.com/a\nexample.org/b",
        f"{ONE},{TWO},",
        "example.com/a,example.org/b",
        "example.com/a; example.org/b",
        "example.com/a example.org/b",
        f'"{ONE}","{TWO}"',
        f"Kettle\t{ONE}\t19.99\nPot\t{TWO}\t7.50",
        f"1. {ONE}\n- <{TWO}>",
        f"{ONE}\n{TWO}\nexample.com/a/\nhttp://EXAMPLE.com/a#top",
    ],
)
def test_addresses_as_people_type_them(text):
    assert [address.url for address in check_addresses(split_addresses(text))] == [ONE, TWO]


def test_bare_hosts_are_split_at_commas():
    assert split_addresses("example.com,example.org,localhost:8000") == ["example.com", "example.org", "localhost:8000"]


@pytest.mark.parametrize("path", ["@51.5,0.1", "news,42,soup.html", "?ids=1,2;3", "my page", "?u=https://example.org/"])
def test_an_address_is_not_cut(path):
    assert split_addresses(f"{ONE}/{path}") == [f"{ONE}/{path}"]


def test_addresses_that_differ_in_any_parameter_are_two():
    assert len(check_addresses([f"{ONE}?ref=A1", f"{ONE}?ref=B2"])) == 2


@pytest.mark.parametrize("line", ["URL", "my shop", "javascript:go()", "ftp://example.com/a", "https://", "http://[a"])
def test_a_line_that_is_no_web_address_has_a_problem(line):
    [address] = check_addresses(split_addresses(line))
    assert (address.url, address.host, bool(address.problem)) == (line, "", True)


def test_each_address_gives_a_row_with_its_source(ann, web, clip):
    urls = [web.put("/pot", product("Pot", "$7.50")), web.put("/pan", product("=Pan", "$3.00"))]
    path = start(ann, clip, urls)
    assert ann.call("GET", path).json()["waiting"] == 2
    finish()
    assert rows_of(ann, path) == [
        {"name": "Pot", "price": "$7.50", "source": urls[0]},
        {"name": "'=Pan", "price": "$3.00", "source": urls[1]},
    ]
    [progress] = ann.call("GET", f"/clips/{clip}/extractions").json()
    assert (progress["done"], progress["rows"], progress["names"]) == (2, 2, ["name", "price"])


def test_xlsx_and_json_have_typed_values(ann, web, clip):
    url = web.put("/pot", product("Pot", "$7.50"))
    path = start(ann, clip, url)
    finish()
    xlsx = ann.call("GET", f"{path}/export?format=xlsx")
    assert xlsx.headers["Content-Disposition"] == 'attachment; filename="Kettle.xlsx"'
    assert list(openpyxl.load_workbook(io.BytesIO(xlsx.content)).active.values)[1] == ("Pot", 7.5, url)
    [row] = ann.call("GET", f"{path}/export?format=json").json()
    assert (row["price"]["value"], row["price"]["unit"], row["source"]["text"]) == (7.5, "USD", url)


def test_each_failure_has_its_cause(ann, web, clip):
    urls = [f"{web.origin}/gone", web.put("/private", LOGIN), web.put("/other", "<div></div>"), "URL"]
    path = start(ann, clip, [*urls, web.put("/pot", product("Pot"))])
    finish()
    *failed, last = sources_of(ann, path)
    for source, cause in zip(failed, ("404", "login page", "no rows", "not a web address"), strict=True):
        assert source["outcome"] == "failed"
        assert cause in source["reason"]
    assert (last["outcome"], last["rows"]) == ("done", 1)


def test_the_gate_refuses_a_private_host_that_is_not_allowed(ann, clip, start_web):
    other = start_web()
    path = start(ann, clip, other.put("/", product("Pot")))
    finish()
    assert sources_of(ann, path)[0]["outcome"] == "failed"
    assert not other.requests


def test_a_password_is_in_no_answer(ann, web, clip):
    web.put("/pot", product("Pot"))
    path = start(ann, clip, [f"http://me:hunter2@127.0.0.1:{web.port}/{name}" for name in ("pot", "gone")])
    finish()
    assert len(rows_of(ann, path)) == 1
    assert "hunter2" not in f"{sources_of(ann, path)} {rows_of(ann, path)} {ann.session().get(ann.origin + path).text}"


def test_a_retry_reads_only_what_failed(ann, web, clip):
    path = start(ann, clip, [f"{web.origin}/pan", web.put("/pot", product("Pot"))])
    finish()
    web.put("/pan", product("Pan"))
    ann.call("POST", f"{path}/retry")
    finish()
    assert [row["name"] for row in rows_of(ann, path)] == ["Pan", "Pot"]
    assert paths_asked(web).count("/pot") == 1


def test_next_pages_are_followed_up_to_the_limit(ann, web, list_clip):
    path = start(ann, list_clip, f"{web.origin}/1", pages=2)
    finish()
    assert [row["job link"] for row in rows_of(ann, path)] == [f"{web.origin}/job/{n}" for n in range(1, 7)]
    [source] = sources_of(ann, path)
    assert (source["pages"], source["has_more_pages"]) == (2, True)


def test_the_rows_before_a_failed_page_outlast_a_worse_retry(ann, web, list_clip):
    web.put("/3", status=500)
    path = start(ann, list_clip, f"{web.origin}/1", pages=9)
    finish()
    assert sources_of(ann, path)[0]["reason"].startswith("stopped at page 3")
    web.put("/1", status=500)
    ann.call("POST", f"{path}/retry")
    finish()
    assert (sources_of(ann, path)[0]["outcome"], len(rows_of(ann, path))) == ("failed", 6)


def test_every_request_is_followed_by_a_pause(ann, web, list_clip):
    start(ann, list_clip, [f"{web.origin}/1", f"{web.origin}/3"], pages=2)
    web.requests.clear()
    requests_before_each_pause = []

    def wait_for_turn():
        requests_before_each_pause.append(len(web.requests))
        return True

    extraction_worker._read_from_host(f"127.0.0.1:{web.port}", wait_for_turn)
    assert requests_before_each_pause == [1, 2, 3]


def test_a_host_that_asks_for_patience_gets_it(ann, web, clip):
    path = start(ann, clip, [web.put("/pot", status=429, Retry_After="600"), web.put("/pan", product("Pan"))])
    extraction_worker.start_due()
    wait_for_hosts()
    assert Host.objects.get().free > timezone.now() + timedelta(minutes=5)
    assert ann.call("GET", path).json()["waiting"] == 2
    assert "/pan" not in paths_asked(web)


def test_a_hosts_live_clips_go_first(ann, web, clip):
    ann.call("PATCH", f"/clips/{clip}/live", {"interval": 60})
    Live.objects.update(due=timezone.now())
    start(ann, clip, web.put("/pot", product("Pot")))
    extraction_worker.start_due()
    wait_for_hosts()
    assert "/pot" not in paths_asked(web)


def test_an_address_that_never_finishes_is_given_up(ann, web, clip):
    path = start(ann, clip, web.put("/pot", product("Pot")))
    ExtractionSource.objects.update(attempts=extraction_worker.MAX_ATTEMPTS)
    finish()
    assert "never finished" in sources_of(ann, path)[0]["reason"]


def test_stopping_ends_a_list_between_its_pages_and_a_retry_goes_on(ann, web, list_clip):
    path = start(ann, list_clip, f"{web.origin}/1", pages=9)
    second_page = web.routes["/2"]

    def stop_and_answer(handler):
        ann.call("POST", f"{path}/stop")
        second_page(handler)

    web.script("/2", stop_and_answer)
    finish()
    assert ann.call("GET", path).json()["stopped"] == 1
    assert "/3" not in paths_asked(web)
    web.script("/2", second_page)
    ann.call("POST", f"{path}/retry")
    finish()
    assert len(rows_of(ann, path)) == 9


def test_columns_that_were_changed_meanwhile_are_not_mixed_in(ann, web, clip):
    path = start(ann, clip, web.put("/pot", product("Pot")))
    ann.call("PATCH", f"/clips/{clip}", {"fields": {"title": "h1"}})
    finish()
    assert "columns have changed" in sources_of(ann, path)[0]["reason"]


def test_a_live_list_that_is_empty_now_is_still_an_example(ann, web, list_clip):
    ann.call("PATCH", f"/clips/{list_clip}/live", {"interval": 60})
    web.put("/1", job_list([]))
    state = ann.call("POST", f"/clips/{list_clip}/refresh").json()
    assert state["changed"], state["reason"]
    path = start(ann, list_clip, f"{web.origin}/3")
    finish()
    assert len(rows_of(ann, path)) == 3


@pytest.mark.parametrize(("limit", "value", "cause"), [("MAX_ROWS", 5, "5 rows"), ("MAX_MEGABYTES", 0.001, "MB")])
def test_rows_past_a_limit_are_a_named_failure(ann, web, list_clip, monkeypatch, limit, value, cause):
    monkeypatch.setattr(extractions, limit, value)
    path = start(ann, list_clip, [f"{web.origin}/1", f"{web.origin}/2"])
    finish()
    first, second = sources_of(ann, path)
    assert (first["outcome"], second["outcome"], second["rows"]) == ("done", "failed", 0)
    assert cause in second["reason"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"urls": []}, "no web address"),
        ({"urls": "soup, please"}, "no web address"),
        ({"urls": [f"{ONE}/{n}" for n in range(1001)]}, "may have 1,000"),
        ({"urls": [ONE], "pages": 51}, "pages"),
    ],
)
def test_a_list_that_cannot_be_used_is_refused(ann, clip, body, cause):
    assert cause in ann.call("POST", f"/clips/{clip}/extractions", body, 422).json()["detail"]


def test_an_account_keeps_only_so_many(ann, clip, monkeypatch):
    monkeypatch.setattr(extractions, "MAX_EXTRACTIONS", 1)
    path = start(ann, clip, ONE)
    ann.call("POST", f"/clips/{clip}/extractions", {"urls": ONE}, 422)
    ann.call("DELETE", path)
    start(ann, clip, ONE)


def test_a_clip_without_columns_leads_to_the_picker(ann):
    plain = ann.clip("<p>Soup")
    assert "no columns" in ann.call("POST", f"/clips/{plain['id']}/extractions", {"urls": ONE}, 422).text
    page = ann.session().get(f"{ann.origin}/clips/{plain['id']}/extract").text
    assert "no columns yet" in page
    assert f'href="/pages/{plain["page"]}/columns?clip={plain["id"]}"' in page


def test_a_clip_in_the_trash_pauses_its_extractions_and_erasing_deletes_them(ann, clip):
    path = start(ann, clip, ONE)
    ann.call("DELETE", f"/clips/{clip}")
    ann.call("GET", path, status=404)
    assert not extraction_worker.pending_sources()
    library.erase(Clip.objects.all())
    assert not ExtractionSource.objects.exists()


def test_they_go_with_their_account(ann, clip):
    start(ann, clip, ONE)
    ann.account.delete()
    assert not ExtractionSource.objects.exists()


def test_old_ones_are_deleted(ann, clip):
    start(ann, clip, ONE)
    Extraction.objects.update(created=timezone.now() - timedelta(days=31))
    recent = start(ann, clip, ONE)
    extractions.delete_old()
    assert [f"/extractions/{each.pk}" for each in Extraction.objects.all()] == [recent]


def test_the_form_of_a_list_starts_with_its_address_and_the_pages_that_the_link_asks_for(ann, web, list_clip):
    form = Page(ann.session().get(f"{ann.origin}/clips/{list_clip}/extract?pages=7").text).tree.document
    assert form.select_one("textarea").text == f"{web.origin}/1"
    assert form.select_one("[name=pages]").attr("value") == "7"


def test_a_refused_list_stays_in_the_form(ann, clip):
    response = ann.session().post(f"{ann.origin}/clips/{clip}/extract", {"addresses": "soup, please", "pages": 1})
    assert response.status_code == 422
    assert "soup, please</textarea>" in response.text


def test_the_page_goes_from_a_pasted_list_to_a_download(ann, tab_of, web, clip):
    pot = web.put("/pot", product("Pot &lt;b&gt;", "$7.50"))
    tab = tab_of(ann)
    tab.page.goto(f"{ann.origin}/clips/{clip}/extract")
    tab.page.get_by_label("Addresses").fill(f"{pot},\n\n{web.origin}/pan\n{pot}")
    tab.press("Extract")
    expect(tab.page.get_by_text("Left out 1 repeated address.")).to_be_visible()
    expect(tab.page.get_by_text("0 of 2 addresses")).to_be_visible()
    finish()
    expect(tab.page.get_by_text("The server answered HTTP 404")).to_be_visible()
    expect(tab.page.get_by_role("cell", name="Pot <b>")).to_be_visible()

    web.put("/pan", product("Pan"))
    tab.press("Retry the failed ones")
    expect(tab.page.get_by_text("1 of 2 addresses")).to_be_visible()
    finish()
    expect(tab.page.get_by_role("heading", name="2 rows")).to_be_visible()
    with tab.page.expect_download() as download:
        tab.page.get_by_role("link", name="CSV").click()
    assert download.value.path().read_text("utf-8-sig").splitlines()[:2] == [
        "name,price,source",
        f"Pot <b>,$7.50,{pot}",
    ]

    tab.press("Delete")
    tab.page.wait_for_url("**/extract")
    assert not Extraction.objects.exists()
