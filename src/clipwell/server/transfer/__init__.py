"""Moving clips in and out: archives, bookmarks, and rows from lists of addresses."""
