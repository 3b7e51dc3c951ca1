from pathlib import Path

import pytest
from support.listings import JOBS, PRODUCT, write_listing

from clipwell.agent import paging
from clipwell.agent.paging import CELL_LENGTH, PART_LENGTH
from clipwell.home import home

SITE = Path(__file__).parents[1] / "support" / "site"
SOUP = (SITE / "soup.html").read_text()
STEW = (SITE / "stew.html").read_text()
BOT_CHECK = "<title>Just a moment...</title><p>Checking your browser"
LONG_LINES = [f"Line {number} of a long report, which goes on for a while." for number in range(1000)]
LONG_PAGE = "<article>" + "".join(f"<p>{line}" for line in LONG_LINES)


def call_with_url(agent, tool, url):
    return agent.error_of(tool, urls=[url]) if tool == "extract_rows" else agent.error_of(tool, url=url)


def read_rest(agent, rest, kind):
    while rest:
        part = agent.call("read_more", cursor=rest["cursor"])
        yield part[kind]
        rest = part["more"]


def test_an_untaught_page_gives_its_main_content(agent, web):
    clip = agent.call("clip_page", url=web.put("/stew", STEW))
    assert (clip["title"], clip["basis"], clip["more"]) == ("White bean stew", "automatic", None)
    assert "3 carrots" in clip["markdown"]
    assert "A made-up site" not in clip["markdown"]


def test_what_the_user_teaches_counts_at_once(agent, user, web):
    url = web.put("/stew", STEW)
    agent.call("clip_page", url=url)
    user("clip", web.put("/soup", SOUP), "--keep", ".ingredients", "--learn")
    clip = agent.call("clip_page", url=url)
    assert clip["basis"] == "taught"
    assert clip["markdown"] == user("clip", url, "--no-front-matter").strip()
    assert "Soak the beans" not in clip["markdown"]


def test_a_missing_taught_part_makes_it_unsure(agent, user, web):
    user("clip", web.put("/soup", SOUP), "--keep", "h1", "--keep", ".story", "--keep", ".method", "--learn")
    without_method = STEW[: STEW.index("<h2>Method")] + STEW[STEW.index("</ol>") + 5 :]
    clip = agent.call("clip_page", url=web.put("/stew", without_method))
    assert clip["is_unsure"]
    assert any("missing" in note for note in clip["notes"])


def test_selectors_choose_the_parts_and_teach_nothing(agent, web):
    clip = agent.call("clip_page", url=web.put("/", SOUP), keep=[".recipe"], drop=["text=half price"])
    assert (clip["basis"], clip["confidence"], clip["is_unsure"]) == ("selectors", None, False)
    assert "2 leeks" in clip["markdown"]
    assert "half price" not in clip["markdown"]
    assert not home().exists()


def test_links_can_be_left_out(agent, web):
    url = web.put("/", "<p>See <a href=/a>the rules</a>.")
    assert agent.call("clip_page", url=url, keep=["p"])["markdown"] == f"See [the rules]({web.origin}/a)."
    assert agent.call("clip_page", url=url, keep=["p"], links=False)["markdown"] == "See the rules."


def test_a_next_page_is_named(agent, web):
    url = web.put("/", write_listing(after="<a rel=next href=/2>Next</a>"))
    assert agent.call("clip_page", url=url)["next_url"] == f"{web.origin}/2"
    assert "it has a next page" in agent.call("extract_rows", urls=[url])["notes"][0]


@pytest.mark.parametrize("selector", [".nothing", "p[", ""])
def test_a_bad_selector_is_an_error_with_its_cause(agent, web, selector):
    assert "selector" in agent.error_of("clip_page", url=web.put("/", SOUP), keep=[selector])


@pytest.mark.parametrize("tool", ["clip_page", "extract_rows", "check_changes"])
class TestEveryTool:
    def test_a_wall_is_an_error(self, agent, web, tool):
        assert "the site showed" in call_with_url(agent, tool, web.put("/", BOT_CHECK))

    def test_an_http_error_is_an_error(self, agent, web, tool):
        assert "404" in call_with_url(agent, tool, f"{web.origin}/none")

    def test_nothing_local_is_read(self, agent, tool, tmp_path):
        path = tmp_path / "soup.html"
        path.write_text(SOUP)
        for name in (str(path), path.as_uri(), str(tmp_path), "-"):
            assert "only addresses that start with http" in call_with_url(agent, tool, name)

    def test_a_private_host_is_refused(self, agent, web, start_web, tool, monkeypatch):
        monkeypatch.delenv("CLIPWELL_ALLOW_PUBLIC")
        private = start_web()
        url = private.put("/", SOUP)
        for each in (url, web.put("/", status=302, Location=url)):
            assert "is a private address" in call_with_url(agent, tool, each)
        assert not private.requests


def test_a_wall_is_an_error_with_selectors_too(agent, web):
    assert "the site showed" in agent.error_of("clip_page", url=web.put("/", BOT_CHECK), keep=["body"])


@pytest.mark.chromium
def test_an_empty_shell_is_rendered(agent, web):
    script = "document.getElementById('root').innerHTML = '<h1>Kettle</h1><p>It whistles in the key of G.'"
    web.put("/app.js", script, Content_Type="text/javascript")
    url = web.put("/", "<div id=root></div><script src=/app.js></script>")
    assert "key of G" in agent.call("clip_page", url=url)["markdown"]


def test_a_long_text_comes_whole_in_parts_from_one_fetch(agent, web):
    clip = agent.call("clip_page", url=web.put("/", LONG_PAGE), keep=["article"])
    parts = [clip["markdown"], *read_rest(agent, clip["more"], "text")]
    assert "".join(parts) == "\n\n".join(LONG_LINES)
    assert max(map(len, parts)) <= PART_LENGTH
    assert clip["more"]["remaining"] == sum(map(len, parts[1:]))
    assert len(web.requests) == 1


def test_an_expired_or_unknown_cursor_is_an_error(agent, web, monkeypatch):
    monkeypatch.setattr(paging, "MAX_KEPT_LENGTH", PART_LENGTH)
    url = web.put("/", LONG_PAGE)
    old, new = (agent.call("clip_page", url=url, keep=["article"])["more"]["cursor"] for _ in range(2))
    assert agent.call("read_more", cursor=new)["text"]
    for cursor in (old, "", f"{new}000", f"{new}x"):
        assert "unknown or has expired" in agent.error_of("read_more", cursor=cursor)


def test_a_product_needs_no_fields(agent, web):
    [row] = agent.call("extract_rows", urls=[web.put("/", PRODUCT)])["rows"]
    assert (row["name"]["text"], row["price"]["value"], row["price"]["unit"]) == ("Blue teapot", 38, "EUR")
    assert row["in_stock"]["value"] is True


def test_one_record_gives_the_rows_of_all_pages(agent, web):
    url = web.put("/", write_listing(JOBS[:3], "<a rel=next href=/2>Next</a>"))
    web.put("/2", write_listing(JOBS[3:]))
    fields = {"job": "text=Harbour pilot", "pay": "text=€74,000"}
    table = agent.call("extract_rows", urls=[url], fields=fields, many=True, pages=5)
    assert (table["columns"], table["row_count"], table["failures"]) == (["job", "pay"], 5, [])
    assert [row["pay"] and row["pay"]["value"] for row in table["rows"]] == [31000, 74000, None, 45500, 28000]
    assert table["rows"][0]["job"]["url"] == f"{web.origin}/jobs/1"


def test_a_failed_page_is_named_beside_the_other_rows(agent, web):
    urls = [web.put("/teapot", PRODUCT), web.put("/wall", BOT_CHECK), f"{web.origin}/none"]
    table = agent.call("extract_rows", urls=urls)
    assert [row["source"]["text"] for row in table["rows"]] == urls[:1]
    assert [failure.split(": ")[0] for failure in table["failures"]] == urls[1:]


def test_a_named_clip_is_an_example_and_no_other_file_is(start_agent, user, web, tmp_path):
    url = web.put("/", write_listing())
    for name in ("jobs", "other"):
        user("extract", url, "--field", "job=h3", "--many", "--save", tmp_path / f"{name}.clip")
    agent = start_agent(tmp_path / "jobs.clip")
    assert f"- jobs (of {url}, has columns)" in agent.list_tools()["extract_rows"].description
    assert agent.call("extract_rows", urls=[url], like="jobs")["row_count"] == len(JOBS)
    assert "no clip is named" in agent.error_of("extract_rows", urls=[url], like=str(tmp_path / "other.clip"))
    assert "no clip is named" in agent.error_of("check_changes", clip=str(tmp_path / "other.clip"))


def test_a_long_table_comes_whole_in_parts(agent, web):
    jobs = [(f"Job {number}", "Acme", "Bonn", "€1") for number in range(600)]
    table = agent.call("extract_rows", urls=[web.put("/", write_listing(jobs))], fields={"job": "h3"}, many=True)
    rows = table["rows"] + [row for part in read_rest(agent, table["more"], "rows") for row in part]
    assert [row["job"]["text"] for row in rows] == [job[0] for job in jobs]
    assert table["row_count"] == len(table["rows"]) + table["more"]["remaining"]


def test_a_long_cell_is_cut_with_a_cursor_of_its_own(agent, web):
    [row] = agent.call("extract_rows", urls=[web.put("/", LONG_PAGE)], fields={"report": "article"})["rows"]
    cell = row["report"]
    assert len(cell["text"]) <= CELL_LENGTH
    assert "".join([cell["text"], *read_rest(agent, cell["more"], "text")]).split() == " ".join(LONG_LINES).split()
