"""The entry point of the command line. It is tuned for start-up, which is most of the time that one page takes."""

import gc
import os


def run() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # starting threads costs more than our small products gain
    gc.set_threshold(30_000)  # importing and parsing make many objects, and little garbage that needs collecting
    from clipwell.cli import main  # noqa: PLC0415

    try:
        main(prog_name="clipwell")
    finally:
        gc.freeze()  # or the interpreter would collect it all, only to exit


if __name__ == "__main__":
    run()
