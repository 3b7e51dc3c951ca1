"""Reading CSS's values: lengths, numbers, angles, colours and functions."""

import ast
import math
import operator
from collections.abc import Callable
from functools import lru_cache

from clipwell.lazy import regex

# What one of each unit comes to, in pixels or degrees. Those that depend on a font or on the window are typical.
UNITS = {"": 1, "px": 1, "pt": 1.33, "em": 16, "rem": 16, "ch": 8, "cm": 38, "mm": 3.8, "in": 96, "fr": 100}
UNITS |= {"vw": 12.8, "vh": 8, "dvh": 8, "deg": 1, "turn": 360, "rad": 180 / math.pi}
QUANTITY = regex(r"(\d*\.?\d+(?:e[+-]?\d+)?)([a-z]*|%)(?![a-z%])")
OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
MAX_EXPRESSION_LENGTH = 200
BRACKET_OR_SEPARATOR = regex(r"[()]|[\s,/]+")
TRANSPARENT = (0, 0, 0, 0)

Color = tuple[int, int, int, int]
"""Red, green, blue and opacity, each from 0 to 255."""


@lru_cache(maxsize=4096)
def read_quantity(value: str, whole: float = 100) -> float:
    """Return a length in pixels, an angle in degrees or a plain number. A percentage is taken of `whole`.

    Anything else gives NaN, with which no comparison holds.

    >>> read_quantity("calc(-2rem * 2)"), read_quantity("50%", whole=1), read_quantity("auto")
    (-64.0, 0.5, nan)
    """
    if len(value) > MAX_EXPRESSION_LENGTH:
        return math.nan
    units = UNITS | {"%": whole / 100}
    try:
        expression = QUANTITY.sub(lambda match: str(float(match[1]) * units[match[2]]), value.replace("calc(", "("))
        return _evaluate(ast.parse(expression, mode="eval").body)
    except (KeyError, SyntaxError, ValueError, ZeroDivisionError):
        return math.nan


def _evaluate(node: ast.expr) -> float:
    match node:
        case ast.Constant(value=float(number)):
            return number
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_evaluate(operand)
        case ast.UnaryOp(op=ast.UAdd(), operand=operand):
            return _evaluate(operand)
        case ast.BinOp(left=left, op=operation, right=right):
            return OPERATORS[type(operation)](_evaluate(left), _evaluate(right))
    raise ValueError("not arithmetic")


def split_values(value: str) -> list[str]:
    """Split a value at the spaces, commas and slashes that are outside brackets.

    >>> split_values("translate(1px, 2px) scale(2)")
    ['translate(1px, 2px)', 'scale(2)']
    """
    parts = []
    depth = start = 0
    for token in BRACKET_OR_SEPARATOR.finditer(value):
        if token[0] == "(":
            depth += 1
        elif token[0] == ")":
            depth -= 1
        elif not depth:
            parts.append(value[start : token.start()])
            start = token.end()
    return [part for part in (*parts, value[start:]) if part]


def four_sides(values: list[str]) -> list[str]:
    """Return the top, right, bottom and left value. A side that is not given takes that of the opposite one."""
    if len(values) == 3:
        return [*values, values[1]]
    return ((values or ["auto"]) * 4)[:4]


def read_functions(value: str) -> list[tuple[str, list[str]]]:
    """Return the name and the arguments of each function in a value.

    >>> read_functions("translate(1px, 2px) scale(2)")
    [('translate', ['1px', '2px']), ('scale', ['2'])]
    """
    calls = (part.removesuffix(")").partition("(") for part in split_values(value))
    return [(name, split_values(arguments)) for name, _, arguments in calls if split_values(arguments)]


@lru_cache(maxsize=1024)
def read_color(value: str) -> Color | None:
    """Return the colour that a value in lower case names, or None if it is none or is in a rare notation."""
    from PIL import ImageColor  # noqa: PLC0415

    if value == "transparent":
        return TRANSPARENT
    opacity = 1.0
    for name, arguments in read_functions(value):
        if len(arguments) == 4:
            opacity = read_quantity(arguments.pop(), whole=1)
        value = f"{name.removesuffix('a')}({','.join(arguments).replace('deg', '')})"
    if opacity <= 0:
        return TRANSPARENT
    try:
        red, green, blue, alpha = (*ImageColor.getrgb(value), 255)[:4]
        return red, green, blue, round(alpha * min(opacity, 1))
    except ValueError:
        return None
