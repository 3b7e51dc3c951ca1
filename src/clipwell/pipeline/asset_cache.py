"""Loading an asset once for all the pages of a batch that refer to it."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from threading import Lock

from clipwell.page import Asset

MAX_ENTRIES = 200


class AssetCache:
    """Remembers the latest assets, and the errors of those that failed. Threads may share it."""

    def __init__(self) -> None:
        self._entries: dict[Hashable, Future[Asset]] = {}
        self._lock = Lock()

    def __reduce__(self) -> tuple[type["AssetCache"], tuple[()]]:
        """Give another process an empty cache."""
        return AssetCache, ()

    def get(self, key: Hashable, load: Callable[[], Asset]) -> Asset:
        """Return the asset for a key. The first caller loads it, and any others wait for that."""
        new_entry: Future[Asset] = Future()
        with self._lock:
            entry = self._entries.pop(key, new_entry)
            self._entries[key] = entry  # the most recently used one is last
            if len(self._entries) > MAX_ENTRIES:
                del self._entries[next(iter(self._entries))]
        if entry is new_entry:
            try:
                entry.set_result(load())
            except BaseException as error:
                entry.set_exception(error)
        return entry.result()
