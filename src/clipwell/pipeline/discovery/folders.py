"""Finding the saved pages in a folder."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from clipwell.lazy import regex

PAGE_NAME = regex(r"(?i)\.(?:[sx]?html?|warc)(?:\.gz)?$")
# A mirror also has pages with names such as "intro" and "item.php?id=7". These kinds of file are never among them.
OTHER_NAME = regex(
    r"(?i)\.(?:css|m?js|json|png|jpe?g|gif|svg|webp|avif|ico|woff2?|ttf|md|txt|xml|pdf|zip|mp[34]|clip)$"
)
PAGE_START = regex(r"(?is)\s*(?:<!--.*?-->\s*)*<(?:!doctype\s+html|html[\s>])")
SNIFF_BYTES = 1024
# A browser saves what a page loads, its frames too, in a folder of this name beside it.
COMPANION_SUFFIX = "_files"


def walk_folder(folder: Path, skipped: Path | None, on_error: Callable[[OSError], None]) -> Iterator[Path]:
    """Yield the files below a folder, each folder's index first, and the rest in natural order.

    Hidden ones are left out, and so are a saved page's companion folder and the folder `skipped`.
    """
    for parent, folder_names, file_names in os.walk(folder, onerror=on_error):
        stems = {name.rpartition(".")[0] for name in file_names if PAGE_NAME.search(name)}
        folder_names[:] = [
            name
            for name in sorted(folder_names, key=_natural_key)
            if not name.startswith(".")
            and not (name.endswith(COMPANION_SUFFIX) and name.removesuffix(COMPANION_SUFFIX) in stems)
            and not (skipped and Path(parent, name).resolve() == skipped.resolve())
        ]
        yield from (Path(parent, name) for name in sorted(file_names, key=_natural_key) if not name.startswith("."))


def is_page_or_archive(path: Path) -> bool:
    if PAGE_NAME.search(path.name):
        return True
    if OTHER_NAME.search(path.name) or not path.is_file():
        return False
    with path.open("rb") as file:
        return PAGE_START.match(file.read(SNIFF_BYTES).decode("utf-8-sig", "replace")) is not None


def _natural_key(name: str) -> tuple[bool, list[str | int]]:
    """Put "page2" before "page10"."""
    pieces = re.split(r"([0-9]{1,18})", name.casefold())
    return not name.lower().startswith("index."), [
        int(each) if index % 2 else each for index, each in enumerate(pieces)
    ]
