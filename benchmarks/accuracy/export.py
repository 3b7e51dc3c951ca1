"""Small pages that trip clippers up: the export of `#clip` must match some patterns, and must not match others."""

import re

import clipwell
from benchmarks.accuracy.report import Options, Report
from benchmarks.corpus import Corpus, Row


def measure(corpus: Corpus, _options: Options) -> Report:
    report = Report()
    rows = corpus.rows("exports")
    for row in rows:
        if faults := find_faults(corpus, row):
            report.misses.append(f"{row['id']}: {'; '.join(faults)}")
    if rows:
        report.set_figure("cases", len(rows))
        report.set_figure("passed %", round(100 * (1 - len(report.misses) / len(rows)), 1))
    return report


def find_faults(corpus: Corpus, row: Row) -> list[str]:
    page = clipwell.Page((corpus.folder / row["file"]).read_bytes(), url=row["url"])
    export = getattr(page.select(keep=["#clip"]), row["format"])
    output = export()
    missing = [f"lacks {pattern}" for pattern in row["must"] if not re.search(pattern, output)]
    forbidden = [f"has {pattern}" for pattern in row["must_not"] if re.search(pattern, output)]
    return missing + forbidden
