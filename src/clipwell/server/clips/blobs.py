"""Bytes, stored by their content."""

import hashlib
import zlib

from clipwell.server.clips.models import Blob


def digest_of(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def packed(data: bytes) -> Blob:
    """Made before a transaction, so that no other writer waits for the compression."""
    return Blob(hashlib.sha256(data).hexdigest(), zlib.compress(data, 3))


def save(blobs: list[Blob]) -> None:
    """In one order, so that two transactions never wait for each other."""
    Blob.objects.bulk_create(sorted(blobs, key=lambda blob: blob.digest), ignore_conflicts=True, batch_size=20)


def read(digest: str) -> bytes:
    return zlib.decompress(Blob.objects.values_list("data", flat=True).get(pk=digest))
