"""What one person taught, as files: a folder for each site, with a `.clip` for each page and a cache of its models."""

import hashlib
import io
import shutil
import zipfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from urllib.parse import quote, unquote

import numpy as np

from clipwell.dom.sites import site_of
from clipwell.files import write_atomically
from clipwell.page import Page, Selection
from clipwell.recommend import auto
from clipwell.recommend.consensus import Cluster
from clipwell.recommend.crowd import Crowd
from clipwell.recommend.examples import TrainingExample
from clipwell.recommend.own_clips import fit_own_clusters
from clipwell.recommend.recommendation import Recommendation
from clipwell.recommend.rules import RuleFolder
from clipwell.recommend.site_model import SiteModel
from clipwell.recommend.teaching import teaches
from clipwell.recommend.template import SiteTemplate

# The user that all of a store's clips are added to a crowd as.
OWNER = "owner"
CACHE_FILE_NAME = "models.npz"


class ClipStore:
    """The clips and site rules in one person's data folder.

    Each clip is one file, written at once, so any number of processes can learn at the same time.
    """

    def __init__(self, home: Path) -> None:
        self.rules = RuleFolder(home / "rules")
        self._folder = home / "learned"
        self._crowds: dict[str, Crowd] = {}
        self._clusters: dict[str, list[Cluster]] = {}

    def add(self, selection: Selection) -> str | None:
        """Store a selection in place of any earlier one of the very same page.

        Return its site, or None if it teaches nothing.
        """
        if not teaches(selection):
            return None
        page = selection.page
        site = site_of(page.address)
        # They are made one by one, since `mode` does not apply to parents.
        for folder in (self._folder.parent, self._folder, self._site_folder(site)):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        page_digest = hashlib.sha256(f"{page.address}\n{page.tree.source}".encode(errors="replace")).hexdigest()[:20]
        selection.save(self._site_folder(site) / f"{page_digest}.clip")
        return site

    def recommend(
        self, page: Page, method: str = "auto", load_template: Callable[[], SiteTemplate] = SiteTemplate
    ) -> Recommendation:
        # Finding the site loads the public suffix list, which a store without clips can do without.
        site = site_of(page.address) if self._folder.exists() else None
        if method == "auto":
            sources: auto.Sources = {"own": lambda: self._clusters_of(site) if site else []}
            return auto.recommend(page, sources, self.rules, load_template)
        crowd = self._crowd_of(site) if site else Crowd()
        return crowd.recommend(page, method, OWNER)

    def sites(self) -> list[str]:
        return sorted({unquote(path.parent.name) for path in self._folder.glob("*/*.clip")})

    def files(self, site: str) -> list[Path]:
        """Return a site's clip files, oldest first."""
        return sorted(self._site_folder(site).glob("*.clip"), key=lambda path: (path.stat().st_mtime_ns, path))

    def taught_files(self) -> dict[str, Path]:
        """Return all its clips and rules, by their paths in the data folder."""
        home = self._folder.parent
        paths = [*(path for site in self.sites() for path in self.files(site)), *sorted((home / "rules").glob("*"))]
        return {path.relative_to(home).as_posix(): path for path in paths}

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
            cache_file = self._site_folder(site) / CACHE_FILE_NAME
            self._clusters[site] = _load_or_fit_clusters(files, cache_file) if files else []
        return self._clusters[site]

    def _site_folder(self, site: str) -> Path:
        return self._folder / quote(site, safe="")


def _load_or_fit_clusters(clip_files: list[Path], cache_file: Path) -> list[Cluster]:
    stamp = _make_cache_stamp(clip_files)
    clusters = _read_cache(cache_file, stamp)
    if clusters is None:
        clusters = fit_own_clusters([TrainingExample.of(Selection.load(path)) for path in clip_files])
        _write_cache(cache_file, stamp, clusters)
    return clusters


def _make_cache_stamp(clip_files: list[Path]) -> str:
    """Return a text that stays the same as long as neither the clips nor the code that learns from them has changed."""
    package = Path(__file__).parent
    sources = [*clip_files, *package.glob("*.*"), *package.parent.glob("dom/*.py")]
    return repr(sorted((path.name, path.stat().st_mtime_ns, path.stat().st_size) for path in sources))


def _read_cache(cache_file: Path, stamp: str) -> list[Cluster] | None:
    """Return the cached clusters, or None if the cache is missing, damaged or has another stamp."""
    try:
        with cache_file.open("rb") as file, np.load(file) as arrays:
            if arrays["stamp"] != stamp:
                return None
            clusters = []
            for index, (votes, clip_count) in enumerate(arrays["counts"].tolist()):
                model = SiteModel(*(arrays[f"{field.name} {index}"] for field in fields(SiteModel)))
                clusters.append(Cluster(model, votes, clip_count))
            return clusters
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
        return None


def _write_cache(cache_file: Path, stamp: str, clusters: list[Cluster]) -> None:
    counts = [(cluster.votes, cluster.clip_count) for cluster in clusters]
    model_arrays = {
        f"{field.name} {index}": getattr(cluster.model, field.name)
        for index, cluster in enumerate(clusters)
        for field in fields(SiteModel)
    }
    buffer = io.BytesIO()
    np.savez(buffer, stamp=stamp, counts=counts, **model_arrays)
    with suppress(OSError):  # a folder that cannot be written only costs time
        write_atomically(cache_file, buffer.getvalue(), private=True)
