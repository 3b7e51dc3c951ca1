"""Debian's HTML manuals, whose content is in known containers. They are labelled pages that anybody can install."""

from pathlib import Path
from random import Random
from typing import NamedTuple

DEFAULT_FOLDER = Path("/usr/share/doc")
DOCBOOK_CONTENT = "body > div:not(.navheader, .navfooter)"


class Manual(NamedTuple):
    package: str
    files: str
    """A glob, below the folder of documentation."""
    content: str
    """A selector."""
    navigation: str = "nav"
    """A selector for what is not content, also where that is inside the content's container."""

    def sample(self, folder: Path, count: int) -> list[Path]:
        """Return some of its pages, and always the same ones."""
        paths = sorted(path for path in folder.glob(self.files) if not path.is_symlink())
        return Random(0).sample(paths, min(count, len(paths)))


# Nothing is fitted on these.
SCORED_MANUALS = [
    Manual("postgresql-doc-15", "postgresql-doc-15/html/*.html", DOCBOOK_CONTENT, ".navheader, .navfooter"),
    Manual("python3.11-doc", "python3.11/html/*/*.html", "div.body", ".related, .sphinxsidebar, .mobile-nav, .footer"),
]
FITTED_MANUALS = [
    Manual("apache2-doc", "apache2-doc/manual/*/*/*.html", "#page-content", "#quickview, .toplang, .top"),
    Manual("libx11-doc", "libx11-dev/**/*.html", DOCBOOK_CONTENT, ".navheader, .navfooter"),
    Manual("mkdocs-doc", "mkdocs/html/*/*.html", "[role=main]"),
    Manual("nodejs-doc", "nodejs/api/*.html", "#apicontent"),
    Manual("postfix-doc", "postfix/html/*.html", "body"),
    Manual("python-django-doc", "python-django-doc/html/[rth]*/**/*.html", "#yui-main"),
    Manual("python-flask-doc", "python-flask-doc/html/**/*.html", "div.body"),
    Manual("sqlite3-doc", "sqlite3/*.html", "body", "body > .nosearch"),
]
