"""Making feeds and PDFs."""

import zlib

POSTS = {
    "open-day": ("Open day at the mill", "Sat, 02 May 2026 10:00:00 GMT", "The wheel turns from ten until four."),
    "pond": ("Digging out the pond", "Mon, 20 Apr 2026 08:30:00 GMT", "Bring boots and a long shovel."),
    "rye": ("Rye flour is back", "Wed, 01 Apr 2026 12:00:00 GMT", "The first sacks go to the bakery."),
    "roof": ("A new roof for the barn", "Fri, 15 May 2026 09:00:00 GMT", "The thatcher starts in June."),
}
ITEM = "<item><title>{}</title><link>https://mill.example/{key}</link><pubDate>{}</pubDate><description>{}</description></item>"


def rss(items):
    return f'<?xml version="1.0"?>\n<rss version="2.0"><channel><title>Mill news</title>{items}</channel></rss>'


def news(keys):
    """An RSS feed of the POSTS with these keys."""
    return rss("".join(ITEM.format(*POSTS[key], key=key) for key in keys.split()))


def draw(text, x=72, y=700, size=10):
    """The commands that draw a text on a PDF's page."""
    return f"BT /F1 {size} Tf {x} {y} Td ({text}) Tj ET\n"


def draw_lines(*lines, x=72, y=700, step=14):
    """The commands that draw lines one below the other. A tuple is the cells of a table's row."""
    rows = [line if isinstance(line, tuple) else (line,) for line in lines]
    return "".join(
        draw(cell, x + 140 * column, y - step * number)
        for number, row in enumerate(rows)
        for column, cell in enumerate(row)
    )


def pdf(*pages, catalog="", trailer=""):
    """A PDF with a page for each string of commands. Bytes are a page's stream as it is stored."""
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        f"<</Type/Catalog/Pages 2 0 R{catalog}>>".encode(),
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}/MediaBox[0 0 595 842]>>".encode(),
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for page in pages:
        stream = page if isinstance(page, bytes) else zlib.compress(page.encode("cp1252"))
        objects.append(
            b"<</Type/Page/Parent 2 0 R/Resources<</Font<</F1 3 0 R>>>>/Contents %d 0 R>>" % (len(objects) + 2)
        )
        objects.append(b"<</Filter/FlateDecode/Length %d>>\nstream\n%b\nendstream" % (len(stream), stream))
    data = b"%PDF-1.4\n"
    table = f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(data):010} 00000 n \n"
        data += b"%d 0 obj\n%b\nendobj\n" % (number, body)
    end = f"trailer\n<</Size {len(objects) + 1}/Root 1 0 R{trailer}>>\nstartxref\n{len(data)}\n%%EOF\n"
    return data + (table + end).encode()
