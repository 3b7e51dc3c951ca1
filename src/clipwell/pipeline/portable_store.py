"""What the user has taught, for a worker on another machine. Without it, that would clip as if nothing were taught."""

import shutil
import tempfile
import weakref
from collections.abc import Callable
from pathlib import Path

from clipwell.recommend.store import ClipStore


class PortableStore(ClipStore):
    """It is only for pickling, and arrives as a store in a temporary folder."""

    def __init__(self, store: ClipStore) -> None:
        self._files = {name: path.read_bytes() for name, path in store.taught_files().items()}

    def __reduce__(self) -> tuple[Callable[[dict[str, bytes]], ClipStore], tuple[object]]:
        return _unpack, (self._files,)


def _unpack(files: dict[str, bytes]) -> ClipStore:
    home = Path(tempfile.mkdtemp(prefix="clipwell-"))
    for name, data in files.items():  # oldest first, since a later clip outranks an earlier one
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(data)
    store = ClipStore(home)
    weakref.finalize(store, shutil.rmtree, home, ignore_errors=True)
    return store
