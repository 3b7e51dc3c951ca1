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
STATIC = SOURCE.parent.parent / "static"
TEMPLATES = SOURCE.parent.parent / "templates"
# Each script of the package, and the module that it is bundled from.
SCRIPTS = {
    "background.js": "background/main.js",
    "page.js": "page/main.js",
    "panel.js": "panel.js",
    "options.js": "options.js",
}
# What the package takes as it is from the web app.
SHARED_FILES = ("app.css", "columns.css", "switch.css", "icon-192.png")
INCLUDE = re.compile(r'\{% include "(.+?)" %\}')


def files_for(server: str) -> dict[str, bytes]:
    """Return the extension's files by name, for the server at a URL."""
    files = {"manifest.json": _build_manifest(server).encode()}
    for name, entry_point in SCRIPTS.items():
        files[name] = bundle(SOURCE / entry_point).encode()
    for page in SOURCE.glob("*.html"):
        files[page.name] = _expand_includes(page).encode()
    for path in (*(STATIC / name for name in SHARED_FILES), *SOURCE.glob("*.css")):
        files[path.name] = path.read_bytes()
    return files


def _build_manifest(server: str) -> str:
    """Return a manifest that lets the extension reach that server, and nothing else until its user says so."""
    parts = urlsplit(server)
    if parts.scheme not in ("http", "https") or not parts.hostname or "@" in parts.netloc:
        raise InputError("the server's address should look like https://clips.example.org")
    host = re.sub(r":[0-9]*$", "", parts.netloc)  # Firefox matches nothing with a pattern that has a port
    manifest = json.loads((SOURCE / "manifest.json").read_bytes()) | {
        "version": version("clipwell"),
        "homepage_url": f"{parts.scheme}://{parts.netloc}",
        "host_permissions": [f"{parts.scheme}://{host}/*"],
    }
    return json.dumps(manifest, indent=2)


def package_for(server: str) -> bytes:
    """Return the extension as a zip file, for the server at a URL."""
    package = io.BytesIO()
    with ZipFile(package, "w", ZIP_DEFLATED) as archive:
        for name, data in files_for(server).items():
            archive.writestr(name, data)
    return package.getvalue()


def _expand_includes(page: Path) -> str:
    """Return a page with the templates that it includes filled in, so that it has the web app's own buttons."""
    return INCLUDE.sub(lambda match: _expand_includes(TEMPLATES / match[1]), page.read_text(encoding="utf-8"))
