"""Where data is kept."""

import os
from pathlib import Path


def home() -> Path:
    """Return the data folder: the one that CLIPWELL_HOME names, or else the platform's usual one."""
    if folder := os.environ.get("CLIPWELL_HOME"):
        return Path(folder).expanduser()
    from platformdirs import user_data_path  # noqa: PLC0415 - slow to import

    return user_data_path("clipwell", appauthor=False)
