"""Encrypting credentials. The key is kept outside the database, so neither that nor a backup gives one away."""

import base64
import hashlib
import json
import os
import secrets
import zlib
from functools import lru_cache
from pathlib import Path
from typing import Any

from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings
from filelock import FileLock

from clipwell.errors import ClipwellError

KEY_FILE = "credentials.key"


class WrongKeyError(ClipwellError):
    """Something was encrypted with another key than this server has, as after a restore without that."""


def encrypt(value: Any) -> str:
    """Return JSON data as text that only this server's key opens."""
    return _cipher().encrypt(zlib.compress(json.dumps(value).encode(), 3)).decode()


def decrypt(token: str) -> Any:
    try:
        return json.loads(zlib.decompress(_cipher().decrypt(token)))
    except InvalidToken:
        raise WrongKeyError("this server does not have the key that it was stored with") from None


def _cipher() -> Fernet:
    key = os.environ.get("CLIPWELL_CREDENTIALS_KEY", "").strip() or _read_key(settings.FOLDER / KEY_FILE)
    return Fernet(base64.urlsafe_b64encode(hashlib.sha256(key.encode()).digest()))


@lru_cache(maxsize=1)
def _read_key(path: Path) -> str:
    """Return the key in a file, which is made at its first use."""
    with FileLock(path.with_suffix(".lock"), mode=0o600):
        if not (path.exists() and path.stat().st_size):
            path.touch(mode=0o600)
            with path.open("w", encoding="utf-8") as file:
                print(secrets.token_urlsafe(32), file=file, flush=True)
                os.fsync(file.fileno())
        return path.read_text(encoding="utf-8-sig").strip()
