import csv
import io
import json
from pathlib import Path

import openpyxl
import pytest

from clipwell import Selection

FIELDS = "--field name=h1 --field price=.now"
JOBS = "--field job=h2 --field town=.town --many"
LOGIN = "<title>Log in</title><h1>Log in</h1><input type=password>"
TABLE = "<title>Sizes</title><table><tr><th>Pot<th>Litres<tr><td>Small<td>2<tr><td>Large<td>5</table>"


def product(name, price):
    return f"""<html lang=en><title>{name}</title><meta property=og:type content=product><main><h1>{name}</h1>
    <p>Price: <b class=now>{price}</b></p><p>In stock</p><button>Add to cart</button></main>"""


def job_list(numbers, next_path=None):
    items = "".join(
        f"<li class=job><h2><a href=/job/{n}>Baker {n}</a></h2><span class=town>Town {n}</span></li>" for n in numbers
    )
    link = f"<a rel=next href={next_path}>Next</a>" if next_path else ""
    return f"<title>Jobs</title><main><h1>Open jobs</h1><ul class=jobs>{items}</ul>{link}</main>"


def rows_of(result):
    return list(csv.DictReader(io.StringIO(result.stdout)))


def jobs_in(result):
    return [int(row["job"].split()[1]) for row in rows_of(result)]


@pytest.fixture
def kettle(web):
    return web.put("/kettle", product("Kettle", "$19.99"))


@pytest.fixture
def pot(web):
    return web.put("/pot", product("Pot", "$7.50"))


def test_one_source_gives_csv_with_no_byte_order_mark(run, kettle):
    result = run(f"extract {kettle} {FIELDS}")
    assert (result.stdout_bytes, result.stderr) == (b"name,price\r\nKettle,$19.99\r\n", "")


def test_words_name_a_field_and_each_row_has_its_source(run, kettle, pot):
    rows = rows_of(run(f"extract {kettle} {pot} --field 'price=text=$19.99'"))
    assert rows == [{"price": "$19.99", "source": kettle}, {"price": "$7.50", "source": pot}]


def test_the_example_is_read_once(run, web, kettle):
    run(f"extract {kettle} {FIELDS}")
    assert len(web.requests) == 1
    assert rows_of(run(f"extract - {FIELDS}", stdin=product("Pan", "$3")))[0]["name"] == "Pan"


def test_many_sources_keep_their_order(run, web):
    urls = [web.put(f"/{n}", product(f"Pot {n}", f"${n}.50")) for n in range(1, 16)]
    assert [row["source"] for row in rows_of(run(f"extract {' '.join(urls)} {FIELDS}"))] == urls


def test_the_suffix_chooses_the_format(run, kettle):
    for name in ("a.XLSX", "a.json", "a.csv", "plain"):
        run(f"extract {kettle} {FIELDS} -o {name}")
    assert list(openpyxl.load_workbook("a.XLSX").active.values)[1] == ("Kettle", 19.99)
    assert json.loads(Path("a.json").read_text())[0]["price"]["value"] == 19.99
    assert Path("a.csv").read_text() == Path("plain").read_text() == "\ufeffname,price\nKettle,$19.99\n"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("-o a.md", "cannot write a .md file"),
        ("-o a.jsonl", "cannot write a .jsonl file"),
        ("-o a.clip", "use --save"),
        ("-o new/", "not a folder"),
        ("-o new/a.csv", "no folder new"),
        ("--field h1", "not NAME=SEL"),
        ("--field =h1", "needs a name"),
        ("--field a=h1 --field a=p", "two fields are named"),
        ("--field 'a=p['", "selector"),
        ("--like a.clip --save b.clip", "--like alone"),
        ("--url example.com", "--url is for saved pages"),
    ],
)
def test_a_wrong_call_fetches_nothing(run, web, kettle, options, cause):
    assert cause in run(f"extract {kettle} {options}", 2).stderr
    assert not web.requests


def test_each_failure_is_named_and_the_others_go_on(run, web, kettle, pot):
    wall = web.put("/private", LOGIN)
    other = web.put("/other", "<div></div>")
    result = run(f"extract {kettle} {web.origin}/gone {wall} {other} missing.html {pot} {FIELDS}", 1)
    assert [row["name"] for row in rows_of(result)] == ["Kettle", "Pot"]
    assert result.stderr.splitlines() == [
        f"Error: {web.origin}/gone: the server answered HTTP 404 Not Found",
        f"Error: {wall}: the site showed a login page",
        f"Error: {other}: no rows were found on the page",
        "Error: missing.html: no such file",
    ]


def test_a_selector_that_misses_the_example_is_an_error(run, kettle, pot):
    result = run(f"extract {kettle} {pot} --field a=.nothing", 1)
    assert f"{kettle}: the selector '.nothing' matches nothing" in result.stderr
    assert not result.stdout


def test_a_wall_is_no_example(run, web, pot):
    assert "login page" in run(f"extract {web.put('/', LOGIN)} {pot} --field name=h1", 1).stderr


def test_no_rows_replace_no_file(run, web):
    Path("a.csv").write_text("earlier")
    Path("a.clip").write_text("earlier")
    run(f"extract {web.origin}/gone -o a.csv --save a.clip", 1)
    assert Path("a.csv").read_text() == Path("a.clip").read_text() == "earlier"


def test_a_saved_example_serves_other_pages(run, kettle, pot):
    run(f"extract {kettle} {FIELDS} --save a.clip")
    assert rows_of(run(f"extract {pot} --like a.clip")) == [{"name": "Pot", "price": "$7.50"}]


def test_a_saved_list_has_all_its_rows_and_stays_a_list(run, web):
    run(f"extract {web.put('/1', job_list([1, 2, 3]))} {JOBS} --save a.clip")
    assert len(Selection.load("a.clip").values()) == 3
    assert jobs_in(run(f"extract {web.put('/2', job_list([4, 5]))} --like a.clip")) == [4, 5]


def test_a_clip_without_fields_is_no_example(run, kettle):
    run(f"clip {kettle} --keep h1 --save a.clip")
    assert "a.clip: the clip has no fields" in run(f"extract {kettle} --like a.clip", 1).stderr


def test_selectors_that_match_a_list_suggest_many(run, web):
    assert "--many" in run(f"extract {web.put('/', job_list([1, 2, 3]))} --field job=h2").stderr


def test_next_pages_are_followed_up_to_the_limit(run, web):
    for page in (1, 2, 3):
        web.put(f"/{page}", job_list(range(3 * page, 3 * page + 3), f"/{page + 1}"))
    result = run(f"extract {web.origin}/1 {JOBS} --pages 2")
    assert jobs_in(result) == [3, 4, 5, 6, 7, 8]
    assert "took 6 rows from 2 pages, and there are more" in result.stderr
    assert len(web.requests) == 2


def test_a_next_page_that_fails_is_named_and_the_earlier_rows_stay(run, web):
    result = run(f"extract {web.put('/1', job_list([1, 2, 3], '/2'))} {JOBS} --pages 9", 1)
    assert jobs_in(result) == [1, 2, 3]
    assert f"stopped at page 2 ({web.origin}/2): the server answered HTTP 404" in result.stderr


def test_a_product_needs_no_example(run, kettle, pot):
    rows = rows_of(run(f"extract {kettle} {pot}"))
    assert [(row["name"], row["price"]) for row in rows] == [("Kettle", "$19.99"), ("Pot", "$7.50")]


def test_a_guessed_list_keeps_its_columns_on_next_pages_and_other_sources(run, web):
    first = web.put("/1", job_list(range(1, 7), "/2"))
    web.put("/2", job_list([7]))
    other = web.put("/other", job_list([8, 9]))
    rows = json.loads(run(f"extract {first} {other} --pages 2 --format json").stdout)
    assert len(rows) == 9
    assert all(all(row.values()) for row in rows)


def test_unlike_pages_give_the_union_of_their_columns(run, web, kettle):
    table = web.put("/sizes", TABLE.replace("</table>", "<tr><td>Huge<td>9<tr><td>Tiny<td>1</table>"))
    rows = rows_of(run(f"extract {kettle} {table}"))
    assert [row["price"] for row in rows] == ["$19.99", "", "", "", ""]
    assert "Small" in rows[1].values()


@pytest.mark.parametrize("headers", [("Planet", "Moons"), ("Planet", "Litres")])
def test_a_table_with_other_headers_gets_its_own_columns(run, web, headers):
    body = "".join(f"<tr><td>Rock {letter}<td>{number}" for number, letter in enumerate("ABCDE"))
    pots = web.put("/pots", f"<table><tr><th>Pot<th>Litres{body.replace('Rock', 'Iron')}</table>")
    planets = web.put("/planets", f"<table><tr><th>{headers[0]}<th>{headers[1]}{body}</table>")
    last = rows_of(run(f"extract {pots} {planets}"))[-1]
    assert (last["Pot"], last["Planet"]) == ("", "Rock E")


def test_a_guessed_product_can_be_saved(run, kettle, pot):
    run(f"extract {kettle} --save a.clip")
    assert rows_of(run(f"extract {pot} --like a.clip"))[0]["price"] == "$7.50"


def test_a_guessed_list_can_be_saved(run, web):
    run(f"extract {web.put('/', job_list(range(6)))} --save a.clip")
    assert len(Selection.load("a.clip").values()) == 6


def test_clip_writes_a_table_as_csv(run, web):
    assert run(f"clip {web.put('/', TABLE)} --keep table --format csv").stdout == "Pot,Litres\nSmall,2\nLarge,5\n"


def test_clip_names_a_source_without_a_table_and_goes_on(run, web, kettle):
    result = run(f"clip {kettle} {web.put('/', TABLE)} --keep body -o a.csv", 1)
    assert "“Kettle” has no columns and no table" in result.stderr
    assert "Small,2" in Path("a.csv").read_text()


def test_track_writes_the_values_of_fields(run, web, kettle):
    run(f"extract {kettle} {FIELDS} --save a.clip")
    web.put("/kettle", product("Kettle", "$18.00"))
    assert rows_of(run("track a.clip --format csv")) == [{"name": "Kettle", "price": "$18.00"}]


@pytest.mark.parametrize("command", ["clip soup.html", "track a.clip"])
def test_an_unknown_suffix_is_an_error(run, command):
    assert "cannot write a .docx file" in run(f"{command} -o out.docx", 2).stderr
    assert not Path("out.docx").exists()


@pytest.mark.parametrize("output", ["a.markdown", "plain", "notes-2026.01", "a.docx --format md"])
def test_an_alias_no_suffix_or_a_named_format_gives_markdown(run, output):
    run(f"clip soup.html --keep h1 --no-front-matter -o {output}")
    assert Path(output.split()[0]).read_text().startswith("# ")
