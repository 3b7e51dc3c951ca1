"""Writing a file whole or not at all."""

import filecmp
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

LEFTOVER_SUFFIX = ".clipwell-part"


def write_atomically(path: Path, data: bytes, *, private: bool = False, durable: bool = True) -> None:
    with replacing(path, private=private, durable=durable) as file:
        file.write(data)


@contextmanager
def replacing(
    path: Path, *, private: bool = False, durable: bool = True, only_if_changed: bool = False
) -> Iterator[IO[bytes]]:
    """Open a temporary file for writing, and move it to `path` when the block ends without an error.

    Whatever goes wrong, a file that was there stays as it was. Only its owner can read a `private` file.
    One that can be made again need not be `durable`, and is then written without waiting for the disk.
    """
    if path.exists() and not path.is_file():  # a device or a pipe, which must not be replaced
        with path.open("wb") as device:
            yield device
        return
    target = path.resolve()
    mode = _mode_for(target, private=private)
    temporary = target.with_name(f"{_leftover_prefix(target)}{os.urandom(8).hex()}{LEFTOVER_SUFFIX}")
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield file
            file.flush()
            if durable:
                os.fsync(file.fileno())
        if not (only_if_changed and target.exists() and filecmp.cmp(temporary, target, shallow=False)):
            temporary.replace(target)
    except OSError as error:  # name the file that was asked for, not the temporary one
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        temporary.unlink(missing_ok=True)


def delete_leftovers(path: Path) -> None:
    """Delete the temporary files that a killed process has left: in a folder, or for one file."""
    target = path.resolve()
    in_folder = target.rglob(f".*{LEFTOVER_SUFFIX}")
    for leftover in (
        in_folder if target.is_dir() else target.parent.glob(f"{_leftover_prefix(target)}*{LEFTOVER_SUFFIX}")
    ):
        leftover.unlink(missing_ok=True)


def _leftover_prefix(target: Path) -> str:
    return f".{zlib.crc32(os.fsencode(target.name)):08x}-"


def _mode_for(target: Path, *, private: bool) -> int:
    """Return the permissions to create a file with. Unless it is private, it keeps those of the one it replaces."""
    if private:
        return 0o600
    return target.stat().st_mode if target.exists() else 0o666
