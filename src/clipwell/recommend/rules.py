"""Site rules in the FiveFilters format, as wallabag and Readeck use them: a file for each host."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from clipwell.dom import Marks, Tree, decode
from clipwell.errors import InputError
from clipwell.files import write_atomically
from clipwell.lazy import regex

# A line such as "body: //div[@id='story']". The format has other directives, which say nothing about content.
DIRECTIVE = regex(r"\s*(body|title|strip|strip_id_or_class|strip_image_src)\s*:\s*(\S.*?)\s*", re.IGNORECASE)
# "example.com.txt" or ".example.com.txt".
FILE_NAME = regex(r"(\.?[\w-]+(?:\.[\w-]+)+)\.txt", re.IGNORECASE)
# The largest that the community has written is a fiftieth of this.
MAX_BYTES = 1_000_000
# With its suffix, a longer host is more than a file system takes for a name.
MAX_HOST_LENGTH = 249


class Directive(NamedTuple):
    name: str
    value: str


@dataclass(frozen=True)
class SiteRule:
    """The directives for one host that select or strip content."""

    directives: tuple[Directive, ...]

    @classmethod
    def parse(cls, text: str) -> "SiteRule":
        matches = map(DIRECTIVE.fullmatch, text.splitlines())
        return cls(tuple(Directive(match[1].lower(), match[2]) for match in matches if match))

    def __str__(self) -> str:
        return "".join(f"{name}: {value}\n" for name, value in self.directives)

    @property
    def has_body(self) -> bool:
        return any(directive.name == "body" for directive in self.directives)

    @property
    def is_useful(self) -> bool:
        """Whether it selects or strips anything besides the title."""
        return any(directive.name != "title" for directive in self.directives)

    def marks(self, tree: Tree) -> Marks:
        """Keep the first body and title that the page has, and drop all that is stripped. With no body, keep nothing."""
        body = self._find_first_match(tree, "body")
        title = self._find_first_match(tree, "title")
        stripped: set[int] = set()
        for name in ("strip", "strip_id_or_class", "strip_image_src"):
            stripped.update(*self._find_matches(tree, name))

        keep = {node for node in body if stripped.isdisjoint([node, *tree.ancestors(node)])}
        if body and title:
            # Rules strip the headline because their readers show it apart. Here it is part of the clip.
            keep.add(title[0])
        keep = {node for node in keep if node >= tree.body}
        return Marks(frozenset(keep), frozenset(stripped - keep))

    def _find_first_match(self, tree: Tree, name: str) -> list[int]:
        return next((nodes for nodes in self._find_matches(tree, name) if nodes), [])

    def _find_matches(self, tree: Tree, name: str) -> Iterator[list[int]]:
        """Yield the nodes that each directive with this name matches."""
        return (_match_directive(tree, directive) for directive in self.directives if directive.name == name)


RuleLookup = Callable[[str], SiteRule | None]
"""Gives the site rule for a URL, if there is one."""


def _match_directive(tree: Tree, directive: Directive) -> list[int]:
    substring = directive.value.strip("'\"")
    if directive.name == "strip_id_or_class":
        return [
            node
            for attribute in ("id", "class")
            for node, value in enumerate(tree.attribute(attribute))
            if value and substring in value and node > tree.body
        ]
    if directive.name == "strip_image_src":
        return [node for node in tree.query("img[src]") if substring in (tree.elements[node].attr("src") or "")]
    try:
        return tree.query(f"({directive.value})")  # the brackets make it XPath, however it starts
    except InputError:
        return []  # it selects an attribute, or its author made a mistake


class RuleFolder:
    """A folder of site rules. Call it with a URL to get the rule for that, or None.

    example.com.txt is for that host, with or without www; .example.com.txt is for all hosts below it.
    """

    def __init__(self, folder: str | Path) -> None:
        self._folder = Path(folder)

    def __call__(self, url: str) -> SiteRule | None:
        for host in _list_host_patterns(urlsplit(url).hostname or ""):
            file_name = f"{host}.txt"
            if not FILE_NAME.fullmatch(file_name) or len(host) > MAX_HOST_LENGTH:
                continue
            path = self._folder / file_name
            if path.is_file():
                return _read_rule(path)
        return None

    def import_from(self, source: Path) -> tuple[int, int]:
        """Copy the rules in a folder and below it. Return how many were copied, and how many had nothing of use."""
        files = sorted(path for path in source.rglob("*") if FILE_NAME.fullmatch(path.name) and path.is_file())
        if not files:
            raise InputError(f"{source}: there are no site rules in it, which have names like example.com.txt")
        for path in files:
            if path.stat().st_size > MAX_BYTES:
                raise InputError(f"{path}: it is larger than the limit of 1 MB")
        rules = {path.name.lower(): _read_rule(path) for path in files}
        useful_rules = {name: rule for name, rule in rules.items() if rule.is_useful}
        for folder in (self._folder.parent, self._folder):  # one by one, since `mode` does not apply to parents
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for name, rule in useful_rules.items():
            write_atomically(self._folder / name, str(rule).encode())
        return len(useful_rules), len(rules) - len(useful_rules)

    def clear(self) -> int:
        """Delete all rules, and return how many there were."""
        files = [path for path in self._folder.glob("*") if FILE_NAME.fullmatch(path.name)]
        for path in files:
            path.unlink()
        return len(files)


def _list_host_patterns(host: str) -> list[str]:
    """Return the names that a host's rule may have, the most specific first.

    For www.example.com, they are www.example.com, example.com and .example.com.
    """
    labels = host.split(".")
    wildcards = ["." + ".".join(labels[start:]) for start in range(1, len(labels) - 1)]
    return [host, host.removeprefix("www."), *wildcards]


def _read_rule(path: Path) -> SiteRule:
    return SiteRule.parse(decode(path.read_bytes()))
