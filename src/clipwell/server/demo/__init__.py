"""A small web of made-up sites, on loopback, so that everything can be tried offline."""
