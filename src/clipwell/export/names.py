"""From a page's title to a file name."""

import re

from clipwell.lazy import regex

# What some file system, shell or note-taking program gives a meaning to, and what turns text around.
UNSAFE = regex(r'[\s\x00-\x1f\x7f-\x9f/\\:*?"<>|#^\[\]$`\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff]+')
DEVICES = regex(r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)", re.IGNORECASE)
MAX_BYTES = 120


def safe_name(title: str) -> str:
    name = UNSAFE.sub(" ", title).lstrip(" .-~").encode()[:MAX_BYTES].decode(errors="ignore").rstrip(" .")
    return f"Clip {name}".strip() if not name or DEVICES.match(name) else name
