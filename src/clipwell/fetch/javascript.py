"""Telling JavaScript's code from its comments and literals, without a parser."""

import re

from clipwell.lazy import regex

COMMENT = regex(r"//.*|/\*[\s\S]*?\*/")
STRING = regex(r""""(?:\\[\s\S]|[^"\\\n])*"|'(?:\\[\s\S]|[^'\\\n])*'""")
# As in /[/"]\/+/, where neither the slash in brackets nor the escaped one ends it.
REGEX_LITERAL = regex(r"/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\[\n])+/")
# A template's text, from its start or from the end of a substitution, to its end or to the next substitution:
# `a${x}b` has the pieces `a${ and }b`.
TEMPLATE_PIECE = regex(r"[`}](?:\\[\s\S]|\$(?!\{)|[^`\\$])*(?:`|\$\{)")
DELIMITER = regex(r"""["'`/{}]""")
# A slash after a value divides, as in `a / 2` and `f() / 2`. After these keywords it starts a regular expression.
VALUE_END = regex(r"""(?:[\w$)\]"'`]|\+\+|--)\Z""")
KEYWORD_END = regex(r"(?<![\w$.])(?:await|case|delete|do|else|in|instanceof|of|return|throw|typeof|void|yield)\Z")
LOOKBEHIND_LENGTH = len(".instanceof")


def mask_non_code(source: str) -> str:
    """Return the source with spaces for its comments and for the text of strings, templates and regular expressions.

    All else keeps its offset, including the quotes and the code in a template's substitutions.
    """
    code = ""
    open_braces: list[str] = []  # "{" for a block or an object, and "${" for a substitution
    while delimiter := DELIMITER.search(source, len(code)):
        code += source[len(code) : delimiter.start()]
        code += _mask_token(source, code, open_braces)
    return code + source[len(code) :]


def _mask_token(source: str, code_before: str, open_braces: list[str]) -> str:
    """Return the masked form of what starts at the delimiter after `code_before`, and update `open_braces`."""
    start = len(code_before)
    character = source[start]
    if character == "{":
        open_braces.append("{")
        return character
    if character == "}":
        opener = open_braces.pop() if open_braces else "{"
        if opener == "{":
            return character

    literal: re.Match[str] | None
    if character in "`}":
        literal = TEMPLATE_PIECE.match(source, start)
        if literal and literal[0].endswith("${"):
            open_braces.append("${")
    elif character in "\"'":
        literal = STRING.match(source, start)
    elif comment := COMMENT.match(source, start):
        return " " * len(comment[0])
    else:
        literal = None if _ends_with_value(code_before) else REGEX_LITERAL.match(source, start)
    if literal is None:
        return character
    text = literal[0]
    return text[0] + " " * (len(text) - 2) + text[-1]


def _ends_with_value(code: str) -> bool:
    end = code.rstrip()[-LOOKBEHIND_LENGTH:]
    return bool(VALUE_END.search(end)) and not KEYWORD_END.search(end)
