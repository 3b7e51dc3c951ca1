"""The examples in docs/integrations.md run as they are printed, with a site of our own for example.com."""

import json
import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from clipwell.cli import main

MANUAL = (Path(__file__).parents[1] / "docs" / "integrations.md").read_text()
FIRST_JOBS = {"Night baker": "Leeds", "Pastry cook": "York", "Van driver": "Hull"}
LATER_JOBS = {"Shop manager": "Bath", "Miller": None, "Porter": "Ely"}
ALL_JOBS = FIRST_JOBS | LATER_JOBS


def write_jobs(jobs):
    records = (f"<li><h2>{job}</h2>{f'<p class=town>{town}' if town else ''}" for job, town in jobs.items())
    return f"<h1>Jobs</h1><ul>{''.join(records)}</ul>"


@pytest.fixture(autouse=True)
def example_folder(web, tmp_path, monkeypatch):
    """Makes the current folder one with the manual's scripts, and the clip that it says to save."""
    monkeypatch.chdir(tmp_path)
    web.put("/jobs", write_jobs(FIRST_JOBS) + "<a rel=next href=/jobs/2>Next</a>")
    web.put("/jobs/2", write_jobs(LATER_JOBS))
    manual = MANUAL.replace("https://example.com", web.origin)
    for name, script in re.findall(r"```python\n# (\w+\.py)\n(.*?)```", manual, re.DOTALL):
        Path(name).write_text(script)
    [arguments] = re.findall(r"```sh\nclipwell (.*)\n```", manual)
    assert CliRunner().invoke(main, shlex.split(arguments)).exit_code == 0


@pytest.mark.slow
def test_the_spider_gives_the_rows_of_every_page():
    [command] = re.findall(r"`(scrapy runspider .*?)`", MANUAL)
    options = ["-s", "TELNETCONSOLE_ENABLED=0", "-s", "HTTPPROXY_ENABLED=0"]
    subprocess.run([sys.executable, "-m", *shlex.split(command), *options], check=True, timeout=120)
    assert json.loads(Path("jobs.json").read_text()) == [{"job": job, "town": town} for job, town in ALL_JOBS.items()]


def test_the_frame_has_the_rows_of_a_url_and_a_folder(web):
    Path("saved-pages").mkdir()
    Path("saved-pages/2.html").write_text(write_jobs(LATER_JOBS))
    frame = runpy.run_path("jobs_frame.py")["frame"]
    assert list(frame["job"]) == list(ALL_JOBS)
    assert list(frame["town"].isna()) == [town is None for town in ALL_JOBS.values()]
    assert list(frame["source"].unique()) == [f"{web.origin}/jobs", "saved-pages/2.html"]
