"""Pages and clips in the API."""
