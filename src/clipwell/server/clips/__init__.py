"""Stored pages, the clips made of them, and what those teach."""
