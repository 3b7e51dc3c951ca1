"""clipwell rules"""

from pathlib import Path

import click

from clipwell.cli.messages import count, say
from clipwell.home import home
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
    taken, useless = ClipStore(home()).rules.take_from(folder)
    say(
        f"Imported {count(taken, 'rule')}."
        + f" Passed over {useless} that neither select nor strip content." * bool(useless)
    )


@rules.command()
def clear() -> None:
    """Remove all imported rules."""
    say(f"Removed {count(ClipStore(home()).rules.clear(), 'rule')}.")
