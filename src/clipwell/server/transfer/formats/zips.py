"""Reading the files in an uploaded zip, within a limit on what they unpack to."""

import io
import lzma
import zlib
from zipfile import BadZipFile, ZipFile

import brotli  # type: ignore[import-untyped]

from clipwell.dom import MAX_BYTES
from clipwell.errors import InputError

MAX_UNPACKED_BYTES = 500_000_000
# What a damaged zip file raises, by where the damage is.
DAMAGE_ERRORS = (BadZipFile, KeyError, ValueError, RuntimeError, EOFError, OSError, zlib.error, lzma.LZMAError)
SYSTEM_FILES = (".DS_Store", "Thumbs.db", "desktop.ini")


class UnpackedSizeError(InputError):
    """The zip as a whole is too large, so no other file of it can be read either."""


class ZipReader:
    def __init__(self, data: bytes) -> None:
        try:
            self._zip = ZipFile(io.BytesIO(data))
        except DAMAGE_ERRORS:
            raise InputError("the zip is incomplete or damaged") from None
        paths = (name for name in self._zip.namelist() if not name.startswith("__MACOSX/"))
        self.names = dict.fromkeys(sorted(path for path in paths if not path.endswith(("/", *SYSTEM_FILES))))
        self._bytes_left = MAX_UNPACKED_BYTES

    def read(self, name: str, limit: int = MAX_BYTES) -> bytes:
        """Return a file's content. One whose name ends in ".br" is decompressed with Brotli."""
        try:
            with self._zip.open(name) as file:
                data = file.read(limit + 1)
            if name.endswith(".br"):
                data = brotli.Decompressor().process(data, output_buffer_limit=limit + 1)
        except (*DAMAGE_ERRORS, brotli.error):
            raise InputError("it is missing, damaged, or locked with a password") from None
        self._bytes_left -= len(data)
        if self._bytes_left < 0:
            raise UnpackedSizeError(f"the zip unpacks to more than {MAX_UNPACKED_BYTES // 1_000_000} MB; split it")
        if len(data) > limit:
            raise InputError(f"it is larger than the limit of {limit // 1_000_000} MB")
        return data

    def read_text(self, name: str) -> str | None:
        """Return the text of a file in UTF-8, or None if that cannot be read."""
        try:
            return self.read(name).decode("utf-8-sig", errors="replace")
        except UnpackedSizeError:
            raise
        except InputError:
            return None
