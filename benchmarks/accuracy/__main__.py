"""Score clipwell on a corpus, beside the best peer. Times are CPU time, and include parsing."""

import argparse
import json
import sys
from importlib.util import find_spec
from pathlib import Path

from benchmarks.accuracy import cold, crowd, export, fields, mine, paging, product, rows, siblings, track, watch
from benchmarks.accuracy.report import Options, Report
from benchmarks.corpus import Corpus
from benchmarks.sample_corpus import folder_or_sample

JOBS = {
    "crowd": crowd,
    "cold": cold,
    "siblings": siblings,
    "track": track,
    "watch": watch,
    "fields": fields,
    "rows": rows,
    "product": product,
    "paging": paging,
    "mine": mine,
    "export": export,
}
# The module that each job's peer is imported as, and the package that has it.
PEERS = {
    "crowd": ("trafilatura", "trafilatura"),
    "cold": ("trafilatura", "trafilatura"),
    "siblings": ("trafilatura", "trafilatura"),
    "track": ("scrapling", "scrapling"),
    "fields": ("autoscraper", "autoscraper"),
    "rows": ("autoscraper", "autoscraper"),
    "mine": ("fim", "pyfim"),
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.accuracy", description=__doc__)
    parser.add_argument("job", choices=JOBS)
    parser.add_argument("corpus", type=Path, nargs="?", metavar="CORPUS", help="without it, the sample is generated")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use about one site in N")
    parser.add_argument("--method", default="auto", help="the method of recommending or tracking")
    parser.add_argument("--no-peer", action="store_true", help="run no other tool")
    parser.add_argument("--misses", action="store_true", help="list the cases that went badly")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    arguments = parser.parse_intermixed_args()
    if arguments.every < 1:
        parser.error("--every must be 1 or more")
    if arguments.corpus and not any(arguments.corpus.glob("*.jsonl")):
        parser.error(f"{arguments.corpus} is not a corpus folder")
    return arguments


def check_peer(job: str) -> bool:
    """Return whether the job has a peer that can run, and print a note if its peer is not installed."""
    if job not in PEERS:
        return False
    module, package = PEERS[job]
    if find_spec(module) is None:
        print(f"{package} is not installed, so it is left out.", file=sys.stderr)
        return False
    return True


def print_report(report: Report, arguments: argparse.Namespace) -> None:
    if arguments.json:
        print(json.dumps(report.figures))
        return
    if arguments.misses:
        for miss in report.misses:
            print("miss:", miss)
    for name, value in report.figures.items():
        print(f"{name:58}{value:10.6g}")


def main() -> None:
    arguments = parse_arguments()
    options = Options(arguments.method, with_peer=not arguments.no_peer and check_peer(arguments.job))
    with folder_or_sample(arguments.corpus) as folder:
        report = JOBS[arguments.job].measure(Corpus(folder, arguments.every), options)
    if not report.figures:
        sys.exit("There are no rows to score. Try a smaller --every.")
    print_report(report, arguments)


if __name__ == "__main__":
    main()
