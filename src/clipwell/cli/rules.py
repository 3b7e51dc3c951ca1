"""clipwell rules"""

from pathlib import Path

import click

from clipwell.cli.messages import print_note
from clipwell.home import home
from clipwell.pipeline.messages import format_count
from clipwell.recommend.store import ClipStore


@click.group()
def rules() -> None:
    """Use FiveFilters site rules, as wallabag and Readeck do."""


@rules.command("import")
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def import_rules(folder: Path) -> None:
    """Copy the site rules in FOLDER.

    Only what selects or strips content is used. Your own clips rank above a rule, and a rule that no longer fits its
    site is passed over.
    """
    imported_count, skipped_count = ClipStore(home()).rules.import_from(folder)
    message = f"Imported {format_count(imported_count, 'rule')}."
    if skipped_count:
        message += f" Passed over {skipped_count} that neither select nor strip content."
    print_note(message)


@rules.command()
def clear() -> None:
    """Remove all imported rules."""
    removed_count = ClipStore(home()).rules.clear()
    print_note(f"Removed {format_count(removed_count, 'rule')}.")
