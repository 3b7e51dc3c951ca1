import pytest

from clipwell.fetch.bundler import BundleError, bundle
from clipwell.fetch.page_scripts import SCRIPTS
from clipwell.server.extension import package

LIBRARY = "export const a = 1;\nexport function b() {}\n"


@pytest.fixture
def bundle_source(tmp_path):
    """Bundle a source as main.js, beside library.js and any other modules, which are given by their stems."""

    def write_and_bundle(source, **other_modules):
        for stem, text in {"main": source, "library": LIBRARY, **other_modules}.items():
            (tmp_path / f"{stem}.js").write_text(text, encoding="utf-8")
        return bundle(tmp_path / "main.js")

    return write_and_bundle


def test_each_module_becomes_a_function_after_those_that_it_imports(bundle_source):
    assert bundle_source('import { a } from "./library.js";\nexport const c = a;\n') == (
        '(() => {\n"use strict";\n'
        "const { a, b } = (() => {\nconst a = 1;\nfunction b() {}\nreturn { a, b };\n})();\n"
        "const { c } = (() => {\nconst c = a;\nreturn { c };\n})();\n"
        "})()"
    )


def test_a_module_that_is_imported_twice_runs_once(bundle_source):
    script = bundle_source(
        'import { a } from "./library.js";\nimport { c } from "./other.js";\n',
        other='import { b } from "./library.js";\nexport const c = b;\n',
    )
    assert script.count("const a = 1;") == 1


def test_an_import_may_have_several_lines_and_comments(bundle_source):
    several_lines = bundle_source('import {\n  a, // as {it} is\n  b,\n} from "./library.js";\n')
    assert several_lines == bundle_source('import { a, b } from "./library.js";\n')


def test_a_comment_on_an_unfinished_last_line_hides_nothing(bundle_source):
    assert "// the end\nreturn { c };" in bundle_source("export const c = 1; // the end")


@pytest.mark.parametrize(
    "declaration",
    [
        "async function c() {\n  await 1;\n}",
        "function* c() {}",
        "async function* c() {}",
        "class c {}",
        "const c = async ({ x, y }) =>\n  await f(x, y);",
        "const c = [1, 2] /* one, only */;",
        'const c = "," + `,${f(1, 2)},` + /,/.source;',
        "const c = 1;\nconst x = 1, y = 2;",
    ],
)
def test_a_declaration_is_exported(bundle_source, declaration):
    assert f"const {{ c }} = (() => {{\n{declaration}\nreturn {{ c }};" in bundle_source(f"export {declaration}\n")


def test_a_name_may_have_a_dollar_sign(bundle_source):
    assert "return { c$d };" in bundle_source("export const c$d = 1;\n")


@pytest.mark.parametrize(
    "source",
    [
        '/** @typedef {import("./types.js").Point} Point */',
        '/**\n * @import { Point } from "./types.js"\n */',
        '/*\nimport { z } from "./missing.js";\nexport const z = 1;\n*/',
        "// export default, import.meta, await",
        """f("import('x')", 'export default', "\\" import x");""",
        "const text = `\nexport const z = ${`import ${1}`};\nimport x`;",
        "const pattern = /import [/'`]export/;",
        "function f() {\n  return /export default/;\n}",
        "const commands = { export: 1, import: 2 };",
        "class C {\n  export() {}\n  #import() {}\n}",
        "commands.export(document.importNode, commands?.import(), exported);",
    ],
)
def test_what_only_looks_like_module_syntax_is_left_alone(bundle_source, source):
    assert f"const {{  }} = (() => {{\n{source}\nreturn" in bundle_source(f"{source}\n")


@pytest.mark.parametrize(
    ("statement", "problem"),
    [
        ('import { a as c } from "./library.js";', "a renamed import"),
        ('import {a as c} from "./library.js";', "a renamed import"),
        ('import {\n  b,\n  a as c,\n} from "./library.js";', "a renamed import"),
        ('import a from "./library.js";', "a default import"),
        ('import c, { a } from "./library.js";', "a default import"),
        ('import * as library from "./library.js";', "a namespace import"),
        ('import "./library.js";', "a side-effect import"),
        ('const load = () => import("./library.js");', "a dynamic import"),
        ('const all = [...import("./library.js")];', "a dynamic import"),
        ('const x = a / 2, y = import("./library.js"), z = b / 2;', "a dynamic import"),
        ("const url = import.meta.url;", "import.meta"),
        ("const url = `at ${import.meta.url}`;", "import.meta"),
        ('import { a } from "./library.js" with { type: "json" };', "an import that is not"),
        ('import { a } from "./library.js"', "an import that is not"),
        ('import { a } from "library";', "not a relative path"),
        ('import { a } from "./missing.js";', "there is no file ./missing.js"),
        ('import { a, c } from "./library.js";', "library.js does not export c"),
        ("export default function c() {}", "a default export"),
        ("export { c };", "an export list"),
        ('export { a } from "./library.js";', "a re-export"),
        ('export * from "./library.js";', "a re-export"),
        ("export let c = 1;", "an exported let or var"),
        ("export var c = 1;", "an exported let or var"),
        ("export const { c, d } = f();", "destructuring"),
        ("export const [c, d] = f();", "destructuring"),
        ("export const c = 1, d = 2;", "several declarators"),
        ("export const c = () => {\n  f();\n},\n  d = 2;", "several declarators"),
        ("f(); export const c = 1;", "an export that is not"),
        ("await f();", "a top-level await"),
        ("const c = await f();", "a top-level await"),
    ],
)
def test_unsupported_syntax_is_refused_with_its_file_and_line(bundle_source, tmp_path, statement, problem):
    with pytest.raises(BundleError) as refusal:
        bundle_source(f"/* Two\n   lines. */\nasync function f() {{}}\n{statement}\n")
    assert str(refusal.value).startswith(f"{tmp_path.resolve() / 'main.js'}:4: ")
    assert problem in str(refusal.value)


def test_an_error_in_an_imported_module_names_that_module(bundle_source):
    with pytest.raises(BundleError, match=r"other\.js:2: cannot bundle a default export"):
        bundle_source('import { c } from "./other.js";\n', other="export const c = 1;\nexport default c;\n")


def test_two_modules_may_not_export_one_name(bundle_source):
    with pytest.raises(BundleError, match=r"main\.js:2: b is also exported by .*library\.js"):
        bundle_source('import { a } from "./library.js";\nexport const b = a;\n')


def test_an_import_cycle_is_refused(bundle_source):
    with pytest.raises(BundleError, match=r"other\.js:1: .* cycle: main\.js -> other\.js -> main\.js"):
        bundle_source(
            'import { d } from "./other.js";\nexport const c = 1;\n',
            other='import { c } from "./main.js";\nexport const d = 1;\n',
        )


def test_the_capture_script_is_bundled():
    assert "return { capture };" in bundle(SCRIPTS / "capture.js")


def test_the_extension_is_bundled():
    files = package.files_for("https://clips.example.org")
    assert b"return { Picker };" in files["page.js"]
