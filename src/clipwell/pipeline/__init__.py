"""From a source to an output: sources, batches, and the check of a watch.

Nothing here parses options or prints. A function returns its result, and what the user should be told besides is a
*note*: a line that is appended to a list or handed to a callback.
"""

from typing import TYPE_CHECKING

from clipwell.lazy import exports

__all__ = ["read_pages"]

if TYPE_CHECKING:
    from clipwell.pipeline.pages import read_pages
else:
    __getattr__, __dir__ = exports(globals(), pages="read_pages")
