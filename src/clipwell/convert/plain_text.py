"""Plain text as a page, with an element for each line."""

from clipwell.convert.document import escape, write_document
from clipwell.errors import InputError
from clipwell.lazy import regex

MAX_LINES = 200_000
# The colours of a terminal, as in the log of a build.
ANSI_COLOUR = regex(r"\x1b\[[\d;]*[mK]")


def text_to_html(text: str, title: str) -> str:
    lines = ANSI_COLOUR.sub("", text).rstrip().splitlines()
    if len(lines) > MAX_LINES:
        raise InputError(f"this text has more than the limit of {MAX_LINES:,} lines")
    # A line holds its own line break, so that dropping it leaves no gap.
    content = "".join(f'<span class="line">{escape(line)}\n</span>' for line in lines)
    return write_document("text", title, f"<pre>{content}</pre>")
