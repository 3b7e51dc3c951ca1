"""Finding the addresses in a list, as people type it or paste it from a spreadsheet."""

import re

SCHEME = r"[a-z][a-z0-9+-]{1,15}://"
# As in "shop.example.com", "192.0.2.1" or "intranet:8080". The lengths are those of DNS.
HOST = r"(?:(?:[\w-]{1,63}\.){1,8}[^\W\d_][\w-]{1,62}|\d{1,3}(?:\.\d{1,3}){3}|[\w-]{1,63}(?=:\d))(?::\d{1,5})?"
ADDRESS_START = re.compile(rf"{SCHEME}|{HOST}(?![^/?#\s,;\"'>])", re.IGNORECASE)
# A comma may also be part of an address, as in "/map/@51.5,0.1" or "/news,42,soup.html".
SEPARATOR = re.compile(
    rf"""(?ix)
      \t
    | [,;] (?= \s | $ | ["'<] | {SCHEME} | www\. | {HOST}/ )
    | \s (?= ["'<]? (?-x:{ADDRESS_START.pattern}) )
    """
)
# As in "example.com,example.org", where no comma can be part of a path.
BARE_HOSTS = re.compile(rf"(?i)(?:{SCHEME})?[^/?#@,;]*[,;]")
WRAPPING = " \"'<>,;\xa0\ufeff\u200b"


def split_addresses(text: str) -> list[str]:
    """Return the addresses in a text, as they were typed. Words beside an address, such as its title, are left out.

    A line with no address is returned whole, so that a mistake in it gets a failure of its own.
    """
    entries = []
    for line in text.splitlines():
        pieces = [part.strip(WRAPPING) for piece in SEPARATOR.split(line) for part in _split_bare_hosts(piece)]
        if addresses := [piece for piece in pieces if ADDRESS_START.match(piece)]:
            entries += addresses
        elif any(pieces):
            entries.append(line.strip())
    return entries


def _split_bare_hosts(piece: str) -> list[str]:
    parts = []
    start = 0
    while match := BARE_HOSTS.match(piece, start):
        parts.append(match[0])
        start = match.end()
    return [*parts, piece[start:]]
