"""Releasing database connections, and explaining database failures."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import DatabaseError, InterfaceError, OperationalError, connection

from clipwell.errors import ClipwellError

DISK_FULL_MESSAGE = (
    "the server cannot write, since its disk is full or failing; nothing was changed, and nothing is lost"
)
UNAVAILABLE_MESSAGE = "the server cannot use its database just now; try again in a moment"


def release_connection() -> None:
    """Return the database connection to the pool before slow network I/O, since PostgreSQL has few."""
    if connection.vendor != "sqlite" and not connection.in_atomic_block:
        connection.close()


@contextmanager
def explain_errors() -> Iterator[None]:
    """Turn database errors into a ClipwellError, for commands.

    The pool would only say that it had timed out, so PostgreSQL is first tried without it.
    """
    driver = connection.Database  # type: ignore[attr-defined]
    try:
        if connection.vendor == "postgresql":
            driver.connect(**connection.get_connection_params()).close()
        yield
    except (DatabaseError, driver.Error) as error:
        raise ClipwellError(f"the database cannot be used: {error}") from None


def classify_outage(error: BaseException | None) -> tuple[int, str] | None:
    """Return an HTTP status and a message if the error is the machine's, or None if it is the program's."""
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return 507, DISK_FULL_MESSAGE
    if isinstance(error, OperationalError | InterfaceError):
        is_disk_error = "disk" in str(error) or "No space left" in str(error)
        return (507, DISK_FULL_MESSAGE) if is_disk_error else (503, UNAVAILABLE_MESSAGE)
    return None
