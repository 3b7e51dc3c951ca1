"""The tokens that the cold model reads of each block, as hashes. The model has a learned vector for each common one."""

from functools import lru_cache
from zlib import crc32

import numpy as np

from clipwell.dom.tokens import NAME_WORD, name_words
from clipwell.lazy import cached_per_object, regex
from clipwell.recommend.skeleton import BlockHashes, Skeleton

# Each kind of token is hashed with a seed of its own, so that the tag `nav` and the class `nav` are two tokens.
NAME_WORD_SEED = 0
TAG_SEED = 1
LABEL_SEED = 2
ITEM_TYPE_SEED = 3
# A run this short is a label, such as "Share this" or "Ingredients", and its first word says what of.
MAX_LABEL_LENGTH = 40
# A label's first word is cut to this length, so that its ending does not matter.
STEM_LENGTH = 8

SEPARATOR = "\0"
SEPARATOR_HASH = -1
NAME_WORD_OR_SEPARATOR = regex(rf"{NAME_WORD.pattern}|\0")


@cached_per_object
def compute_tokens(skeleton: Skeleton) -> BlockHashes:
    """Hash the blocks' tags, the words in their names, their labels' first words and their schema.org types."""
    kinds = [_hash_signatures(skeleton), _hash_labels(skeleton), _hash_item_types(skeleton)]
    return BlockHashes(
        np.concatenate([tokens.blocks for tokens in kinds]), np.concatenate([tokens.hashes for tokens in kinds])
    )


def _hash_signatures(skeleton: Skeleton) -> BlockHashes:
    """Hash each signature's tag and the distinct words in its names."""
    tags, _, names = zip(*(signature.partition(" ") for signature in skeleton.signatures.distinct), strict=True)
    tag_hashes = np.array([crc32(tag.encode(errors="replace"), TAG_SEED) for tag in tags])

    # One search through all the names is much quicker than one for each signature.
    words = NAME_WORD_OR_SEPARATOR.findall(SEPARATOR.join(names))
    word_hashes = np.array([*map(_hash_name_word, words)], np.int64)
    is_separator = word_hashes == SEPARATOR_HASH
    word_signatures = np.cumsum(is_separator)

    # A pair has a signature's index in its upper 32 bits and a hash in the lower, so sorting groups them by signature.
    word_pairs = (word_signatures << 32 | word_hashes)[~is_separator]
    tag_pairs = np.arange(len(tags)) << 32 | tag_hashes
    pairs = np.sort(np.concatenate([word_pairs, tag_pairs]))
    distinct_pairs = pairs[np.diff(pairs, prepend=-1) > 0]
    return skeleton.assign_signature_hashes(np.bincount(distinct_pairs >> 32), distinct_pairs & 0xFFFFFFFF)


@lru_cache(maxsize=1 << 14)
def _hash_name_word(word: str) -> int:
    if word == SEPARATOR:
        return SEPARATOR_HASH
    return crc32(name_words(word)[0].encode(), NAME_WORD_SEED)


def _hash_labels(skeleton: Skeleton) -> BlockHashes:
    outline = skeleton.outline
    labels = np.flatnonzero(outline.run_lengths <= MAX_LABEL_LENGTH)
    stems = [outline.runs[run].partition(" ")[0][:STEM_LENGTH].lower() for run in labels.tolist()]
    hashes = [crc32(stem.encode(errors="replace"), LABEL_SEED) for stem in stems]
    return BlockHashes(skeleton.block_of[outline.owners[labels]], np.array(hashes, np.intp))


def _hash_item_types(skeleton: Skeleton) -> BlockHashes:
    """Hash the "Recipe" of `itemtype="https://schema.org/Recipe"`, on the elements that have text."""
    tree = skeleton.tree
    nodes = [node for node in tree.query("[itemtype]") if skeleton.outline.characters[node]]
    item_types = [(tree.elements[node].attr("itemtype") or "").rpartition("/")[2] for node in nodes]
    hashes = [crc32(item_type.encode(errors="replace"), ITEM_TYPE_SEED) for item_type in item_types]
    return BlockHashes(skeleton.block_of[np.array(nodes, np.intp)], np.array(hashes, np.intp))
