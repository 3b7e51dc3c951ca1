"""Boards of tiles, and who may see them."""
