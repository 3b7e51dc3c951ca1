"""A small manual: on a server, in a folder or in a WARC file."""

import hashlib
import io

from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from support.gated_sites import send

TOPICS = (
    "barrows compost dibbers edging forks grafting hoes irrigation jute kneelers loppers mulch netting orchards".split()
)
# Its contents name only the chapters, so that reading order is not the order in which a crawl finds the pages.
READING_ORDER = ["index.html", "tools/index.html", "tools/spade.html", "soil/index.html", "soil/clay.html"]
TITLES = ["The garden manual", "Tools", "The spade", "Soil", "Clay"]
LINKS = [
    "Begin with <a href=tools/>the tools</a>, and go on to <a href=soil/index.html>the soil</a>.",
    "The first is <a href=spade.html>the spade</a>, as <a href=https://example.org/why>others</a> say too.",
    "It is no use in <a href=../soil/clay.html#wet>wet clay</a>, whatever <a href=../index.html>the contents</a> say.",
    "The worst is <a href=clay.html>clay</a>.",
    "Leave it alone.</p><div id=wet><h2>When&nbsp;it is wet</h2></div><p>It sticks to <a href=../tools/spade.html>a spade</a> for good.",
]


def article(title, text="", head=""):
    lead = f"This page is about {title.lower()}, and it says all that a gardener needs to know of that in a wet spring."
    return f"""<!doctype html><html lang=en><title>{title}</title>{head}<body><nav><a href=/>Home</a></nav>
        <main><h1>{title}</h1><p>{lead}</p><p>{text}</p></main><footer>Printed in the shed</footer></body></html>"""


def manual_pages():
    """Return each page's HTML by its path."""
    pages = {}
    for index, (path, title, links) in enumerate(zip(READING_ORDER, TITLES, LINKS, strict=True)):
        way_up = "../" * path.count("/")
        heads = [f"<link rel=next href={way_up}{each}>" for each in READING_ORDER[index + 1 :]]
        pages[path] = article(title, links, "".join(heads[:1]))
    return pages


def put_with_etag(web, path, html):
    """Serve a page that answers a conditional request, and return its URL."""
    etag = f'"{hashlib.sha256(html.encode()).hexdigest()}"'

    def respond(handler):
        is_unchanged = handler.headers["If-None-Match"] == etag
        web.statuses.append(304 if is_unchanged else 200)
        send(handler, "" if is_unchanged else html, web.statuses[-1], ETag=etag)

    vars(web).setdefault("statuses", [])
    return web.script(path, respond)


def serve_manual(web):
    """Serve the manual below /docs/, and return its first address."""
    for path, html in manual_pages().items():
        put_with_etag(web, f"/docs/{path}", html)
        put_with_etag(web, f"/docs/{path.removesuffix('index.html')}", html)
    return f"{web.origin}/docs/"


def save_manual(folder):
    for path, html in manual_pages().items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(html)
    return folder


def warc_record(url, body, *, gzip=True, status="200 OK", **headers):
    """Return the bytes of one response record."""
    output = io.BytesIO()
    writer = WARCWriter(output, gzip=gzip)
    pairs = [(name.replace("_", "-"), value) for name, value in {"Content_Type": "text/html", **headers}.items()]
    data = body.encode() if isinstance(body, str) else body
    writer.write_record(
        writer.create_warc_record(
            url, "response", io.BytesIO(data), len(data), http_headers=StatusAndHeaders(status, pairs, "HTTP/1.1")
        )
    )
    return output.getvalue()


def topic_records(*, gzip=True):
    return [warc_record(f"https://example.com/{topic}", article(topic.title()), gzip=gzip) for topic in TOPICS]
