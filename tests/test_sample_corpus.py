"""The generated corpus and the scoring of accuracy work from the repository alone, with no peer installed."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent

# The figure that sums up each job, and how many sites there are for each one that the tests score.
HEADLINES = {
    "crowd": ("F1 few @1", 8),
    "cold": ("F1 sample", 8),
    "siblings": ("F1 @2", 8),
    "track": ("sample right %", 4),
    "watch": ("right %", 4),
    "fields": ("@1 right %", 1),
    "rows": ("F1", 1),
    "product": ("price F1", 1),
    "paging": ("right %", 1),
    "mine": ("optimal %", 1),
    "export": ("passed %", 1),
}
# The figures that are checked, each with its job.
FIGURES = [(job, figure) for job, (figure, _) in HEADLINES.items()]
FIGURES += [
    ("fields", "@3 right %"),
    ("fields", "@1 absent noticed %"),
    ("rows", "other page F1"),
    ("rows", "columns F1"),
    ("product", "stock right %"),
    ("paging", "last page noticed %"),
]

# Runs the command for each job in one process, which saves importing clipwell for each.
SCORE_JOBS = """
import json, sys
from benchmarks.accuracy.__main__ import main

corpus, headlines = sys.argv[1:]
for job, (_, every) in json.loads(headlines).items():
    sys.argv[1:] = [job, corpus, "--no-peer", "--json", "--every", str(every)]
    main()
"""

ANSWER_WRONGLY = """
from types import SimpleNamespace
import clipwell

# The paragraph is for the page that the scoring warms up on, which has no footer.
def select_a_footer_link(_self, page, **_options):
    return SimpleNamespace(status="found", selection=page.select("a[href='/about'], body > p"))

def extract_one_wrong_row(self, _page):
    value = SimpleNamespace(text="Something else", value=0)
    return [dict.fromkeys(self.names or ["price", "in_stock"], value)]

clipwell.Extractor.extract = extract_one_wrong_row
clipwell.Page.next_url = "https://example.com/elsewhere"
clipwell.Crowd.recommend = select_a_footer_link
clipwell.Tracker.find = select_a_footer_link
clipwell.Selection.markdown = lambda _selection: "Something else"
clipwell.mine = lambda transactions, **_options: [SimpleNamespace(items=transactions[0][:1])]
"""


def run_python(*arguments, status=0):
    command = [sys.executable, *map(str, arguments)]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.returncode == status, result.stderr
    return result


def write_corpus(folder, *options):
    run_python("-m", "benchmarks.sample_corpus", folder, *options)
    return folder


def read_files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def score_jobs(corpus, prelude=""):
    """Return each job's figures, after running the prelude in the same process."""
    lines = run_python("-c", prelude + SCORE_JOBS, corpus, json.dumps(HEADLINES)).stdout.splitlines()
    return {job: json.loads(line) for job, line in zip(HEADLINES, lines, strict=True)}


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    return write_corpus(tmp_path_factory.mktemp("corpus"))


@pytest.fixture(scope="module")
def scores(corpus):
    return score_jobs(corpus)


@pytest.fixture(scope="module")
def scores_of_wrong_answers(corpus):
    return score_jobs(corpus, ANSWER_WRONGLY)


def test_one_seed_always_gives_the_same_corpus(corpus, tmp_path):
    assert read_files(write_corpus(tmp_path)) == read_files(corpus)


def test_another_seed_gives_other_pages(corpus, tmp_path):
    other = write_corpus(tmp_path, "--seed", 1)
    assert read_files(other / "pages").keys().isdisjoint(read_files(corpus / "pages"))


def test_a_folder_that_has_files_is_not_overwritten(tmp_path):
    (tmp_path / "sites.jsonl").write_text("mine")
    result = run_python("-m", "benchmarks.sample_corpus", tmp_path, status=2)
    assert "not an empty folder" in result.stderr
    assert read_files(tmp_path) == {Path("sites.jsonl"): b"mine"}


@pytest.mark.parametrize(("job", "figure"), FIGURES)
def test_clipwell_mostly_agrees_with_the_generated_answers(job, figure, scores):
    assert scores[job][figure] > 60


@pytest.mark.parametrize(("job", "figure"), FIGURES)
def test_wrong_answers_score_worse(job, figure, scores, scores_of_wrong_answers):
    assert scores_of_wrong_answers[job][figure] < scores[job][figure] - 30


def test_the_sample_is_scored_when_no_corpus_is_given():
    assert "passed %" in run_python("-m", "benchmarks.accuracy", "export").stdout


def test_a_peer_that_is_not_installed_is_left_out_with_a_note(corpus):
    without_peer = "import runpy, sys; sys.modules['trafilatura'] = None; runpy.run_module('benchmarks.accuracy', run_name='__main__')"
    result = run_python("-c", without_peer, "cold", corpus, "--every", 20)
    assert "trafilatura is not installed" in result.stderr
    assert "F1 sample" in result.stdout
    assert "trafilatura" not in result.stdout
