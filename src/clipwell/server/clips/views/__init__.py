"""Pages and clips in the web app."""
