"""Making exports, and running their import to its end."""

import io
import json
import zipfile

from support.services import until


def zip_of(files):
    """Return a zip of texts and bytes by name. Any other value is written as JSON."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content if isinstance(content, str | bytes) else json.dumps(content))
    return data.getvalue()


def finish_imports():
    # Django is set up only once the server's tests have begun.
    from clipwell.server.live.models import Host  # noqa: PLC0415
    from clipwell.server.transfer import bookmarks  # noqa: PLC0415

    def is_finished():
        bookmarks.start_due()
        return not bookmarks.pending_bookmarks() and not Host.objects.exclude(holder="")

    until(is_finished)


def run_import(person, data):
    """Import a file through the API, and return its entries with their outcomes."""
    batch = person.call("POST", "/imports", files={"file": data}).json()["id"]
    finish_imports()
    return person.call("GET", f"/imports/{batch}").json()
