"""Splitting the records of a list into the parts that hold one value each."""

from collections import Counter

from clipwell.dom import dates
from clipwell.dom.line_parts import LinePart
from clipwell.dom.numbers import Amount
from clipwell.dom.tags import BLOCKS, CELLS, HEADINGS
from clipwell.dom.typed_values import MAX_LENGTH, read_typed
from clipwell.dom.words import words
from clipwell.extract.list_scope import Scope, Siblings
from clipwell.extract.sibling_roles import LEADING_LABEL, Role, align_siblings, kind_of
from clipwell.lazy import regex

CONTROL_TAGS = frozenset("button input select textarea".split())
PROSE_TAGS = frozenset("p br blockquote pre ul ol".split())
# What is nested deeper in a record stays in one piece.
MAX_DEPTH = 30
# A line that is longer is prose, whose links and emphasis are no parts.
MAX_LINE_LENGTH = 120
# More siblings of one kind than this are one value, such as the tags of a post.
MAX_LOOKALIKES = 8
# The links to the pages of a forum's topic.
PAGER_CLASS = regex(r"(?i)pager|pagination|page-?nav|page-?jump")
DATE_WORDS = frozenset("at on posted published updated um am à le".split())
# Of a text that is made of paragraphs, this share is in them.
MIN_PROSE_SHARE = 0.8


class RoleFinder:
    """Goes down through all records at once, and stops at each element that holds one value."""

    def __init__(self, scope: Scope, records: list[Siblings]) -> None:
        self._scope = scope
        self._tree = scope.tree
        self._outline = scope.outline
        self._records = records
        self._first_runs = {scope.runs(record).start for record in records}

    def find(self) -> list[Role]:
        """Return the roles that hold a value each, in the order of the page."""
        if all(len(record) == 1 for record in self._records):
            return self._split(Role({position: record[0] for position, record in enumerate(self._records)}), 0)
        roles = align_siblings(self._scope, {position: list(record) for position, record in enumerate(self._records)})
        return [part for role in roles for part in self._split(role, 1)]

    def _split(self, role: Role, depth: int) -> list[Role]:
        families = {position: self._children_of(node) for position, node in role.nodes.items()}
        if depth > MAX_DEPTH or not any(families.values()):
            return [role]
        if role.is_cell and not self._is_compound_cell(role):
            return [role]
        nodes = list(role.nodes.values())
        if any(map(self._outline.characters.__getitem__, nodes)) and self._is_one_value(role, is_record=depth == 0):
            return [role, *self._find_pictures(role)] if depth == 0 else [role]
        parts = [part for child in align_siblings(self._scope, families) for part in self._split(child, depth + 1)]
        if not self._has_loose_values(role):
            return parts
        if loose := self._cut_loose_text(role):
            return [*parts, loose]
        # Its own text can only be had with the rest. A title's link is worth having twice.
        has_title = depth == 0 or all(map(self._starts_with_link, nodes))
        return [*parts, role] if has_title and not role.is_cell else [role]

    def _children_of(self, node: int) -> list[int]:
        return [child for child in self._tree.children(node) if self._may_hold_value(child)]

    def _may_hold_value(self, node: int) -> bool:
        """Whether an element shows something other than controls, or is a cell, or a link that covers its record."""
        scope = self._scope
        tag = self._tree.tags[node]
        if tag in CELLS:
            return bool(scope.is_shown[node])
        if tag in CONTROL_TAGS and not self._opens_record(node):
            return False
        is_pager = scope.link_characters[node] and PAGER_CLASS.search(self._tree.elements[node].attr("class") or "")
        return not is_pager and (scope.has_content(node) or (tag == "a" and bool(scope.is_shown[node])))

    def _opens_record(self, control: int) -> bool:
        """Whether a button is the title of a record that it unfolds."""
        element = self._tree.elements[control]
        is_first = self._outline.first_runs[control] in self._first_runs
        return element.tag == "button" and (is_first or element.closest(", ".join(HEADINGS)) is not None)

    def _is_compound_cell(self, role: Role) -> bool:
        """Whether a table's cells have a title and more lines below it, as those of a forum's topics do."""
        tree = self._tree

        def is_compound(cell: int) -> bool:
            has_blocks = not BLOCKS.isdisjoint(set(tree.tags[cell + 1 : tree.ends[cell]]) - {"p"})
            return has_blocks and len(self._scope.shown_runs((cell,))) > 2 and self._starts_with_link(cell)

        return 2 * sum(map(is_compound, role.nodes.values())) > len(role.nodes)

    def _is_one_value(self, role: Role, *, is_record: bool) -> bool:
        nodes = list(role.nodes.values())
        outline = self._outline
        tags = self._tree.tags
        if tags[nodes[0]] == "tr":
            return False
        has_pictures = 2 * sum(bool(outline.images[node]) for node in nodes) > len(nodes)
        if all(len(self._scope.shown_runs((node,))) <= 1 for node in nodes):
            is_chain = all(len(self._children_of(node)) <= 1 for node in nodes)
            return not has_pictures and not is_record and (is_chain or tags[nodes[0]] in HEADINGS)
        if (all(map(self._is_price, nodes)) or all(map(self._is_date, nodes))) and not has_pictures:
            return True
        if tags[nodes[0]] in HEADINGS:
            return not all(self._starts_with_link(node) and self._has_one_link(node) for node in nodes)
        if self._has_loose_values(role):
            starts_with_link = all(map(self._starts_with_link, nodes))
            is_line = all(self._scope.characters[node] <= MAX_LINE_LENGTH for node in nodes)
            has_parts = all(any(self._scope.characters[child] for child in self._children_of(node)) for node in nodes)
            has_label = all(LEADING_LABEL.match(outline.text(node)) for node in nodes)
            return not (starts_with_link or (has_parts and (is_record or is_line) and not has_label))
        return not is_record and (self._is_series(nodes) or self._is_prose(nodes))

    def _is_price(self, node: int) -> bool:
        """Whether an element shows one amount, which may be in pieces, or stand beside a struck one."""
        scope = self._scope
        if scope.characters[node] > MAX_LENGTH:
            return False
        texts = [self._outline.runs[run] for run in scope.shown_runs((node,))]
        if not all(len(text) <= len("EUR") or any(map(str.isdigit, text)) for text in texts):
            return False
        content = scope.cells.read(node)
        if content is None:
            return True
        value = read_typed(content.text, scope.blank.page.language)
        return isinstance(value, Amount) and bool(value.currency)

    def _is_date(self, node: int) -> bool:
        """Whether an element shows a date and a time, and nothing else."""
        if self._scope.characters[node] > MAX_LENGTH or self._scope.link_characters[node] not in (
            0,
            self._scope.characters[node],
        ):
            return False
        rest, count = dates.DATE.subn("", self._outline.text(node))
        return count == 1 and all(word in DATE_WORDS for word in words(dates.CLOCK_TIME.sub("", rest)))

    def _is_series(self, nodes: list[int]) -> bool:
        """Whether the elements hold any number of like things, such as tags."""
        tree = self._tree
        families = [self._children_of(node) for node in nodes]
        kinds = {kind_of(self._scope, child) for family in families for child in family}
        if len(kinds) != 1:
            return False
        children = [child for family in families for child in family]
        if any(
            len(self._scope.shown_runs((child,))) > 1 or LEADING_LABEL.match(self._outline.text(child))
            for child in children
        ):
            return False
        are_links = all(self._scope.link_characters[child] for child in children)
        is_named_tags = "tag" in (tree.elements[children[0]].attr("class") or "")
        longest = max(map(len, families))
        return longest > MAX_LOOKALIKES or (longest > 1 and (are_links or is_named_tags))

    def _is_prose(self, nodes: list[int]) -> bool:
        """Whether the elements are made of paragraphs, as the body of a post is."""
        tree = self._tree

        def is_prose(node: int) -> bool:
            children = self._children_of(node)
            paragraphs = [child for child in children if kind_of(self._scope, child) == ("p", "")]
            has_title = any(tree.tags[child] in HEADINGS for child in children[:1])
            length = sum(self._scope.characters[child] for child in children if tree.tags[child] in PROSE_TAGS)
            is_mostly = length >= MIN_PROSE_SHARE * self._scope.characters[node]
            return bool(paragraphs) and not has_title and is_mostly and not self._starts_with_link(node)

        is_long = max(self._scope.characters[node] for node in nodes) > MAX_LINE_LENGTH
        return is_long and 2 * sum(map(is_prose, nodes)) > len(nodes)

    def _loose_texts(self, node: int) -> list[str]:
        """Return the texts that are directly in an element, and are more than punctuation."""
        outline = self._outline
        texts = (outline.runs[run] for run in self._scope.runs((node,)) if outline.owners[run] == node)
        return [" ".join(text.split()) for text in texts if any(map(str.isalnum, text))]

    def _has_loose_values(self, role: Role) -> bool:
        """Whether the elements have text of their own that is more than the same few words, such as "by" or "in"."""
        texts = [self._loose_texts(node) for node in role.nodes.values()]
        counts = Counter(text for each in texts for text in set(each))

        def is_value(text: str) -> bool:
            is_filler = counts[text] > 1 and len(text.split()) <= 2 and not any(map(str.isdigit, text))
            return not is_filler and not text.endswith(":")

        return 3 * sum(any(map(is_value, each)) for each in texts) >= len(texts)

    def _cut_loose_text(self, role: Role) -> Role | None:
        """Return the longest text between the elements' children as a part of their line, if one rule cuts it out."""
        cells = self._scope.cells
        samples = {}
        for position, node in role.nodes.items():
            loose = max(self._loose_texts(node), key=len, default="").strip(" -–—·•|,;()")
            if loose and (content := cells.read(node)):
                samples[position] = (content.text, loose)
        for text, loose in list(samples.values())[:3]:
            start = text.rfind(loose)
            part = LinePart.around(text, start, start + len(loose)) if start >= 0 else None
            if part and all(part.cut(other) == wanted for other, wanted in samples.values()):
                return Role({position: role.nodes[position] for position in samples}, part)
        return None

    def _find_pictures(self, role: Role) -> list[Role]:
        tree = self._tree
        images = {position: tree.elements[node].select_one("img") for position, node in role.nodes.items()}
        nodes = {position: tree.numbers[image] for position, image in images.items() if image is not None}
        return [Role(nodes)] if nodes else []

    def _starts_with_link(self, node: int) -> bool:
        runs = self._scope.shown_runs((node,))
        outline = self._outline
        return bool(runs and outline.in_link[outline.owners[runs[0]]] and not outline.in_link[node])

    def _has_one_link(self, node: int) -> bool:
        return len(self._tree.elements[node].select("a[href]")) == 1
