"""Bytes, stored by their content."""

import hashlib
import zlib

from django.db import connection

from clipwell.server.clips.models import Blob


def digest_of(*parts: object) -> str:
    """Return the SHA-256 of some values' repr, in hex."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def compress(data: bytes) -> Blob:
    """Return an unsaved blob. Call this before a transaction, so that no other writer waits for the compression."""
    return Blob(hashlib.sha256(data).hexdigest(), zlib.compress(data, 3))


def lock(digests: list[str]) -> None:
    """Lock blobs until the transaction ends, so that none is deleted just as it is used again."""
    if connection.features.has_select_for_update:  # in SQLite, a transaction has the whole database
        list(Blob.objects.select_for_update().filter(pk__in=digests).order_by("pk").values_list("pk"))


def save(blobs: list[Blob]) -> None:
    """Insert the blobs that are new. They go in digest order, so that two transactions cannot deadlock."""
    lock([blob.digest for blob in blobs])
    Blob.objects.bulk_create(sorted(blobs, key=lambda blob: blob.digest), ignore_conflicts=True, batch_size=20)


def read(digest: str) -> bytes:
    return zlib.decompress(Blob.objects.values_list("data", flat=True).get(pk=digest))
