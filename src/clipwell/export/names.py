"""From a page's title to a file name."""

import re

from clipwell.lazy import regex

# What some file system, shell or note-taking program gives a meaning to, and what turns text around.
UNSAFE_CHARACTERS = regex(
    r'[\s\x00-\x1f\x7f-\x9f/\\:*?"<>|#^\[\]$`\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff]+'
)
# Windows reserves these names, also with a suffix.
DEVICE_NAME = regex(r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)", re.IGNORECASE)
MAX_BYTES = 120


def safe_file_name(title: str) -> str:
    """Return a file name, without a suffix, that is safe on every system and is never empty."""
    name = UNSAFE_CHARACTERS.sub(" ", title).lstrip(" .-~")
    name = name.encode()[:MAX_BYTES].decode(errors="ignore")
    name = name.rstrip(" .")
    if not name:
        return "Clip"
    return f"Clip {name}" if DEVICE_NAME.match(name) else name
