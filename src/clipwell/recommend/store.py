"""What one person taught, as files: a folder for each site, with a `.clip` for each page and a cache of its models."""

import hashlib
import io
import shutil
import zipfile
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from urllib.parse import quote, unquote

import numpy as np

from clipwell.files import write_atomically
from clipwell.page import Page, Selection
from clipwell.recommend import auto
from clipwell.recommend.consensus import Cluster, own_clusters
from clipwell.recommend.crowd import Crowd
from clipwell.recommend.examples import TrainingExample
from clipwell.recommend.recommendation import Recommendation
from clipwell.recommend.rules import RuleFolder
from clipwell.recommend.site_model import SiteModel
from clipwell.recommend.sites import site_of
from clipwell.recommend.teaching import teaches

OWNER = "owner"


class ClipStore:
    """Each clip is one file, written at once, so any number of processes can learn at the same time."""

    def __init__(self, home: Path) -> None:
        self._folder, self.rules = home / "learned", RuleFolder(home / "rules")
        self._crowds: dict[str, Crowd] = {}
        self._clusters: dict[str, list[Cluster]] = {}

    def add(self, selection: Selection) -> str | None:
        """Keep a selection in place of any earlier one of the very same page. Return its site, or None if it teaches nothing."""
        if not teaches(selection):
            return None
        page = selection.page
        site = site_of(page.address)
        for folder in (self._folder.parent, self._folder, self._site_folder(site)):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        name = hashlib.sha256(f"{page.address}\n{page.tree.source}".encode(errors="replace")).hexdigest()[:20]
        selection.save(self._site_folder(site) / f"{name}.clip")
        return site

    def recommend(self, page: Page, method: str = "auto") -> Recommendation:
        site = site_of(page.address) if self._folder.exists() else None
        if method == "auto":
            return auto.recommend(page, {"own": lambda: self._clusters_of(site) if site else []}, self.rules)
        return (self._crowd_of(site) if site else Crowd()).recommend(page, method, OWNER)

    def sites(self) -> list[str]:
        return sorted({unquote(path.parent.name) for path in self._folder.glob("*/*.clip")})

    def files(self, site: str) -> list[Path]:
        """Oldest first."""
        return sorted(self._site_folder(site).glob("*.clip"), key=lambda path: (path.stat().st_mtime_ns, path))

    def forget(self, site: str) -> None:
        shutil.rmtree(self._site_folder(site))

    def _crowd_of(self, site: str) -> Crowd:
        if site not in self._crowds:
            crowd = Crowd()
            for path in self.files(site):
                crowd.add(Selection.load(path), OWNER)
            self._crowds[site] = crowd
        return self._crowds[site]

    def _clusters_of(self, site: str) -> list[Cluster]:
        if site not in self._clusters:
            files = self.files(site)
            self._clusters[site] = _cached_clusters(files, self._site_folder(site) / "models.npz") if files else []
        return self._clusters[site]

    def _site_folder(self, site: str) -> Path:
        return self._folder / quote(site, safe="")


def _cached_clusters(clips: list[Path], cache_file: Path) -> list[Cluster]:
    """The cache holds as long as neither the clips nor the code that learns from them has changed."""
    sources = [*clips, *Path(__file__).parent.glob("*.*"), *Path(__file__).parents[1].glob("dom/*.py")]
    stamp = repr(sorted((path.name, path.stat().st_mtime_ns, path.stat().st_size) for path in sources))
    names = [each.name for each in fields(SiteModel)]
    with (
        suppress(OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile),
        cache_file.open("rb") as file,
        np.load(file) as saved,
    ):
        if saved["stamp"] == stamp:
            return [
                Cluster(SiteModel(*(saved[f"{name} {number}"] for name in names)), votes, count)
                for number, (votes, count) in enumerate(saved["counts"].tolist())
            ]
    clusters = own_clusters([TrainingExample.of(Selection.load(path)) for path in clips])
    arrays = {
        f"{name} {number}": getattr(cluster.model, name) for number, cluster in enumerate(clusters) for name in names
    }
    np.savez(
        data := io.BytesIO(), stamp=stamp, counts=[(cluster.votes, cluster.clips) for cluster in clusters], **arrays
    )
    with suppress(OSError):  # a folder that cannot be written only costs time
        write_atomically(cache_file, data.getvalue(), private=True)
    return clusters
