"""Finding an example's named values on the other pages of its site."""

from clipwell.extract.page_fields.reader import PageFields

__all__ = ["PageFields"]
