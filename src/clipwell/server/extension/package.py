"""The extension as one zip file, for Chromium and Firefox alike. This needs no Django."""

import io
import json
import re
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlsplit
from zipfile import ZIP_DEFLATED, ZipFile

from clipwell.errors import InputError
from clipwell.fetch.bundler import bundle

SOURCE = Path(__file__).parent / "source"
STATIC, TEMPLATES = (SOURCE.parent.parent / name for name in ("static", "templates"))
SCRIPTS = {
    "background.js": "background/main.js",
    "page.js": "page/main.js",
    "panel.js": "panel.js",
    "options.js": "options.js",
}
INCLUDE = re.compile(r'\{% include "(.+?)" %\}')


def files_for(server: str) -> dict[str, bytes]:
    """It may reach that server, and nothing else until its user says so."""
    parts = urlsplit(server)
    if parts.scheme not in ("http", "https") or not parts.hostname or "@" in parts.netloc:
        raise InputError("the server's address should look like https://clips.example.org")
    manifest = json.loads((SOURCE / "manifest.json").read_bytes()) | {
        "version": version("clipwell"),
        "homepage_url": f"{parts.scheme}://{parts.netloc}",
        # Firefox matches nothing with a pattern that has a port.
        "host_permissions": [f"{parts.scheme}://{re.sub(r':[0-9]*$', '', parts.netloc)}/*"],
    }
    texts = {"manifest.json": json.dumps(manifest, indent=2)} | {
        name: bundle(SOURCE / entry) for name, entry in SCRIPTS.items()
    }
    for page in SOURCE.glob("*.html"):
        texts[page.name] = _with_parts(page)
    copied = [STATIC / "app.css", STATIC / "icon-192.png", SOURCE / "panel.css"]
    return {name: text.encode() for name, text in texts.items()} | {path.name: path.read_bytes() for path in copied}


def package_for(server: str) -> bytes:
    with ZipFile(package := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, data in files_for(server).items():
            archive.writestr(name, data)
    return package.getvalue()


def _with_parts(page: Path) -> str:
    """The buttons are the web app's own."""
    return INCLUDE.sub(lambda found: _with_parts(TEMPLATES / found[1]), page.read_text(encoding="utf-8"))
