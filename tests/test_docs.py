"""The manual's shell examples run, with a site of our own for example.com, and its links lead somewhere."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support.cluster import Cluster

from clipwell.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SITE = ROOT / "tests" / "support" / "site"
JOBS = {"Night baker": "Leeds", "Pastry cook": "York", "Van driver": "Hull", "Shop manager": "Bath", "Miller": "Ely"}
JOB_LIST = "<h1>Jobs</h1><ul>" + "".join(
    f"<li><h2><a href=/jobs/{town}>{job}</a></h2><p class=town>{town}" for job, town in JOBS.items()
)


def examples_in(page):
    """Return the shell examples, but for synopses and those that would not end or would run these tests."""
    blocks = re.findall(r"```sh\n(.*?)```", page.read_text(), re.DOTALL)
    return [
        block for block in blocks if not re.search(r"^make |^clipwell serve$|\[[A-Z]+\]|\.\.\.", block, re.MULTILINE)
    ]


def marks_for(page):
    script = "".join(examples_in(page))
    marks_by_word = {".pdf": pytest.mark.chromium, "curl ": pytest.mark.curl}
    return [mark for word, mark in marks_by_word.items() if word in script]


@pytest.mark.parametrize(
    "page", [pytest.param(page, id=page.name, marks=marks_for(page)) for page in PAGES if examples_in(page)]
)
def test_the_shell_examples(page, web, tmp_path):
    for name in ("soup", "stew"):
        web.put(f"/{name}", (SITE / f"{name}.html").read_text())
    web.put("/kettle", "<h1>Kettle</h1><p>Price: <b class=price>€38</b>")
    web.put("/pot", "<h1>Pot</h1><p>Price: <b class=price>€12</b>")
    web.put("/jobs", JOB_LIST)
    for job, town in JOBS.items():
        web.put(f"/jobs/{town}", f"<title>{job}</title><h1>{job}</h1><p>We are looking for one in {town}.")
    (tmp_path / "baskets.csv").write_text("milk,bread\nmilk,bread,eggs\n")
    (tmp_path / "ftr-site-config").mkdir()
    (tmp_path / "ftr-site-config" / "example.com.txt").write_text("body: //main")
    with Cluster(tmp_path / "home", ALLOW_PRIVATE=f"127.0.0.1:{web.port}") as cluster:
        origin = cluster.serve()
        token = cluster.client("ann").headers["Authorization"].split()[1]
        script = "\n".join(['curl() { command curl --silent --fail-with-body "$@"; }', *examples_in(page)])
        for old, new in {
            "https://example.com": web.origin,
            " example.com": " 127.0.0.1",
            "http://127.0.0.1:8470": origin,
        }.items():
            script = script.replace(old, new)
        variables = {
            "TOKEN": token,
            "CLIPWELL_BROWSER": "",
            "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
        }
        subprocess.run(["bash", "-e", "-c", script], cwd=tmp_path, env=cluster.environment() | variables, check=True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", re.sub(r"`.*?`", "", page.read_text())):
        target = page.parent / name if name else page
        assert target.exists()
        headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE) if anchor else [""]
        assert anchor in [re.sub(r"[^\w-]", "", each.lower().replace(" ", "-")) for each in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_options_that_it_gives_a_command_are_that_commands(page):
    for names, rest in re.findall(r"clipwell ([a-z]+(?: add)?)((?:[^\n`#]|\n {8})*)", page.read_text()):
        command = main
        for name in names.split():
            command = command and command.get_command(None, name)
        known = {name for each in command.params for name in each.opts + each.secondary_opts} if command else set()
        unquoted = re.sub(r"'[^']*'", "", rest)
        assert set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", unquoted)) <= known | {"--help"}, names
