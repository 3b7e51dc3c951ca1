"""The command line: one file a command."""

from typing import Any

import click

from clipwell.cli.clip import clip
from clipwell.cli.evaluate import evaluate
from clipwell.cli.learned import forget, learned
from clipwell.cli.messages import describe
from clipwell.cli.mine import mine
from clipwell.cli.rules import rules
from clipwell.cli.track import track
from clipwell.errors import ClipwellError


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """Turns what a user can get wrong into one line, with exit code 2 for a wrong call and 1 for the rest."""
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly
        except click.exceptions.NoArgsIsHelpError:
            raise
        except click.UsageError as error:
            hint = f" Try '{error.ctx.command_path} --help'." if error.ctx else ""
            raise click.UsageError(f"{error.format_message().rstrip('.')}.{hint}") from None
        except (ClipwellError, OSError) as error:
            raise click.ClickException(describe(error)) from None


@click.group(
    cls=Commands,
    commands=[clip, track, learned, forget, rules, evaluate, mine],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="clipwell", prog_name="clipwell", message="%(prog)s %(version)s")
def main() -> None:
    """Clip just the parts of a web page that you want.

    Results go to standard output, and all else to standard error. Data lives under CLIPWELL_HOME.
    """
