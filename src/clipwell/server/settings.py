"""Django's settings. docs/server.md lists the variables."""

import os
import re
import zlib
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

import dj_database_url

from clipwell.errors import InputError
from clipwell.home import home

DEFAULT_PORTS = {"http": 80, "https": 443}


def _read_integer(name: str, default: int) -> int:
    value = os.environ.get(name, "").strip() or str(default)
    if not value.isdecimal():
        raise InputError(f"{name} must be a whole number, such as {default}")
    return int(value)


def _read_public_url() -> str:
    """Return CLIPWELL_URL as a browser writes an origin: in lower case, with no default port and no last slash."""
    url = os.environ.get("CLIPWELL_URL", "").strip()
    if not url:
        return ""
    malformed = InputError("CLIPWELL_URL should look like https://clips.example.org, with http:// or https://")
    try:
        parts = urlsplit(url)
        host = (parts.hostname or "").encode("idna").decode()
        port = parts.port
    except ValueError:
        raise malformed from None
    if parts.scheme not in DEFAULT_PORTS or not re.fullmatch(r"[a-z0-9.:-]+", host) or "@" in parts.netloc:
        raise malformed
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise InputError(
            "CLIPWELL_URL cannot have a path; give clipwell a name or a port of its own, as in https://clips.example.org"
        )
    origin = f"{parts.scheme}://[{host}]" if ":" in host else f"{parts.scheme}://{host}"
    return origin if port in (None, DEFAULT_PORTS[parts.scheme]) else f"{origin}:{port}"


def _check_password_escaping(name: str, url: str) -> None:
    """Raise InputError if a service's URL is malformed, as it is when a sign in its password ends the host early.

    A part of the password would then be taken for the host or the database, and be shown in the driver's errors.
    """
    malformed = InputError(
        f"{name} cannot be read; check its port, and in its password write"
        " # as %23, / as %2F, ? as %3F, @ as %40, [ as %5B and ] as %5D"
    )
    try:
        parts = urlsplit(url)
        _ = parts.port  # reading it checks it
    except ValueError:
        raise malformed from None
    is_cut_at_question_mark = parts.netloc and not parts.path and "@" in parts.query
    if "#" in url or "@" in parts.path or is_cut_at_question_mark:
        raise malformed


def _checksum_files(folder: Path) -> str:
    content = b"".join(path.read_bytes() for path in sorted(folder.rglob("*.*")))
    return f"{zlib.crc32(content):08x}"


FOLDER = home() / "server"
PACKAGE_FOLDER = Path(__file__).parent
PUBLIC_URL = _read_public_url()
IS_SECURE = PUBLIC_URL.startswith("https:")
DEMO: Any = None
"""The `DemoWeb` that serves the sample sites, if this is the demo."""

GIVEN_SECRET = os.environ.get("CLIPWELL_SECRET")
SECRET_KEY = ""  # until the database has given it
QUOTA_MB = _read_integer("CLIPWELL_QUOTA_MB", 10_000)
QUOTA_LIVE = _read_integer("CLIPWELL_QUOTA_LIVE", 10_000)
RATE = _read_integer("CLIPWELL_RATE", 10_000)  # requests a minute, for each account
PROXY = os.environ.get("CLIPWELL_PROXY") or "127.0.0.1"
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if public_host := urlsplit(PUBLIC_URL).hostname:
    ALLOWED_HOSTS.append(f"[{public_host}]" if ":" in public_host else public_host)
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = IS_SECURE
# Cookies are shared between the ports of a host, so ours have names of their own.
SESSION_COOKIE_NAME = "clipwell_session"
CSRF_COOKIE_NAME = "clipwell_csrf"
SESSION_COOKIE_AGE = 90 * 86400
CSRF_FAILURE_VIEW = "clipwell.server.errors.stale_form"

DATABASE_URL = (
    os.environ.get("CLIPWELL_DATABASE_URL") or f"sqlite:///{quote(str(FOLDER.absolute() / 'clipwell.sqlite3'))}"
)
if not DATABASE_URL.startswith(("sqlite://", "postgres://", "postgresql://")):
    raise InputError("CLIPWELL_DATABASE_URL should look like postgres://name:password@host/clipwell")
if not DATABASE_URL.startswith("sqlite://"):
    _check_password_escaping("CLIPWELL_DATABASE_URL", DATABASE_URL)
DATABASES = {"default": dj_database_url.parse(DATABASE_URL, conn_health_checks=True)}
if "sqlite" in DATABASES["default"]["ENGINE"]:
    DATABASES["default"]["CONN_MAX_AGE"] = None
    # A deferred transaction that turns to writing fails at once if another is writing, whatever the timeout.
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        # Each thread has a connection, with a cache of its own that stored pages would only flush.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA journal_size_limit=50000000; PRAGMA cache_size=-400",
    }
elif not find_spec("psycopg_pool"):
    raise InputError("PostgreSQL needs a driver; in clipwell's folder, run: pip install '.[server,postgres]'")
else:
    # A process has more threads than PostgreSQL usually has connections. Most of them wait for other sites.
    pool = {"min_size": 1, "max_size": 12, "timeout": 10, "reconnect_timeout": 3}
    DATABASES["default"]["OPTIONS"] = {"connect_timeout": 10, "pool": pool} | DATABASES["default"].get("OPTIONS", {})

# The cache holds only the counts of requests. Without Redis, each process counts by itself.
CACHES: dict[str, Any] = {
    "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 100_000}}
}
if REDIS_URL := os.environ.get("CLIPWELL_REDIS_URL"):
    if not REDIS_URL.startswith(("redis://", "rediss://", "unix://")):
        raise InputError("CLIPWELL_REDIS_URL should look like redis://host:6379/0")
    if not REDIS_URL.startswith("unix://"):
        _check_password_escaping("CLIPWELL_REDIS_URL", REDIS_URL)
    CACHES["default"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": "clipwell",
        "OPTIONS": {"socket_timeout": 0.5, "socket_connect_timeout": 0.5},
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "clipwell.server.accounts",
    "clipwell.server.clips",
    "clipwell.server.live",
    "clipwell.server.boards",
    "clipwell.server.transfer",
    "clipwell.server.operating",
]
MIDDLEWARE = [
    "clipwell.server.csp.security_headers_middleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "clipwell.server.views.auth.LoginRequired",
    "clipwell.server.errors.ErrorMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [PACKAGE_FOLDER / "templates"],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
ROOT_URLCONF = "clipwell.server.urls"
STATIC_ROOT = PACKAGE_FOLDER / "static"
# The URL changes whenever a file does, so browsers need never ask for one again.
STATIC_URL = f"/static/{_checksum_files(STATIC_ROOT)}/"
WHITENOISE_MAX_AGE = 365 * 86400
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
TIME_ZONE = "UTC"
USE_I18N = False

AUTH_USER_MODEL = "accounts.Account"
LOGIN_URL = "login"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"} for name in ("MinimumLength", "CommonPassword")
]
# A request may hold the largest page with its assets. An archive comes as a file, which may be larger.
DATA_UPLOAD_MAX_MEMORY_SIZE = 200_000_000
MAX_UPLOAD = 4_000_000_000
DATA_UPLOAD_MAX_NUMBER_FILES = 1000

# Refused requests are not logged, since their addresses may hold an invitation.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "clipwell.server.operating.logs.Formatter",
            "format": "%(asctime)s %(levelname)s %(message)s",
        }
    },
    "handlers": {"errors": {"class": "logging.StreamHandler", "formatter": "plain", "level": "ERROR"}},
    "loggers": {"django.security": {"propagate": False, "handlers": ["errors"], "level": "CRITICAL"}},
    "root": {"handlers": ["errors"]},
}
