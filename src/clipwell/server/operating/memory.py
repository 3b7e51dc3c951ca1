"""Limiting memory use. glibc keeps a heap for each thread, and seldom gives back what large pages took of them."""

import ctypes
import platform
import threading
import time

# The number of mallopt's parameter, from malloc.h.
M_ARENA_MAX = -8
SECONDS_BETWEEN_TRIMS = 1


def limit_heap() -> None:
    """Make glibc use one heap, and trim it regularly. Call this before any other thread starts."""
    if platform.libc_ver()[0] != "glibc":
        return
    libc = ctypes.CDLL(None)
    libc.mallopt(M_ARENA_MAX, 1)  # Python's threads take turns anyway

    def trim_forever() -> None:
        while True:
            time.sleep(SECONDS_BETWEEN_TRIMS)
            libc.malloc_trim(0)

    threading.Thread(target=trim_forever, daemon=True).start()
