"""Documents made of selections. Nothing here connects: images come from a selection's assets, which `gather` fills."""

from clipwell.export.assets import Gathered, gather
from clipwell.export.chapters import Clips
from clipwell.export.document import PAPERS, Layout, html
from clipwell.export.ebook import epub
from clipwell.export.look import original_look
from clipwell.export.notes import markdown
from clipwell.export.records import record

__all__ = ["PAPERS", "Clips", "Gathered", "Layout", "epub", "gather", "html", "markdown", "original_look", "record"]
