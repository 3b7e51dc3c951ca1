"""Finding an example's named values on the other pages of its site.

Each example's element for a field is a *slot*. `search` first asks `template`, which follows the slot's path and
compares labels and names. Only a field that is left in doubt goes to `ranked`, which indexes the page for the tracker's
ranker, and whose answer must pass the `objections`.
"""

from clipwell.extract.page_fields.reader import PageFields

__all__ = ["PageFields"]
