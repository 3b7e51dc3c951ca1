"""Using the database well, and saying why it cannot be used."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import DatabaseError, InterfaceError, OperationalError, connection

from clipwell.errors import ClipwellError

FULL = "the server cannot write, since its disk is full or failing; nothing was changed, and nothing is lost"
AWAY = "the server cannot use its database just now; try again in a moment"


def release_connection() -> None:
    """Before waiting for another site, since PostgreSQL's connections are few."""
    if connection.vendor != "sqlite" and not connection.in_atomic_block:
        connection.close()


@contextmanager
def explained() -> Iterator[None]:
    """For commands. The pool would only say that it had waited, so PostgreSQL is first tried without it."""
    driver = connection.Database  # type: ignore[attr-defined]
    try:
        if connection.vendor == "postgresql":
            driver.connect(**connection.get_connection_params()).close()
        yield
    except (DatabaseError, driver.Error) as error:
        raise ClipwellError(f"the database cannot be used: {error}") from None


def classify_outage(error: BaseException | None) -> tuple[int, str] | None:
    """The HTTP status and the cause, if the error is the machine's and not the program's."""
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return 507, FULL
    if isinstance(error, OperationalError | InterfaceError):
        return (507, FULL) if any(word in str(error) for word in ("disk", "No space left")) else (503, AWAY)
    return None
