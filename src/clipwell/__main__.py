"""Starts the command line, whose start-up is most of the time that one page takes."""

import gc
import os


def run() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # starting threads costs more than our small products gain
    gc.disable()  # importing makes many objects and no garbage
    from clipwell.cli import main  # noqa: PLC0415

    gc.freeze()
    gc.enable()
    main(prog_name="clipwell")


if __name__ == "__main__":
    run()
