"""Text, JSON, feeds and PDFs on the command line."""

import json
from pathlib import Path

import pytest
from support.documents import draw_lines, news, pdf
from support.files import image


def put_json(web, value):
    return web.put("/rates", json.dumps(value), Content_Type="application/json")


def test_a_text_file_is_clipped_with_its_lines(run, web):
    url = web.put("/main.c", "#include <stdio.h>\n\nint x;\n", Content_Type="text/plain")
    assert run(f"clip {url}").stdout.strip().endswith("```\n#include <stdio.h>\n\nint x;\n```")


@pytest.mark.parametrize(
    ("name", "data", "expected"),
    [
        pytest.param("notes.txt", b"a <b>\nc</b>", "a <b>\nc</b>", id="text"),
        pytest.param("data.json", b'{"price": 1.50}', "price: 1.50", id="json"),
        pytest.param("feed.xml", news("").encode(), "Mill news", id="feed"),
        pytest.param("list.pdf", pdf(draw_lines("One", "Two")), "One\n\nTwo", id="pdf"),
    ],
)
def test_a_saved_file_is_read_by_its_kind(run, name, data, expected):
    Path(name).write_bytes(data)
    assert run(f"clip {name} --format text").stdout.strip() == expected


def test_json_on_standard_input(run):
    assert run("clip - --format text", stdin='{"price": 1.50}').stdout.strip() == "price: 1.50"


def test_an_image_is_refused_by_name(run, web):
    url = web.put("/logo", image(), Content_Type="image/png")
    assert f"{url}: this is a PNG image" in run(f"clip {url}", code=1).stderr


def test_a_json_value_is_watched(run, web):
    run(f"clip {put_json(web, {'buy': 1.299, 'sell': 1.35})} --keep text=1.299 --save a.clip")
    put_json(web, {"mid": 1.299, "sell": 1.35, "buy": 1.249})
    assert json.loads(run("watch a.clip --format json --below 1.25").stdout)["number"] == 1.249


def test_a_watched_line_is_not_exchanged_for_another(run, web):
    url = web.put("/stock.txt", "oat: 1\nrye: 2\nbran: 3", Content_Type="text/plain")
    run(f"clip {url} --keep text=rye --save a.clip")
    run("watch a.clip")
    web.put("/stock.txt", "oat: 1\nspelt: 9\nbran: 3", Content_Type="text/plain")
    assert "another line stands in its place" in run("watch a.clip", code=3).stderr


def test_json_is_extracted_as_rows(run, web):
    url = put_json(web, {"rates": [{"code": "CHF", "rate": 1.299}, {"code": "USD", "rate": 0.9}]})
    assert run(f"extract {url} --format csv").stdout.splitlines() == ["code,rate", "CHF,1.299", "USD,0.9"]


def test_a_feed_is_extracted_as_rows(run, web):
    url = web.put("/feed", news("pond rye"), Content_Type="application/rss+xml")
    rows = run(f"extract {url} --format csv").stdout.splitlines()
    assert (
        rows[1] == "Digging out the pond,https://mill.example/pond,2026-04-20 08:30 UTC,Bring boots and a long shovel."
    )
