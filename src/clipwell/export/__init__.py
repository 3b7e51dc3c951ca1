"""Documents made of selections. Nothing here connects: images come from a selection's assets, which `gather` fills."""

from typing import TYPE_CHECKING

from clipwell.lazy import exports

__all__ = ["PAPERS", "Layout", "epub", "gather", "html", "markdown", "original_look", "record"]

if TYPE_CHECKING:
    from clipwell.export.assets import gather
    from clipwell.export.document import html
    from clipwell.export.ebook import epub
    from clipwell.export.layout import PAPERS, Layout
    from clipwell.export.look import original_look
    from clipwell.export.markdown_file import markdown
    from clipwell.export.records import record
else:
    __getattr__, __dir__ = exports(
        globals(),
        assets="gather",
        document="html",
        ebook="epub",
        layout="PAPERS Layout",
        look="original_look",
        markdown_file="markdown",
        records="record",
    )
