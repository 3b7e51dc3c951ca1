"""Moving clips in and out: archives and bookmarks."""
