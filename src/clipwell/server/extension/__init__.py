"""The browser extension: its source, its packing, and what the server does for it."""
