"""The entry point of the command line. It is tuned for start-up, which is most of the time that one page takes."""

import gc
import os

# How many more objects may be made than freed before garbage is collected. Parsing makes many, and little garbage.
COLLECTION_THRESHOLD = 30_000
# Importing makes more, and none is garbage. With this many, one page is clipped before the first collection.
FIRST_COLLECTION_THRESHOLD = 150_000


def run() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # starting threads costs more than our small products gain
    gc.set_threshold(FIRST_COLLECTION_THRESHOLD)
    gc.callbacks.append(lambda _phase, _statistics: gc.set_threshold(COLLECTION_THRESHOLD))
    from clipwell.cli import main  # noqa: PLC0415

    try:
        main(prog_name="clipwell")
    finally:
        gc.freeze()  # or the interpreter would collect it all, only to exit


if __name__ == "__main__":
    run()
