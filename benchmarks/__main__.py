"""Run every benchmark, one after another. On the full corpus it takes over an hour."""

import argparse
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.sample_corpus import folder_or_sample

ACCURACY_JOBS = "crowd cold siblings track watch fields rows product paging mine export".split()
WITHOUT_CORPUS = "manuals mining original_look rendering growth limits".split()
WITH_CORPUS = """recommending tracking command_line whole_sites exporting sweep server lists checking boards extension
    operating""".split()
# `tracking` needs sites that nothing may be fitted on, and redraws a figure in docs/. `checking` needs 150 sites.
NEED_FULL_CORPUS = ["tracking", "checking"]
FUZZED_READERS = "clip rule transactions bookmarks archive".split()

Command = list[str]


def list_timed_commands(corpus: Path, is_sample: bool) -> list[Command]:
    commands = [["benchmarks.accuracy", job, str(corpus)] for job in ACCURACY_JOBS]
    commands += [[f"benchmarks.{name}"] for name in WITHOUT_CORPUS]
    for name in WITH_CORPUS:
        if not (is_sample and name in NEED_FULL_CORPUS):
            commands.append([f"benchmarks.{name}", str(corpus)])
    return commands


def run_benchmark(command: Command) -> bool:
    """Run a module with its arguments, and return whether it succeeded."""
    print("\n# python -m", *command, flush=True)
    return subprocess.run([sys.executable, "-m", *command], check=False).returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("corpus", type=Path, nargs="?", metavar="CORPUS", help="without it, the sample is generated")
    options = parser.parse_args()
    is_sample = options.corpus is None
    if is_sample:
        print(f"These need the full corpus, and are left out: {', '.join(NEED_FULL_CORPUS)}")

    with folder_or_sample(options.corpus) as corpus:
        failed = [command for command in list_timed_commands(corpus, is_sample) if not run_benchmark(command)]

    # Fuzzing is not timed, so it can share the processors.
    fuzzing = [["benchmarks.fuzzing", reader] for reader in FUZZED_READERS]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for command, succeeded in zip(fuzzing, pool.map(run_benchmark, fuzzing), strict=True):
            if not succeeded:
                failed.append(command)
    if failed:
        sys.exit("These failed: " + ", ".join(" ".join(command) for command in failed))


if __name__ == "__main__":
    main()
