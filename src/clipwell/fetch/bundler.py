"""JavaScript modules as one plain script, since a page cannot be made to import ours."""

import re
from pathlib import Path

IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)";\n', re.MULTILINE)
EXPORT = re.compile(r"^export ((?:async )?(?:function\*?|class|const) (\w+))", re.MULTILINE)


def bundle(entry: Path, last: str = "") -> str:
    """An expression that runs the modules, and then `last`, which sees all that they export."""
    modules: dict[Path, str] = {}

    def add(path: Path) -> None:
        source = path.read_text(encoding="utf-8")
        for needed in ((path.parent / name).resolve() for name in IMPORT.findall(source)):
            if needed not in modules:
                add(needed)
        names, code = ", ".join(name for _, name in EXPORT.findall(source)), EXPORT.sub(r"\1", IMPORT.sub("", source))
        modules[path] = f"const {{ {names} }} = (() => {{\n{code}return {{ {names} }};\n}})();\n"

    add(entry)
    return f'(() => {{\n"use strict";\n{"".join(modules.values())}{last}}})()'
