"""The names of the kinds of file that cannot become a page."""

import re

WORD = "a Word document"
EXCEL = "an Excel workbook"
POWERPOINT = "a PowerPoint presentation"
OPEN_DOCUMENT = "an OpenDocument file"
RTF = "an RTF document"
SVG = "an SVG image"

# How each kind starts. A ZIP archive is told by the names of its first files.
SIGNATURES = {
    rb"\x89PNG": "a PNG image",
    rb"\xff\xd8\xff": "a JPEG image",
    rb"GIF8": "a GIF image",
    rb"RIFF....WEBP": "a WebP image",
    rb"II\*\0|MM\0\*": "a TIFF image",
    rb"....ftyp(?:avif|heic|mif1)": "an AVIF or HEIC image",
    rb"....ftyp|\x1aE\xdf\xa3|RIFF|OggS|ID3|fLaC": "a video or audio file",
    rb"PK\x03\x04.*word/": WORD,
    rb"PK\x03\x04.*xl/": EXCEL,
    rb"PK\x03\x04.*ppt/": POWERPOINT,
    rb"PK\x03\x04.*vnd\.oasis\.opendocument": OPEN_DOCUMENT,
    rb"PK\x03\x04.*epub\+zip": "an EPUB book",
    rb"PK": "a ZIP archive",
    rb"\xd0\xcf\x11\xe0": "a Microsoft Office file",
    rb"\x1f\x8b": "a gzip archive",
    rb"7z\xbc\xaf|Rar!|BZh|\xfd7zXZ|\x28\xb5\x2f\xfd|.{257}ustar": "an archive",
    rb"MZ|\x7fELF": "a program",
    rb"SQLite format": "an SQLite database",
    rb"wOF[F2]|OTTO": "a font",
}
SIGNATURE_BYTES = 8192
# The start of each media type.
MEDIA_TYPES = {
    "image/": "an image",
    "audio/": "an audio file",
    "video/": "a video",
    "font/": "a font",
    "application/zip": "a ZIP archive",
    "application/msword": WORD,
    "application/vnd.openxmlformats-officedocument.wordprocessingml": WORD,
    "application/vnd.openxmlformats-officedocument.spreadsheetml": EXCEL,
    "application/vnd.openxmlformats-officedocument.presentationml": POWERPOINT,
    "application/vnd.oasis.opendocument": OPEN_DOCUMENT,
    "application/postscript": "a PostScript file",
    "application/rtf": RTF,
    "text/rtf": RTF,
}
# These are text inside, so their content does not give them away.
SUFFIXES = {".svg": SVG, ".rtf": RTF}


def name_binary(data: bytes) -> str | None:
    """Return what binary data is by its first bytes, such as "a PNG image"."""
    start = data[:SIGNATURE_BYTES]
    return next((name for signature, name in SIGNATURES.items() if re.match(signature, start, re.DOTALL)), None)


def name_unreadable_type(media_type: str, suffix: str) -> str | None:
    """Return what a media type stands for, if it cannot be read. Without a media type, the suffix decides."""
    if not media_type:
        return SUFFIXES.get(suffix)
    return next((f"{name} ({media_type})" for start, name in MEDIA_TYPES.items() if media_type.startswith(start)), None)
