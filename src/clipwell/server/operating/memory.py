"""glibc keeps a heap for each thread, and seldom gives back what large pages took of them."""

import ctypes
import platform
import threading
import time

M_ARENA_MAX, SECONDS = -8, 1


def keep_small() -> None:
    """Before any other thread starts."""
    if platform.libc_ver()[0] != "glibc":
        return
    libc = ctypes.CDLL(None)
    libc.mallopt(M_ARENA_MAX, 1)  # they take turns anyway

    def give_back() -> None:
        while True:
            time.sleep(SECONDS)
            libc.malloc_trim(0)

    threading.Thread(target=give_back, daemon=True).start()
