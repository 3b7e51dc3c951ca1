"""Django's settings. docs/server.md lists the variables."""

import os
import zlib
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

import dj_database_url

from clipwell.errors import InputError
from clipwell.home import home


def _read_integer(name: str, default: int) -> int:
    value = os.environ.get(name, "").strip() or str(default)
    if not value.isdecimal():
        raise InputError(f"{name} must be a whole number, such as {default}")
    return int(value)


def _checksum_files(folder: Path) -> str:
    content = b"".join(path.read_bytes() for path in sorted(folder.rglob("*.*")))
    return f"{zlib.crc32(content):08x}"


FOLDER = home() / "server"
PACKAGE_FOLDER = Path(__file__).parent
PUBLIC_URL = os.environ.get("CLIPWELL_URL", "").rstrip("/")
IS_SECURE = PUBLIC_URL.startswith("https:")
DEMO: Any = None
"""The `DemoWeb` that serves the sample sites, if this is the demo."""

GIVEN_SECRET = os.environ.get("CLIPWELL_SECRET")
SECRET_KEY = ""  # until the database has given it
QUOTA_MB = _read_integer("CLIPWELL_QUOTA_MB", 10_000)
QUOTA_LIVE = _read_integer("CLIPWELL_QUOTA_LIVE", 10_000)
RATE = _read_integer("CLIPWELL_RATE", 10_000)  # requests a minute, for each account
PROXY = os.environ.get("CLIPWELL_PROXY") or "127.0.0.1"
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *filter(None, [urlsplit(PUBLIC_URL).hostname])]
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
