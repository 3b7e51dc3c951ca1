"""The clips that one person taught, as files: a folder for each site, and a `.clip` for each page."""

import hashlib
import shutil
from pathlib import Path
from urllib.parse import quote, unquote

from clipwell.page import Page, Selection
from clipwell.recommend.crowd import Crowd
from clipwell.recommend.recommendation import Recommendation
from clipwell.recommend.sites import site_of

OWNER = "owner"


class ClipStore:
    """Each clip is one file, written at once, so any number of processes can learn at the same time."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._crowds: dict[str, Crowd] = {}

    def add(self, selection: Selection) -> str:
        """Keep the selection in place of any earlier one of the very same page, and return its site."""
        page = selection.page
        site = site_of(page.address)
        for folder in (self._folder.parent, self._folder, self._site_folder(site)):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        name = hashlib.sha256(f"{page.address}\n{page.tree.source}".encode(errors="replace")).hexdigest()[:20]
        selection.save(self._site_folder(site) / f"{name}.clip")
        return site

    def recommend(self, page: Page, method: str = "auto") -> Recommendation:
        site = site_of(page.address) if self._folder.exists() else ""
        if site not in self._crowds:
            crowd = Crowd()
            for path in self.files(site):
                crowd.add(Selection.load(path), OWNER)
            self._crowds[site] = crowd
        return self._crowds[site].recommend(page, method, OWNER)

    def sites(self) -> list[str]:
        return sorted({unquote(path.parent.name) for path in self._folder.glob("*/*.clip")})

    def files(self, site: str) -> list[Path]:
        """Oldest first."""
        return sorted(self._site_folder(site).glob("*.clip"), key=lambda path: (path.stat().st_mtime_ns, path))

    def forget(self, site: str) -> None:
        shutil.rmtree(self._site_folder(site))

    def _site_folder(self, site: str) -> Path:
        return self._folder / quote(site, safe="")
