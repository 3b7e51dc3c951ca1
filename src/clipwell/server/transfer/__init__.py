"""Moving clips in and out: archives, bookmarks and backups."""
