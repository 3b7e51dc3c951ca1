import json
import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest

TEACH = "clip soup.html --keep h1 --keep .recipe --drop .ad --learn"
CLIPWELL = [sys.executable, "-m", "clipwell"]


def test_correct_one_page_and_the_next_is_right(run):
    assert "the page alone" in run("clip stew.html").stderr
    run(TEACH)
    result = run("clip stew.html")
    assert result.stdout == run("clip stew.html --keep h1 --keep .recipe --drop .ad").stdout
    assert result.stderr.startswith("stew.html: based on your 1 earlier clip of this site")
    assert result.stderr.count("\n") == 1


def test_learning_from_a_url(run, web):
    run(f"clip {web.put('/1', '<h1>One</h1><p>Text')} --keep h1 --learn")
    assert run(f"clip {web.put('/2', '<h1>Two</h1><p>Text')} --no-front-matter").stdout == "# Two\n"


def test_learning_from_a_page_without_a_url(run):
    run("clip - --keep b --learn", stdin="<p>Now <b>5</b>")
    assert run("clip - --format text", stdin="<p>Now <b>6</b>").stdout == "6\n"


def test_learning_a_page_again_corrects_it(run):
    run(TEACH)
    run("clip soup.html --keep .ingredients --learn")
    assert run("clip stew.html").stdout == run("clip stew.html --keep .ingredients").stdout


def test_drop_alone_corrects_the_recommendation(run):
    run(TEACH)
    assert run("clip stew.html --drop .recipe --no-front-matter").stdout == "# White bean stew\n"


def test_at_first_nothing_is_learned(run):
    assert "Nothing is learned" in run("learned").stderr


@pytest.fixture
def two_learned_sites(run):
    run(TEACH)
    run("clip soup.html --url www.other.example/a --keep h1 --learn")


@pytest.mark.usefixtures("two_learned_sites")
class TestLearnedSites:
    def test_they_are_listed(self, run):
        assert run("learned").stdout == "other.example\t1 clip\nslow-ladle.example\t1 clip\n"

    def test_the_pages_of_one_are_listed(self, run):
        assert "https://slow-ladle.example/soup" in run("learned slow-ladle.example").stdout

    def test_one_is_forgotten_by_any_of_its_urls(self, run):
        run("forget https://www.slow-ladle.example/any")
        assert "the page alone" in run("clip stew.html").stderr

    def test_all_are_forgotten(self, run):
        run("forget --all")
        assert run("learned").stdout == ""


def test_what_is_learned_is_private(run):
    run(TEACH)
    assert not [path for path in [Path("home"), *Path("home").rglob("*")] if path.stat().st_mode & 0o077]


def test_commands_that_learn_at_once_lose_nothing(run):
    learn = [*CLIPWELL, "clip", "soup.html", "--keep", "h1", "--learn", "-o", os.devnull, "--url"]
    processes = [subprocess.Popen([*learn, f"https://example.com/{number}"]) for number in range(8)]
    assert [process.wait() for process in processes] == [0] * 8
    assert run("learned").stdout == "example.com\t8 clips\n"


def test_the_text_format(run):
    assert run("clip soup.html --keep h1 --format text").stdout == "Leek and barley soup\n"


def test_an_output_file_named_html_gets_a_whole_document(run):
    run("clip soup.html --keep h1 -o out.html")
    assert '<meta charset="utf-8">' in Path("out.html").read_text()
    assert "<h1>Leek and barley soup</h1>" in Path("out.html").read_text()


def test_json_has_a_line_for_each_source(run):
    lines = run("clip soup.html stew.html --format json").stdout.splitlines()
    assert [(each["source"], each["basis"]) for each in map(json.loads, lines)] == [
        ("soup.html", "page"),
        ("stew.html", "page"),
    ]


def test_a_page_cannot_send_commands_to_the_terminal(run):
    assert run("clip - --keep p --format text", stdin="<p>a\x1b]0;b\x07c").stdout == "a]0;bc\n"


def test_one_bad_source_does_not_lose_the_rest(run, web):
    result = run(f"clip soup.html missing.html {web.origin}/gone {web.put('/', '<h1>Last')} --keep h1", code=1)
    assert result.stdout == "# Leek and barley soup\n\n---\n\n# Last\n"
    assert [line.split(": ")[1] for line in result.stderr.splitlines()] == ["missing.html", f"{web.origin}/gone"]


def test_a_failure_leaves_the_output_file_alone(run):
    Path("out.md").write_text("precious")
    run("clip soup.html --keep .nope -o out.md", code=1)
    assert Path("out.md").read_text() == "precious"


@pytest.mark.usefixtures("run")
def test_a_terminal_gets_a_progress_bar():
    screen, terminal = pty.openpty()
    subprocess.run([*CLIPWELL, "clip", "soup.html", "stew.html", "-o", "out.md"], stderr=terminal, check=True)
    assert b"2/2" in os.read(screen, 10_000)


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("clip empty.html", 1, "empty.html: the page is empty"),
        ("clip paper.pdf", 1, "PDF"),
        ("clip photo.png", 1, "image"),
        ("clip example.com/page", 1, "write https://example.com/page"),
        ("clip soup.html --keep 'p['", 2, "malformed"),
        ("clip soup.html --keep .nope", 1, "'.nope' matches nothing"),
        ("clip soup.html --keep h1 --drop h1", 1, "selection is empty"),
        ("clip soup.html --keep h1 -o no/such/folder.md", 1, "no/such/folder.md: no such file"),
        ("clip soup.html stew.html --save a.clip", 2, "one SOURCE"),
        ("clip soup.html --format doc", 2, "not one of"),
        ("clip WEB/missing", 1, "HTTP 404"),
        ("clip WEB/slow --timeout 0.2", 1, "timed out"),
        ("clip ftp://127.0.0.1/", 1, "only http and https"),
        ("clip http://[bad", 1, "no valid host"),
        ("track paper.pdf soup.html", 1, "paper.pdf: this is not a .clip file"),
        ("track missing.clip", 1, "missing.clip: no such file"),
        ("forget example.org", 1, "nothing is learned"),
        ("forget", 2, "SITE or --all"),
    ],
)
def test_a_mistake_gets_one_clear_line(run, web, line, code, cause):
    Path("empty.html").touch()
    Path("paper.pdf").write_bytes(b"%PDF-1.4\n")
    Path("photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    web.hang("/slow")
    result = run(line.replace("WEB", web.origin), code)
    assert cause in result.stderr
    assert result.stderr.count("\n") == 1
    assert result.stdout == ""


def test_help_names_the_commands(run):
    assert all(command in run("--help").stdout for command in ("clip", "track", "mine", "learned", "forget"))


def test_the_version(run):
    assert run("--version").stdout.startswith("clipwell 0.")


def test_many_files_are_shared_out_and_stay_in_order(run):
    for number in range(12):
        Path(f"{number}.html").write_text("" if number == 7 else f"<h1>{number}</h1>")
    files = [f"{number}.html" for number in range(12)]
    result = subprocess.run(
        [*CLIPWELL, "clip", *files, "--format", "text"], capture_output=True, text=True, check=False
    )
    assert result.returncode == 1
    assert result.stdout.split() == [str(number) for number in range(12) if number != 7]


def test_a_damaged_cache_is_made_again(run):
    run(TEACH)
    expected = run("clip stew.html").stdout
    [cache] = Path("home").rglob("models.npz")
    cache.write_bytes(cache.read_bytes()[:100])
    assert run("clip stew.html").stdout == expected


def test_learning_an_uncorrected_recommendation_changes_nothing(run):
    run(TEACH)
    assert "nothing new to learn" in run("clip stew.html --learn").stderr
    assert run("learned").stdout == "slow-ladle.example\t1 clip\n"


def test_a_typed_password_is_in_no_output(run, web):
    url = web.put("/", "<h1>Soup</h1><p>Stir it. <img src=pot.png>").replace("://", "://ann:hunter2@")
    for line, code in ((f"{url} --format json", 0), (f"{url} --format html", 0), (url, 0), (f"{url}gone", 1)):
        result = run(f"clip {line} --keep body", code)
        assert "hunter2" not in result.stdout + result.stderr
