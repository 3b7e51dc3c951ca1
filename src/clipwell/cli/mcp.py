"""clipwell mcp"""

from importlib.util import find_spec
from pathlib import Path

import click

from clipwell.errors import ClipwellError


@click.command()
@click.argument("clip_files", metavar="[FILE.clip]...", nargs=-1, type=click.Path(path_type=Path))
def mcp(clip_files: tuple[Path, ...]) -> None:
    """Let an agent clip pages, extract rows and ask what changed.

    This is a Model Context Protocol server on standard input and output, which the agent's program starts. The agent
    can use what you have taught and the clip files that you name here. It can read no other file, and reach no
    private host that is not in CLIPWELL_ALLOW_PRIVATE.
    """
    if find_spec("mcp") is None:
        raise ClipwellError("the MCP server is not installed; in clipwell's folder, run: pip install '.[mcp]'")
    from clipwell.agent.server import serve  # noqa: PLC0415 - it needs the extra

    serve(clip_files)
