"""One site's clips, within bounds, and the models fitted to them."""

import hashlib
from collections import Counter, defaultdict
from dataclasses import dataclass

from clipwell.errors import InputError
from clipwell.page import Selection
from clipwell.recommend.cic import MiningSettings
from clipwell.recommend.consensus import Ballot, Cluster, fit_crowd_clusters
from clipwell.recommend.examples import TrainingExample
from clipwell.recommend.own_clips import fit_own_clusters, reconcile_examples
from clipwell.recommend.paths import DomPath, LabelIndex

# Past this many clips, whoever has the most loses their oldest. Everybody keeps one.
MAX_CLIPS = 500
# The consensus is that of the latest voters, and of each one's latest clips.
MAX_VOTERS = 60
MAX_BALLOTS_PER_VOTER = 4
# How many users' own clusters are cached.
MAX_CACHED_USERS = 32


@dataclass(frozen=True, eq=False)
class LearnedClip:
    """What is kept of one user's selection: an example for the default method, and paths for the 2012 paper's."""

    user: str | None
    digest: bytes
    example: TrainingExample
    paths: list[DomPath]

    @classmethod
    def of(cls, selection: Selection, user: str | None) -> "LearnedClip":
        paths = LabelIndex(selection.page.tree).make_paths(selection.marks)
        return cls(user, _compute_digest(selection, user), TrainingExample.of(selection), paths)


class History:
    """The clips of one site. Its clusters are fitted when they are asked for, and cached until their clips change."""

    def __init__(self, settings: MiningSettings) -> None:
        self._settings = settings
        self._clips_by_digest: dict[bytes, LearnedClip] = {}
        self._times_added = Counter[bytes]()
        self._clip_counts_by_user = Counter[str | None]()
        self._crowd_cache: list[Cluster] | None = None
        self._own_cache: dict[str, list[Cluster]] = {}

    @property
    def clips(self) -> list[LearnedClip]:
        """All clips, oldest first. A user's repeats of one clip count as one, at the time of the last."""
        return list(self._clips_by_digest.values())

    def clips_by(self, user: str | None) -> list[LearnedClip]:
        """Return one user's clips, oldest first."""
        return [clip for clip in self._clips_by_digest.values() if clip.user == user]

    def add(self, clip: LearnedClip) -> None:
        self._discard(clip.digest)  # so that a repeat moves to the end
        self._times_added[clip.digest] += 1
        self._clips_by_digest[clip.digest] = clip
        self._clip_counts_by_user[clip.user] += 1
        self._invalidate_caches(clip.user)
        if len(self._clips_by_digest) > MAX_CLIPS:
            self._evict_one_clip()

    def remove(self, selection: Selection, user: str | None) -> None:
        """Take back one `add`. A clip that was added several times stays until each is taken back."""
        digest = _compute_digest(selection, user)
        if digest not in self._times_added:
            raise InputError("the crowd has no such selection by that user")
        self._times_added[digest] -= 1
        if not self._times_added[digest]:
            del self._times_added[digest]
            self._discard(digest)

    def own_clusters(self, user: str | None) -> list[Cluster]:
        if user is None or not self._clip_counts_by_user[user]:
            return []
        if user not in self._own_cache:
            if len(self._own_cache) >= MAX_CACHED_USERS:
                longest_cached = next(iter(self._own_cache))
                del self._own_cache[longest_cached]
            self._own_cache[user] = fit_own_clusters([clip.example for clip in self.clips_by(user)])
        return self._own_cache[user]

    def crowd_clusters(self) -> list[Cluster]:
        if self._crowd_cache is None:
            self._crowd_cache = fit_crowd_clusters(self._collect_ballots(), self._settings)
        return self._crowd_cache

    def _collect_ballots(self) -> list[Ballot]:
        """Return the latest voters' latest clips, latest voter first. A clip without a user is a voter of its own."""
        examples_by_voter: dict[bytes | str, list[TrainingExample]] = defaultdict(list)
        for clip in reversed(self.clips):
            voter = clip.digest if clip.user is None else clip.user
            examples_by_voter[voter].append(clip.example)

        ballots: list[Ballot] = []
        for voter, examples in list(examples_by_voter.items())[:MAX_VOTERS]:
            # More are read than are used, since some turn out to be small picks or to be overruled.
            latest = examples[: 2 * MAX_BALLOTS_PER_VOTER]
            own = reconcile_examples(list(reversed(latest)))
            ballots += [Ballot(voter, example) for example in own.main[:MAX_BALLOTS_PER_VOTER] + own.small_picks[:1]]
        return ballots

    def _evict_one_clip(self) -> None:
        [(busiest_user, clip_count)] = self._clip_counts_by_user.most_common(1)
        if clip_count > 1:
            oldest = next(clip for clip in self._clips_by_digest.values() if clip.user == busiest_user)
            self._discard(oldest.digest)

    def _discard(self, digest: bytes) -> None:
        if clip := self._clips_by_digest.pop(digest, None):
            self._clip_counts_by_user[clip.user] -= 1
            self._invalidate_caches(clip.user)

    def _invalidate_caches(self, user: str | None) -> None:
        self._crowd_cache = None
        self._own_cache.pop(user or "", None)


def _compute_digest(selection: Selection, user: str | None) -> bytes:
    """Return a digest that is the same only for the same user's same marks on the same page."""
    page = selection.page
    marks = selection.marks
    identity = repr((user, page.address, sorted(marks.keep), sorted(marks.drop))) + page.tree.source
    return hashlib.sha256(identity.encode(errors="replace")).digest()[:16]
