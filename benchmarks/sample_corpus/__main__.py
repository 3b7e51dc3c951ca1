"""Write a small generated corpus, on which the training scripts and the benchmarks can be tried."""

import argparse
from pathlib import Path

from benchmarks.sample_corpus import write_corpus


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.sample_corpus", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="a new or empty folder")
    parser.add_argument("--seed", type=int, default=0, help="another seed gives other sites")
    options = parser.parse_args()
    # The full corpus has the same file names, and must not be overwritten by mistake.
    if options.folder.is_file() or any(options.folder.glob("*")):
        parser.error(f"{options.folder} is not an empty folder")
    write_corpus(options.folder, options.seed)


if __name__ == "__main__":
    main()
