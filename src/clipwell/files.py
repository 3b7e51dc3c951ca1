"""Writing a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO


def write_atomically(path: Path, data: bytes, *, private: bool = False) -> None:
    with replacing(path, private=private) as file:
        file.write(data)


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[IO[bytes]]:
    """Open a temporary file for writing, and move it to `path` when the block ends without an error.

    Whatever goes wrong, a file that was there stays as it was. Only its owner can read a `private` file.
    """
    if path.exists() and not path.is_file():  # a device or a pipe, which must not be replaced
        with path.open("wb") as device:
            yield device
        return
    target = path.resolve()
    mode = _mode_for(target, private=private)
    temporary = target.with_name(f".{os.urandom(8).hex()}.part")
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    except OSError as error:  # name the file that was asked for, not the temporary one
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        temporary.unlink(missing_ok=True)


def _mode_for(target: Path, *, private: bool) -> int:
    """Return the permissions to create a file with. Unless it is private, it keeps those of the one it replaces."""
    if private:
        return 0o600
    return target.stat().st_mode if target.exists() else 0o666
