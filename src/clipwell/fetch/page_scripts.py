"""The JavaScript that runs in a page, from the folder `scripts`."""

from functools import cache
from pathlib import Path

from clipwell.fetch.bundler import bundle

SCRIPTS = Path(__file__).parent / "scripts"


@cache
def exported(module: str, name: str) -> str:
    """Return an expression for a function that a module exports. Playwright calls it with the argument it is given."""
    return f"((argument) => {bundle(SCRIPTS / f'{module}.js', f'return {name}')}(argument))"


def read_script(name: str) -> str:
    """Return a script that is one expression, and no module."""
    return (SCRIPTS / f"{name}.js").read_text(encoding="utf-8")
