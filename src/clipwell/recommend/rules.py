"""Site rules in the FiveFilters format, as wallabag and Readeck use them: a file for each host."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from clipwell.dom import Marks, Tree, decode
from clipwell.errors import InputError
from clipwell.files import write_atomically
from clipwell.lazy import regex

DIRECTIVE = regex(r"\s*(body|title|strip|strip_id_or_class|strip_image_src)\s*:\s*(\S.*?)\s*", re.IGNORECASE)
FILE_NAME = regex(r"(\.?[\w-]+(?:\.[\w-]+)+)\.txt", re.IGNORECASE)
# The largest that the community has written is a fiftieth of this.
MAX_BYTES = 1_000_000


@dataclass(frozen=True)
class Rule:
    directives: tuple[tuple[str, str], ...]
    """Only those that select or strip content, by name and value."""

    @classmethod
    def parse(cls, text: str) -> "Rule":
        return cls(tuple((line[1].lower(), line[2]) for line in map(DIRECTIVE.fullmatch, text.splitlines()) if line))

    def __str__(self) -> str:
        return "".join(f"{name}: {value}\n" for name, value in self.directives)

    def marks(self, tree: Tree) -> Marks:
        """The first body and title that the page has, less all that is stripped. With no body, nothing is kept."""
        body, title = (next(filter(None, self._matches(tree, name)), []) for name in ("body", "title"))
        stripped = {
            node
            for name in ("strip", "strip_id_or_class", "strip_image_src")
            for nodes in self._matches(tree, name)
            for node in nodes
        }
        # Rules strip the headline because their readers show it apart. Here it is part of the clip.
        keep = (
            {*(node for node in body if stripped.isdisjoint([node, *tree.ancestors(node)])), *title[:1]}
            if body
            else set()
        )
        keep = {node for node in keep if node >= tree.body}
        return Marks(frozenset(keep), frozenset(stripped - keep))

    def _matches(self, tree: Tree, wanted: str) -> Iterator[list[int]]:
        for value in (value for name, value in self.directives if name == wanted):
            text = value.strip("'\"")
            if wanted == "strip_id_or_class":
                yield [
                    node
                    for name in ("id", "class")
                    for node, names in enumerate(tree.attribute(name))
                    if names and text in names and node > tree.body
                ]
            elif wanted == "strip_image_src":
                yield [node for node in tree.query("img[src]") if text in (tree.elements[node].attr("src") or "")]
            else:
                try:
                    yield tree.query(f"({value})")
                except InputError:
                    continue  # it selects an attribute, or its author made a mistake


class RuleFolder:
    """example.com.txt is for that host, with or without www; .example.com.txt is for all hosts below it."""

    def __init__(self, folder: str | Path) -> None:
        self._folder = Path(folder)

    def __call__(self, url: str) -> Rule | None:
        labels = (urlsplit(url).hostname or "").split(".")
        names = [".".join(labels), ".".join(labels[labels[0] == "www" :])]
        for name in names + [".".join(["", *labels[start:]]) for start in range(1, len(labels) - 1)]:
            if (
                FILE_NAME.fullmatch(f"{name}.txt")
                and len(name) < 250
                and (path := self._folder / f"{name}.txt").is_file()
            ):
                return Rule.parse(decode(path.read_bytes()))
        return None

    def take_from(self, source: Path) -> tuple[int, int]:
        """Copies the rules in a folder and below it. Returns how many were taken, and how many had nothing of use."""
        files = sorted(path for path in source.rglob("*") if FILE_NAME.fullmatch(path.name) and path.is_file())
        if not files:
            raise InputError(f"{source}: there are no site rules in it, which have names like example.com.txt")
        if large := [path for path in files if path.stat().st_size > MAX_BYTES]:
            raise InputError(f"{large[0]}: it is larger than the limit of 1 MB")
        rules = {path.name.lower(): Rule.parse(decode(path.read_bytes())) for path in files}
        useful = {name: rule for name, rule in rules.items() if any(kind != "title" for kind, _ in rule.directives)}
        for folder in (self._folder.parent, self._folder):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for name, rule in useful.items():
            write_atomically(self._folder / name, str(rule).encode())
        return len(useful), len(rules) - len(useful)

    def clear(self) -> int:
        files = [path for path in self._folder.glob("*") if FILE_NAME.fullmatch(path.name)]
        for path in files:
            path.unlink()
        return len(files)
