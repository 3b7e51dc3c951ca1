"""The command line: one file a command."""

from importlib import import_module
from typing import Any

import click

from clipwell.cli.messages import describe
from clipwell.errors import ClipwellError

# Each command, and the module that it is loaded from when it is called.
COMMANDS = {
    **{name: name for name in ("clip", "track", "watch", "learned")},
    "forget": "learned",
    **{name: name for name in ("rules", "evaluate", "mine", "serve")},
    "worker": "serve",
    **{name: name for name in ("demo", "user", "extension")},
    **dict.fromkeys(("backup", "restore", "status"), "operating"),
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(f"clipwell.cli.{COMMANDS[cmd_name]}"), cmd_name) if cmd_name in COMMANDS else None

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
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="clipwell", prog_name="clipwell", message="%(prog)s %(version)s")
def main() -> None:
    """Clip just the parts of a web page that you want.

    Results go to standard output, and all else to standard error. Data lives under CLIPWELL_HOME.
    """
