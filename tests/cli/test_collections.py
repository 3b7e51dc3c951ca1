"""Folders, archives, sitemaps, feeds and lists as sources, and the mirror that they give."""

import csv
import gzip
import io
import json
import os
import re
from pathlib import Path

import pytest
from support.files import epubcheck, image, unzipped
from support.manual import (
    TITLES,
    TOPICS,
    article,
    put_with_etag,
    save_manual,
    serve_manual,
    topic_records,
    warc_record,
)

import clipwell
from clipwell.pipeline.discovery import politeness

MIRRORED = ["index.md", "soil/clay.md", "soil/index.md", "tools/index.md", "tools/spade.md"]


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in Path(folder).rglob("[!.]*") if path.is_file())


def stamps_in(folder):
    return {name: (Path(folder) / name).stat().st_ino for name in files_in(folder)}


def titles_of(result):
    return [json.loads(line)["title"] for line in result.stdout.splitlines()]


@pytest.fixture
def manual(run):
    return save_manual(Path("manual"))


def test_a_folder_is_mirrored_with_relative_links(run, manual):
    assert "took 5 pages; 5 written" in run("clip manual -o out/").stderr
    assert files_in("out") == MIRRORED
    assert "[wet clay](../soil/clay.md#when-it-is-wet)" in Path("out/tools/spade.md").read_text()
    assert "## When it is wet" in Path("out/soil/clay.md").read_text()
    assert "[the tools](tools/index.md)" in Path("out/index.md").read_text()
    assert "[others](https://example.org/why)" in Path("out/tools/index.md").read_text()


def test_a_mirror_in_html_has_the_anchors_that_its_links_name(run, manual):
    run("clip manual -o out/ --format html")
    assert 'href="../soil/clay.html#when-it-is-wet"' in Path("out/tools/spade.html").read_text()
    assert 'id="when-it-is-wet"' in Path("out/soil/clay.html").read_text()


def test_a_second_run_rewrites_only_what_has_changed(run, manual):
    run("clip manual -o out/")
    before = stamps_in("out")
    os.utime(manual / "index.html", (0, 1e9))
    (manual / "soil/index.html").write_text(article("Soil", "Dig it in autumn."))
    assert "1 written, 4 unchanged" in run("clip manual -o out/").stderr
    assert [name for name, stamp in stamps_in("out").items() if stamp != before[name]] == ["soil/index.md"]


def test_a_file_that_the_user_has_edited_or_made_is_not_replaced(run, manual):
    Path("out").mkdir()
    Path("out/index.md").write_text("My own index")
    assert "index.md was edited or is not clipwell's" in run("clip manual -o out/", 1).stderr
    Path("out/index.md").unlink()
    Path("out/soil/clay.md").write_text("My notes on clay")
    run("clip manual -o out/")
    (manual / "soil/clay.html").write_text(article("Clay", "Add sand."))
    run("clip manual -o out/", 1)
    assert Path("out/soil/clay.md").read_text() == "My notes on clay"


def test_a_mirror_that_is_moved_still_knows_what_was_edited(run, manual):
    run("clip manual -o out/")
    with Path("out/soil/clay.md").open("a") as note:
        note.write("My own remark")
    Path("out").rename("moved")
    manual.rename("renamed")
    for name in ("index", "clay"):
        Path(f"renamed/soil/{name}.html").write_text(article("Soil", "Add sand."))
    assert "1 failed" in run("clip renamed -o moved/", 1).stderr
    assert files_in("moved") == MIRRORED
    assert Path("moved/soil/clay.md").read_text().endswith("My own remark")
    assert "Add sand" in Path("moved/soil/index.md").read_text()


def test_a_built_sites_links_from_its_root_lead_to_the_mirrored_pages(run, manual):
    (manual / "soil/index.html").write_text(
        article("Soil", "See <a href=/tools/>tools</a> and <a href=clay>clay</a> first.")
    )
    (manual / "old.html").write_text('<meta http-equiv=refresh content="0; url=/tools/">')
    assert "left out 1: only frames, or a redirect" in run("clip manual -o out/").stderr
    assert "[tools](../tools/index.md) and [clay](clay.md)" in Path("out/soil/index.md").read_text()


def test_a_book_has_a_chapters_sections_before_the_next_chapter(run):
    relations = {"index": ("z", ""), "z": ("y", "index"), "y": ("", "index"), "b": ("a", "z"), "a": ("", "z")}
    Path("site").mkdir()
    for name, targets in relations.items():
        head = "".join(
            f"<link rel={rel} href={each}.html>" for rel, each in zip(("next", "up"), targets, strict=True) if each
        )
        Path(f"site/{name}.html").write_text(article(name, head=head))
    assert re.findall(r"This page is about (\w+)", run("clip site --format html").stdout) == [
        "index",
        "z",
        "b",
        "a",
        "y",
    ]


def test_an_outage_takes_no_page_out_of_a_file(run, web, monkeypatch):
    monkeypatch.setattr(politeness, "RETRY_SECONDS", 0)
    Path("list.txt").write_text("\n".join(web.put(f"/{name}", article(name)) for name in "AB"))
    run("clip list.txt -o all.md --delay 0")
    before = Path("all.md").read_text()
    web.put("/B", status=503)
    assert "the copy of the last run was used" in run("clip list.txt -o all.md --delay 0", 1).stderr
    assert Path("all.md").read_text() == before


def test_an_archive_has_each_page_once_and_knows_its_redirects(run):
    home = article("Home", "Go to <a href=/old>the old address</a> of it.")
    records = [warc_record(f"https://example.com/{path}", home) for path in ("", "index.html")]
    records.append(warc_record("https://example.com/old", "", status="301 Moved", Location="/new"))
    Path("pages.warc.gz").write_bytes(b"".join([*records, warc_record("https://example.com/new", article("New"))]))
    run("clip pages.warc.gz -o out/")
    assert files_in("out") == ["example.com/index.md", "example.com/new.md"]
    assert "(new.md)" in Path("out/example.com/index.md").read_text()


def test_max_pages_counts_for_any_collection(run, manual):
    assert len(titles_of(run("clip manual --max-pages 2 --format json"))) == 2


def test_a_folder_gives_its_pages_of_any_name_and_nothing_else(run):
    Path("site/a_files").mkdir(parents=True)
    Path("site/a.html").write_text(article("A"))
    Path("site/a_files/frame.html").write_text(article("Advertisement"))
    Path("site/b10.HTM.gz").write_bytes(gzip.compress(article("B10").encode()))
    Path("site/b2").write_text(article("B2"))
    Path("site/logo.png").write_bytes(image())
    result = run("clip site --format json")
    assert titles_of(result) == ["A", "B2", "B10"]
    assert "left out 1: not HTML" in result.stderr


def test_pages_whose_names_would_collide_each_get_a_file(run):
    Path("site").mkdir()
    for name in ("a.html", "a.htm", "A.html"):
        Path("site", name).write_text(article(name))
    for _ in range(2):
        run("clip site -o out/")
        assert len({name.lower() for name in files_in("out")}) == 3


def test_a_mirrors_pictures_are_linked_from_any_depth(run, manual):
    (manual / "tools/spade.png").write_bytes(image())
    (manual / "tools/spade.html").write_text(article("The spade", "<img src=spade.png width=400>"))
    run("clip manual -o out/ --keep main --save-images")
    [link] = re.findall(r"!\[\]\((.*)\)", Path("out/tools/spade.md").read_text())
    assert (Path("out/tools") / link).is_file()


def test_many_files_come_out_in_order_and_without_what_they_repeat(run):
    Path("site").mkdir()
    for topic in TOPICS:
        Path("site", f"{topic}.html").write_text(article(topic.title()))
    records = [json.loads(line) for line in run("clip site --format json").stdout.splitlines()]
    assert [each["title"].lower() for each in records] == TOPICS
    assert not [each for each in records if "shed" in each["text"]]


def test_a_selector_need_not_match_on_every_page_but_on_one(run, manual):
    run("clip manual --keep main --drop '#wet'")
    assert "'#wett' matches nothing on any page" in run("clip manual --keep main --drop '#wett'", 1).stderr


def test_no_links_leaves_their_text(run, manual):
    assert "It is no use in wet clay, whatever" in run("clip manual/tools/spade.html --no-links").stdout
    assert "](" not in json.loads(run("clip manual/index.html --no-links --format json").stdout)["markdown"]


@pytest.mark.java
@pytest.mark.parametrize("is_crawled", [False, True])
def test_a_book_is_in_reading_order_and_its_links_work(run, manual, web, is_crawled):
    run(f"clip {f'{serve_manual(web)} --crawl --delay 0' if is_crawled else manual} -o book.epub")
    book = {name: data.decode() for name, data in unzipped(Path("book.epub").read_bytes()).items()}
    assert [re.search("<title>(.*?)<", book[f"book/clip-{number}.xhtml"])[1] for number in range(1, 6)] == TITLES
    assert 'href="clip-5.xhtml#when-it-is-wet"' in book["book/clip-3.xhtml"]
    assert not epubcheck(Path("book.epub"))


@pytest.mark.parametrize("packing", ["each record", "none", "whole"])
def test_an_archive_gives_its_pages_and_contacts_nobody(run, web, packing):
    is_gzipped = packing == "each record"
    page = article("Café", head=f"<link rel=stylesheet href={web.origin}/a.css>").encode("latin-1")
    chunked = b"%x\r\n%s\r\n0\r\n\r\n" % (len(gzip.compress(page)), gzip.compress(page))
    data = b"".join(
        [
            warc_record("https://example.com/a.png", image(), gzip=is_gzipped, Content_Type="image/png"),
            warc_record("https://example.com/gone", article("Gone"), gzip=is_gzipped, status="404 Not Found"),
            warc_record(
                f"{web.origin}/café?x=1",
                chunked,
                gzip=is_gzipped,
                Content_Type="text/html; charset=latin1",
                Content_Encoding="gzip",
                Transfer_Encoding="chunked",
            ),
        ]
    )
    Path("pages.warc.gz").write_bytes(gzip.compress(data) if packing == "whole" else data)
    run("clip pages.warc.gz -o out/")
    assert files_in("out") == [f"127.0.0.1_{web.port}/café x=1.md"]
    assert "# Café" in Path("out", *files_in("out")).read_text()
    assert not web.requests


@pytest.mark.parametrize("is_gzipped", [False, True])
@pytest.mark.parametrize("position", [0, 5, 13])
@pytest.mark.parametrize("damage", ["cut", "header"])
def test_a_damaged_record_is_reported_and_the_rest_go_on(run, is_gzipped, position, damage):
    records = topic_records(gzip=is_gzipped)
    record = records[position]
    records[position] = record[: len(record) * 3 // 4] if damage == "cut" else record[:10] + b"#" * 300 + record[310:]
    Path("pages.warc").write_bytes(b"".join(records))
    result = run("clip pages.warc --format json", 1)
    assert [each.lower() for each in titles_of(result)] == TOPICS[:position] + TOPICS[position + 1 :]
    assert result.stderr.count("is damaged") == 1


def sitemap(root, urls):
    entry = "url" if root == "urlset" else "sitemap"
    entries = "".join(f"<{entry}><loc>{url}</loc><image:loc>/a.png</image:loc></{entry}>" for url in urls)
    return f'<?xml version="1.0"?>\n<{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</{root}>'


def test_a_sitemap_index_gives_each_allowed_page_once(run, web):
    web.put("/robots.txt", "User-agent: clipwell\nDisallow: /private")
    web.put("/b?x=1&copy=2", article("B"))
    urls = [web.put("/a", article("A")), f"{web.origin}/b?x=1&amp;copy=2", web.put("/private", article("Private"))]
    first = web.put("/1.xml.gz", gzip.compress(sitemap("urlset", urls).encode()), Content_Type="application/gzip")
    second = web.put(
        "/2.xml", sitemap("urlset", [f"<![CDATA[{urls[0]}]]>", f"{web.origin}/gone"]), Content_Type="text/xml"
    )
    index = web.put("/sitemap.xml", sitemap("sitemapindex", [first, second]), Content_Type="application/xml")
    result = run(f"clip {index} --format json --delay 0", 1)
    assert titles_of(result) == ["A", "B"]
    assert result.stderr.splitlines() == [
        "left out 1: forbidden by robots.txt",
        "took 2 pages; 1 failed",
        f"Error: {web.origin}/gone: the server answered HTTP 404 Not Found",
    ]


def test_a_sitemap_cannot_name_a_file_or_another_private_host(run, web, start_web):
    other = start_web()
    Path("map.xml").write_text(sitemap("urlset", ["soup.html", other.put("/", article("Private"))]))
    assert not run("clip map.xml --delay 0", 1).stdout
    assert not other.requests


def test_a_feed_stands_for_its_entries_where_many_pages_are_wanted(run, web):
    items = "".join(
        f"<item><title>{name}</title><link>{web.put(f'/{name}', article(name))}</link></item>" for name in "AB"
    )
    feed = web.put("/feed", f"<rss><channel><title>News</title>{items}</channel></rss>", Content_Type="text/xml")
    assert titles_of(run(f"clip {feed} --format json")) == ["News"]
    assert titles_of(run(f"clip {feed} --format json --entries --delay 0")) == ["A", "B"]
    run(f"clip {feed} -o out/ --delay 0")
    assert len(files_in("out")) == 2


@pytest.mark.parametrize(
    ("layout", "encoding"),
    [
        ("{0}\n{1}\n", "utf-8"),
        ("# To read\r\n\r\n  {0}  \r\n{1}\r\n{0}", "utf-16"),
        ('Title;URL\r\n"Café";"{0}"\r\n;\r\nB;{1}\r\n', "cp1252"),
        ("url,title\n{0},One\n{1},Two", "utf-8"),
        ("{0}  # the first\n{1} The second", "utf-8"),
        ("My list\n\n- {0}\n- {1}", "utf-8-sig"),
    ],
)
def test_a_list_of_addresses_is_read_as_people_save_it(run, web, layout, encoding):
    Path("list.txt").write_bytes(layout.format(*(web.put(f"/{name}", article(name)) for name in "AB")).encode(encoding))
    assert titles_of(run("clip list.txt --format json --delay 0")) == ["A", "B"]


def test_a_text_that_only_mentions_addresses_is_a_page(run, web):
    Path("notes.txt").write_text(f"See {web.origin}/a for more.\nAnd {web.origin}/b too.")
    assert "for more" in run("clip notes.txt").stdout
    assert not web.requests


def test_a_second_run_asks_only_whether_pages_have_changed(run, web):
    urls = [put_with_etag(web, f"/{name}", article(name)) for name in "ABC"]
    Path("list.txt").write_text("\n".join(urls))
    run("clip list.txt -o all.jsonl --delay 0")
    before = Path("all.jsonl").stat().st_ino
    run("clip list.txt -o all.jsonl --delay 0")
    assert Path("all.jsonl").stat().st_ino == before
    put_with_etag(web, "/B", article("New"))
    run("clip list.txt -o all.jsonl --delay 0")
    assert sorted(web.statuses) == [200] * 4 + [304] * 5
    assert [json.loads(line)["title"] for line in Path("all.jsonl").read_text().splitlines()] == ["A", "New", "C"]


def product(name, price):
    return f"""<title>{name}</title><nav><a href=/shop/>Shop</a></nav><main><h1>{name}</h1>
        <p class=price>€{price}.00</p><button>Add to cart</button><p>A fine thing for any garden, made to last.</p></main>"""


@pytest.mark.parametrize("is_taught", [False, True])
def test_a_shop_becomes_one_table_of_its_products(run, web, is_taught):
    prices = {topic.title(): 10 + number for number, topic in enumerate(TOPICS[:4])}
    urls = [web.put(f"/shop/{name}", product(name, price)) for name, price in prices.items()]
    cards = "".join(f"<li><a href=/shop/{name}>{name}</a> <span>€{price}.00</span>" for name, price in prices.items())
    web.put("/shop/about", article("About us"))
    start = web.put("/shop/", f"<title>Shop</title><h1>All our things</h1><ul>{cards}</ul><a href=about>About</a>")
    run(f"extract {urls[0]} --field name=h1 --field price=.price --save product.clip")
    table = run(f"extract {start} --crawl --delay 0 {'--like product.clip' if is_taught else ''}").stdout
    rows = [(row["name"], row["price"], row["source"]) for row in csv.DictReader(io.StringIO(table))]
    assert rows == [(name, f"€{price}.00", url) for (name, price), url in zip(prices.items(), urls, strict=True)]


def test_the_first_page_of_a_folder_is_the_example_for_all(run):
    Path("shop").mkdir()
    for number, topic in enumerate(TOPICS):
        Path("shop", f"{topic}.html").write_text(product(topic, number))
    rows = json.loads(run("extract shop --field name=h1 --field price=.price --format json").stdout)
    assert [(row["name"]["text"], row["price"]["value"]) for row in rows] == list(zip(TOPICS, range(14), strict=True))


def test_the_library_iterates_over_the_same_sources(manual):
    Path("pages.warc.gz").write_bytes(topic_records()[0] + b"rubbish")
    errors = []
    pages = clipwell.read_pages(manual, "pages.warc.gz", "none.html", on_error=lambda source, _: errors.append(source))
    assert sorted(page.title for _, page in pages) == sorted([*TITLES, "Barrows"])
    assert errors == ["pages.warc.gz", "none.html"]
