"""Joining JavaScript modules into one plain script, since a page cannot be made to import ours.

Each module becomes a function that runs once, and its exports become constants in one scope that all modules share.
So only these forms work, each at the start of a line, and any other module syntax is refused:

    import { a, b } from "./relative/path.js";
    export const a = ...;
    export function b() {}      (also async, or a generator)
    export class C {}
"""

import re
from dataclasses import dataclass, field
from pathlib import Path

from clipwell.errors import ClipwellError
from clipwell.fetch.javascript import mask_non_code
from clipwell.lazy import regex

# All patterns are matched against masked code, so comments and strings never count.
NAME = regex(r"[\w$]+")
# `import` or `export` as a keyword. Not in `a.export`, `#export`, `{ export: 1 }`, or a method `export() {}`.
MODULE_KEYWORD = regex(r"(?<![\w$#])(?<!(?<!\.\.)\.)(?:import(?![\w$]|\s*[:=])|export(?![\w$]|\s*[:=(]))")
# `import { a, b } from "./c.js";` on one line or several.
IMPORT = regex(r"""^import\s*\{(?P<names>[^}]*)\}\s*from\s*["'](?P<path> *)["'];\n?""", re.MULTILINE)
# `export const a`, `export class A` or `export async function* a`.
EXPORT = regex(r"^(?P<keyword>export )(?P<kind>(?:async )?function\*?|class|const) (?P<name>[\w$]+)", re.MULTILINE)
BRACKET_OR_SEPARATOR = regex(r"[()\[\]{},;]")
# `async`, `await`, or the start of an unindented statement.
AWAIT_CONTEXT = regex(r"(?<![\w$.])(?:async|await)(?![\w$]|\s*:)|^(?=[\w$(\[])", re.MULTILINE)

# What to call a statement that is refused. The first pattern that matches counts.
UNSUPPORTED_SYNTAX = {
    r"import\s*\(": "a dynamic import",
    r"import\s*\.": "import.meta",
    r"import\s*[\"']": "a side-effect import",
    r"import\s*\*": "a namespace import",
    r"import\s+[\w$]": "a default import",
    r"import": 'an import that is not an unindented `import { a } from "./b.js";`',
    r"export\s+default\b": "a default export",
    r"export\s*(?:\*|\{[^}]*\}\s*from\b)": "a re-export",
    r"export\s*\{": "an export list",
    r"export\s+(?:let|var)\b": "an exported let or var",
    r"export\s+const\s*[\[{]": "destructuring in an export",
    r"export": "an export that is not an unindented `export const`, `export function` or `export class`",
}


class BundleError(ClipwellError):
    """A module that would not work in a bundle. The message starts with its file and line."""


@dataclass(frozen=True)
class Import:
    path: Path
    names: list[str]
    offset: int
    """Where the statement starts in the importing module."""


@dataclass
class Module:
    path: Path
    source: str
    imports: list[Import] = field(default_factory=list)
    exports: dict[str, int] = field(default_factory=dict)
    """The offset of the statement that exports each name."""
    body: str = ""
    """The source without its imports and its `export` keywords."""

    def error_at(self, offset: int, problem: str) -> BundleError:
        line = self.source.count("\n", 0, offset) + 1
        return BundleError(f"{self.path}:{line}: {problem}")


def bundle(entry: Path, last: str = "") -> str:
    """Return an expression that runs `entry` and all that it imports, and then `last`, which sees all their exports.

    Raises BundleError for a module that would not work so.
    """
    modules: dict[Path, Module] = {}
    _add_module(entry.resolve(), modules, importers=[])
    _check_exports_are_unique(list(modules.values()))
    functions = "".join(map(_wrap_in_function, modules.values()))
    return f'(() => {{\n"use strict";\n{functions}{last}}})()'


def _add_module(path: Path, modules: dict[Path, Module], importers: list[Path]) -> None:
    """Add a module after all that it imports. `importers` is the chain of modules that led to it."""
    module = _parse_module(path)
    chain = [*importers, path]
    for statement in module.imports:
        if statement.path in chain:
            cycle = [*chain[chain.index(statement.path) :], statement.path]
            file_names = " -> ".join(each.name for each in cycle)
            raise module.error_at(statement.offset, f"cannot bundle an import cycle: {file_names}")
        if statement.path not in modules:
            _add_module(statement.path, modules, chain)
        for name in statement.names:
            if name not in modules[statement.path].exports:
                raise module.error_at(statement.offset, f"{statement.path.name} does not export {name}")
    modules[path] = module


def _check_exports_are_unique(modules: list[Module]) -> None:
    exporters: dict[str, Path] = {}
    for module in modules:
        for name, offset in module.exports.items():
            if name in exporters:
                raise module.error_at(offset, f"{name} is also exported by {exporters[name]}")
            exporters[name] = module.path


def _wrap_in_function(module: Module) -> str:
    names = ", ".join(module.exports)
    return f"const {{ {names} }} = (() => {{\n{module.body}return {{ {names} }};\n}})();\n"


def _parse_module(path: Path) -> Module:
    source = path.read_text(encoding="utf-8")
    if not source.endswith("\n"):  # or a comment on the last line would swallow what the bundle puts after it
        source += "\n"
    module = Module(path, source)
    code = mask_non_code(source)

    copied_up_to = 0
    for keyword in MODULE_KEYWORD.finditer(code):
        start = keyword.start()
        if start < copied_up_to:
            continue
        module.body += source[copied_up_to:start]
        if statement := IMPORT.match(code, start):
            module.imports.append(_parse_import(module, statement))
            copied_up_to = statement.end()
        elif statement := EXPORT.match(code, start):
            if statement["kind"] == "const" and _has_several_declarators(code, statement.end()):
                raise module.error_at(start, "cannot bundle several declarators in one export")
            module.exports[statement["name"]] = start
            copied_up_to = statement.end("keyword")
        else:
            raise module.error_at(start, f"cannot bundle {_describe_syntax(code[start:])}")
    module.body += source[copied_up_to:]

    _check_no_top_level_await(module, code)
    return module


def _parse_import(module: Module, statement: re.Match[str]) -> Import:
    offset = statement.start()
    names = [name.strip() for name in statement["names"].split(",") if name.strip()]
    for name in names:
        if not NAME.fullmatch(name):
            raise module.error_at(offset, "cannot bundle a renamed import")

    relative_path = module.source[statement.start("path") : statement.end("path")]
    if not relative_path.startswith(("./", "../")):
        raise module.error_at(offset, f"cannot bundle {relative_path}, which is not a relative path")
    path = (module.path.parent / relative_path).resolve()
    if not path.is_file():
        raise module.error_at(offset, f"there is no file {relative_path}")
    return Import(path, names, offset)


def _has_several_declarators(code: str, start: int) -> bool:
    """Whether a comma comes before the declaration's semicolon, outside all brackets."""
    depth = 0
    for token in BRACKET_OR_SEPARATOR.finditer(code, start):
        if token[0] in "([{":
            depth += 1
        elif token[0] in ")]}":
            depth -= 1
        elif depth == 0:
            return token[0] == ","
    return False


def _check_no_top_level_await(module: Module, code: str) -> None:
    """Refuse an `await` that has no `async` before it in its top-level statement, going by the indentation."""
    has_seen_async = False
    for token in AWAIT_CONTEXT.finditer(code):
        if token[0] != "await":
            has_seen_async = token[0] == "async"
        elif not has_seen_async or code.endswith("\n", 0, token.start()):
            raise module.error_at(token.start(), "cannot bundle a top-level await")


def _describe_syntax(code: str) -> str:
    """Name the unsupported statement that `code` starts with."""
    return next(description for pattern, description in UNSUPPORTED_SYNTAX.items() if re.match(pattern, code))
