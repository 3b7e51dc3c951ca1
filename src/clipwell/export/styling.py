"""The part of a page's CSS that a selection uses, made to work away from the page."""

import re
from collections.abc import Callable, Iterator

from clipwell.content.shell import Shell
from clipwell.dom import css
from clipwell.dom.cascade import name_needed
from clipwell.dom.metadata import absolute
from clipwell.dom.sheets import Sheet
from clipwell.lazy import regex

# These come and go, or are no elements, so a rule counts as used if the rest of its selector matches.
STATES = regex(
    r"(?<!\\)(?:::[\w-]+(?:\([^()]*\))?|:(?:before|after|first-(?:line|letter)|hover|active|focus[\w-]*|visited|target|checked|-[\w-]+)(?![\w-]))"
)
ADDRESS = r"""url\(\s*(?:"(?P<a>[^"]*)"|'(?P<b>[^']*)'|(?P<c>[^()\s]*))\s*\)"""
ADDRESS_OR_LENGTH = regex(
    rf"{ADDRESS}|{css.STRING}|(?<![\w.])(?P<size>\d*\.?\d+)[dsl]?v(?P<side>w|h|min|max)\b", re.IGNORECASE
)
FAMILY = regex(r"""font-family\s*:\s*["']?([^"';]+)""", re.IGNORECASE)
FONT_SOURCES = regex(r"""src\s*:(?:[^;"'(]|"[^"]*"|'[^']*'|\([^()]*\))*""", re.IGNORECASE)
OLD_FONT = regex(r"\.(?:eot|svg)\b")
BRACKETED, NAMES, ONE_NAME = (
    regex(r"[(\[].*[)\]]", re.DOTALL),
    regex(r"[.#]([\w-]+)(?![^\s.#:>+~])"),
    regex(r"[.#]?[\w-]+"),
)
KEPT_WHOLE = {"layer", "property", "counter-style", "scope"}


class Styling:
    """`place` gives the address at which the result will find an image or a font, or None.

    Only the rules whose declarations match the pattern `about` count.
    """

    def __init__(self, shell: Shell, width: int, place: Callable[[str], str | None], about: str = "") -> None:
        self._about = re.compile(about, re.IGNORECASE)
        self._document, self._width, self._place = shell.document, width, place
        self._markup, self._letters = shell.root.html, set(map(ord, shell.body.text))
        said = " ".join(
            f"{each.tag} {each.attr('id') or ''} {each.attr('class') or ''}" for each in shell.document.iter_elements()
        )
        self._names, self._known = {"", *said.lower().split()}, dict[str, bool]()
        self._named: list[tuple[css.Rule, str]] = []

    def used(self, sheets: list[Sheet]) -> str:
        text = "".join(rule for sheet in sheets for rule in self._used(sheet.text, sheet.url, 0))
        said = (text + self._markup).lower()
        for rule, url in self._named:
            body = rule.body or ""
            if rule.kind == "keyframes" and rule.prelude.lower() in said:
                text += f"@keyframes {rule.prelude}{{{self.moved(body, url)}}}"
            elif (family := FAMILY.search(body)) and family[1].strip().lower() in said and self._has_letters(body):
                text += f"@font-face{{{self.moved(_one_source(body), url)}}}"
        return text

    def moved(self, declarations: str, base: str) -> str:
        """With addresses that lead to the assets, and with lengths that no longer depend on the window."""

        def replace(found: re.Match[str]) -> str:
            if found["size"]:
                sides = {
                    "w": self._width,
                    "h": css.HEIGHT,
                    "min": min(self._width, css.HEIGHT),
                    "max": max(self._width, css.HEIGHT),
                }
                return f"{float(found['size']) * sides[found['side'].lower()] / 100:g}px"
            address = found["a"] or found["b"] or found["c"]
            if not address or address.startswith(("data:", "#")):
                return found[0]
            return f'url("{self._place(absolute(base, address).partition("#")[0]) or "data:,"}")'

        def decide(found: re.Match[str]) -> str:
            return "@media all{" if css.media_holds(found[1], self._width) else "@media not all{"

        return ADDRESS_OR_LENGTH.sub(replace, re.sub(r"@media([^{@]*)\{", decide, declarations))

    def _used(self, text: str, url: str, nesting: int) -> Iterator[str]:
        for rule in css.rules(text):
            if not rule.kind:
                if (
                    rule.body
                    and self._about.search(rule.body)
                    and any(map(self._selects, css.split_list(rule.prelude)))
                ):
                    yield f"{rule.prelude}{{{self.moved(rule.body, url)}}}"
            elif rule.kind in ("font-face", "keyframes"):
                self._named.append((rule, url))
            elif rule.kind in css.GROUPS and rule.body is not None:
                if nesting < css.MAX_NESTING and (rule.kind != "media" or css.in_force(rule, self._width)):
                    inner = "".join(self._used(rule.body, url, nesting + 1))
                    yield (
                        inner
                        if rule.kind == "media"
                        else f"@{rule.kind} {rule.prelude}{{{inner}}}" * bool(inner or rule.kind == "layer")
                    )
            elif rule.kind in KEPT_WHOLE:
                yield f"@{rule.kind} {rule.prelude}" + (
                    ";" if rule.body is None else f"{{{self.moved(rule.body, url)}}}"
                )

    def _selects(self, selector: str) -> bool:
        """Each search passes over the whole document, so the names alone decide where they can."""
        if selector not in self._known:
            plain = re.sub(r"(^|[\s>+~])\0", r"\1*", STATES.sub("\0", selector)).replace("\0", "")
            needed = [name_needed(selector), *(() if "\\" in plain else NAMES.findall(BRACKETED.sub("", plain)))]
            could = all(name.lower() in self._names for name in needed)
            try:
                self._known[selector] = could and bool(
                    ONE_NAME.fullmatch(plain) or self._document.select_one(plain) is not None
                )
            except (ValueError, RecursionError):  # a browser may know it
                self._known[selector] = True
        return self._known[selector]

    def _has_letters(self, font: str) -> bool:
        ranges = re.findall(
            r"U\+([0-9a-f?]+)(?:-([0-9a-f]+))?", font.partition("unicode-range")[2].partition(";")[0], re.IGNORECASE
        )
        spans = [
            range(int(low.replace("?", "0"), 16), int((high or low).replace("?", "f"), 16) + 1) for low, high in ranges
        ]
        # Icons are drawn by the CSS itself, from the private-use area.
        return not spans or any(letter in span for span in spans for letter in (*self._letters, 0xF000, 0xE000))


def _one_source(font: str) -> str:
    """A font is offered in many formats, the best first."""
    offered = [found[0] for sources in FONT_SOURCES.findall(font) for found in re.finditer(ADDRESS, sources)]
    best = next((each for each in offered if not OLD_FONT.search(each[:500])), None)
    return f"{FONT_SOURCES.sub('', font)};src:{best}" if best else font
