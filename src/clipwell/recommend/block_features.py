"""What the cold model is told about each block."""

from functools import lru_cache
from zlib import crc32

import numpy as np

from clipwell.dom.arrays import Floats, Numbers
from clipwell.dom.tags import BLOCKS, HEADINGS
from clipwell.dom.tokens import NAME_WORD, name_words
from clipwell.lazy import regex
from clipwell.neural import Matrix
from clipwell.recommend.main_content import SENTENCE
from clipwell.recommend.skeleton import Skeleton

# The kinds of letter that are counted, in many scripts.
STOP, COMMA, DIGIT, CAPITAL, CURRENCY, SPACE = range(1, 7)
KINDS = np.zeros(0x10000, np.uint8)
for kind, letters in enumerate(
    [".!?。！？؟।", ",;，、،", "0123456789", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "$€£¥₹₽", "\n\t"], 1
):
    KINDS[[ord(letter) for letter in letters]] = kind
# A run this short is a label, and its first word says what of.
LABEL = 40
WORD_OR_BREAK = regex(rf"{NAME_WORD.pattern}|\0")


def measures(skeleton: Skeleton, headline: int | None) -> Matrix:
    """A row of numbers of about -1 to 1 for each block."""
    outline, heads, sizes, below = skeleton.outline, skeleton.heads, skeleton.run_sizes, skeleton.below
    owners = outline.owners
    is_block = outline.is_a(BLOCKS)
    lines = outline.nearest(is_block)[owners]
    linked = outline.in_link[owners]
    line_sizes = np.bincount(lines, sizes * ~linked)[lines] if len(lines) else sizes
    prose = sizes * ~linked * (1 - 0.7 * outline.hidden[owners]) * np.minimum(line_sizes / SENTENCE, 1) ** 2
    first_seen = dict(zip(reversed(outline.runs), range(len(sizes) - 1, -1, -1), strict=True))
    firsts = np.fromiter(map(first_seen.__getitem__, outline.runs), np.intp, len(sizes))
    kinds = KINDS[skeleton.letters & 0xFFFF]

    def total(runs: Floats) -> Floats:
        return below(skeleton.by_block(runs))

    size, runs, prose_size = total(sizes) + 1, total(np.ones(len(sizes))) + 1, total(prose)
    prose_share, parents = prose_size / (prose_size[0] + 1), skeleton.parents
    before = np.concatenate([[0], np.cumsum(sizes)])
    prose_before = np.concatenate([[0], np.cumsum(prose)]) / (prose_size[0] + 1)
    first, end = outline.first_runs[heads], outline.end_runs[heads]
    start = outline.first_runs[headline] if headline else 0
    namings = skeleton.distinct_namings[1][skeleton.members.searchsorted(heads)]
    _, family, alike = np.unique(parents * len(skeleton.members) + namings, return_inverse=True, return_counts=True)
    paragraphs = np.bincount(parents[skeleton.block_of[lines]], prose, skeleton.size)
    gain = 1.5 * prose_size - 0.5 * size
    best = int(np.argmax(gain))
    blocks = np.arange(skeleton.size)

    logs = np.log1p(
        [
            *(skeleton.own_sizes, size, prose_size, size / runs * 4, runs, 3 * outline.images[heads]),
            skeleton.by_block(line_sizes) / np.maximum(skeleton.by_block(np.ones(len(sizes))), 1),
            *(4 * np.bincount(parents, minlength=skeleton.size), 4 * alike[family], 4 * outline.depths[heads]),
            *(abs(before[first] - before[start]), abs(first - start), np.full(skeleton.size, prose_size[0])),
            4 * below(skeleton.any_member(outline.is_a(HEADINGS))),
            4 * outline.below(outline.is_a({"input", "button", "select", "textarea"}))[heads],
            4 * outline.below(outline.is_a({"time"}))[heads],
        ]
    )
    shares = [
        *(total(sizes * linked) / size, prose_size / size, size / size[0], prose_share, np.sqrt(prose_share)),
        *(size / size[parents], prose_size / (prose_size[parents] + 1), gain / (abs(gain[best]) + size[0] / 10 + 1)),
        *(before[first] / size[0], before[end] / size[0], prose_before[first], 1 - prose_before[end]),
        *(prose_before[first] - prose_before[start], np.sign(first - start), paragraphs / (paragraphs.max() + 1)),
        total(sizes * (firsts < np.arange(len(sizes)))) / size,
        total(sizes * (np.bincount(firsts)[firsts] > 1)) / size,
        total(sizes * outline.in_link[owners] * (outline.above(outline.matching('a[href^="#"]'))[owners] > 0)) / size,
        *(
            np.tanh(scale * total(skeleton.by_run(kinds == kind)) / size)
            for kind, scale in enumerate((40, 40, 4, 4, 20, 10), 1)
        ),
        *(outline.hidden[heads], outline.in_link[heads], skeleton.any_member(is_block), skeleton.is_image),
        outline.above(outline.matching("[aria-hidden=true]"))[heads] > 0,
        *((blocks >= best) & (blocks < skeleton.ends[best]), (blocks <= best) & (skeleton.ends > best)),
        (first <= start) & (end > start) & (headline is not None),
        np.full(skeleton.size, headline is not None),
    ]
    return np.vstack([logs / 4 - 1, np.clip(shares, -1, 1)]).T.astype(np.float32, order="C")


def tokens(skeleton: Skeleton) -> tuple[Numbers, Numbers]:
    """Blocks, and the hashes of their tags, of the words in their names and of their labels' first words."""
    outline = skeleton.outline
    blocks, named = skeleton.spread(*_naming_tokens(skeleton.distinct_namings[0]))
    short = np.flatnonzero(outline.run_lengths <= LABEL)
    said = [
        crc32(outline.runs[run].partition(" ")[0][:8].lower().encode(errors="replace"), 2) for run in short.tolist()
    ]
    typed = [
        (
            skeleton.block_of[node],
            crc32((outline.tree.elements[node].attr("itemtype") or "").rpartition("/")[2].encode(errors="replace"), 3),
        )
        for node in outline.tree.query("[itemtype]")
        if outline.characters[node]
    ]
    pairs = np.array(typed, np.intp).reshape(-1, 2)
    return (
        np.concatenate([blocks, skeleton.block_of[outline.owners[short]], pairs[:, 0]]),
        np.concatenate([named, np.array(said, np.intp), pairs[:, 1]]),
    )


def _naming_tokens(namings: list[str]) -> tuple[Numbers, Numbers]:
    """How many distinct tokens each naming has, and those tokens. One pass over all is much quicker than one for each."""
    tags, _, names = zip(*(naming.partition(" ") for naming in namings), strict=True)
    hashes = np.array([*map(_word_hash, WORD_OR_BREAK.findall("\0".join(names)))], np.int64)
    words = (np.cumsum(hashes < 0) << 32 | hashes)[hashes >= 0]
    of_tags = np.arange(len(tags)) << 32 | np.array([crc32(tag.encode(errors="replace"), 1) for tag in tags])
    pairs = np.sort(np.concatenate([words, of_tags]))
    pairs = pairs[np.diff(pairs, prepend=-1) > 0]
    return np.bincount(pairs >> 32), pairs & 0xFFFFFFFF


@lru_cache(maxsize=1 << 14)
def _word_hash(word: str) -> int:
    return crc32(name_words(word)[0].encode()) if word != "\0" else -1
