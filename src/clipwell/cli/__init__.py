"""The command line: one file a command, which parses options, calls the pipeline and prints."""

from importlib import import_module
from typing import Any

import click

from clipwell.errors import ClipwellError
from clipwell.pipeline.messages import describe_error

# The module of each command, in the order in which --help lists them.
COMMAND_MODULES = {
    "clip": "clip",
    "extract": "extract",
    "track": "track",
    "watch": "watch",
    "learned": "learned",
    "forget": "learned",
    "rules": "rules",
    "evaluate": "evaluate",
    "mine": "mine",
    "mcp": "mcp",
    "serve": "serve",
    "worker": "serve",
    "demo": "demo",
    "user": "user",
    "extension": "extension",
    "backup": "operations",
    "restore": "operations",
    "status": "operations",
}


class LazyGroup(click.Group):
    """Imports a command's module only when the command is called."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMAND_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMAND_MODULES:
            return None
        module = import_module(f"clipwell.cli.{COMMAND_MODULES[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        """Run the command. A user's mistake becomes one line, with exit code 2 for a wrong call and 1 for the rest."""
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
            raise click.ClickException(describe_error(error)) from None


@click.group(
    cls=LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="clipwell", prog_name="clipwell", message="%(prog)s %(version)s")
def main() -> None:
    """Clip just the parts of a web page that you want.

    Results go to standard output, and all else to standard error. Data lives under CLIPWELL_HOME.
    """
