"""Finding the groups of elements that repeat on a page."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from functools import cache, partial
from itertools import pairwise

from clipwell.dom.records import RECORD_TAGS, record_kind
from clipwell.dom.tags import BLOCKS, CELLS, HEADINGS
from clipwell.extract.list_grids import GRID_CELL_TAGS, FlatGrids
from clipwell.extract.list_scope import Scope, Siblings
from clipwell.extract.sibling_roles import kind_of

# These are the inside of a text or of a table, and never a record.
NEVER_RECORDS = frozenset("b br code dd em i img option pre small source strong sub sup tfoot th thead u".split())
OPENING_TAGS = HEADINGS | {"dt"}
# These go on with a text, and open no record.
BODY_TAGS = frozenset("blockquote figure ol p section table ul".split())
# A record has at most this many siblings.
MAX_SIBLINGS = 12
# Records are made of several siblings if this share of them is followed by others.
MIN_FOLLOWED_SHARE = 0.7


def find_candidates(scope: Scope) -> Iterator[list[Siblings]]:
    """Yield the records of everything that may be a list, in document order. They may be in several containers."""
    tree = scope.tree
    is_sentence = cache(partial(_is_sentence, scope))
    grids = FlatGrids(scope)
    for members in _group_by_path(scope):
        counts = Counter(tree.parents[member] for member in members)
        parent, count = counts.most_common(1)[0]
        if count < 2 or (tree.tags[members[0]] not in BLOCKS and is_sentence(parent)):
            continue
        if tree.tags[members[0]] in GRID_CELL_TAGS and (rows := grids.split(list(counts))):
            yield rows
            continue
        if tree.tags[members[0]] not in OPENING_TAGS or len(members) > 2:
            yield [(member,) for member in members]
        if records := _with_following_siblings(scope, members) or _join_alternating_rows(scope, members):
            yield records


def _join_alternating_rows(scope: Scope, rows: list[int]) -> list[Siblings] | None:
    """Return records of several table rows each, if rows that are written like the first take turns with others."""
    tree = scope.tree
    if tree.tags[rows[0]] != "tr":
        return None

    def look_of(row: int) -> Hashable:
        # The row's own class is left out, since it may only stripe the table.
        starts_with_link = bool(scope.outline.in_link[scope.outline.owners[scope.runs((row,))[0]]])
        return tuple(kind_of(scope, cell) for cell in tree.children(row)), starts_with_link

    first_look = look_of(rows[0])
    openers = [row for row in rows if look_of(row) == first_look]
    records = _with_following_siblings(scope, openers) if 1 < len(openers) < len(rows) else None
    # Rows that differ only in the classes of their cells are stripes too.
    pairs = (record[:2] for record in records or () if len(record) > 1)
    differ = [_kinds_in_cells(scope, one) != _kinds_in_cells(scope, two) for one, two in pairs]
    return records if differ and sum(differ) >= MIN_FOLLOWED_SHARE * len(differ) else None


def _kinds_in_cells(scope: Scope, row: int) -> set[tuple[str, str]]:
    tree = scope.tree
    return {kind_of(scope, node) for node in range(row + 1, tree.ends[row]) if tree.parents[node] != row}


def _group_by_path(scope: Scope) -> list[list[int]]:
    """Group the elements that are of one kind, and whose ancestors are too."""
    tree = scope.tree
    is_content = (scope.is_content & ~scope.is_code).tolist()
    has_text = (scope.characters > 0).tolist()
    paths: dict[tuple[int, Hashable], int] = {}
    path_of = {scope.top: -1}
    groups = defaultdict(list)
    by_tag = defaultdict(list)
    for node in range(scope.top + 1, tree.ends[scope.top]):
        if not (is_content[node] and has_text[node]):
            continue
        tag = tree.tags[node]
        kind = _row_kind(scope, node) if tag == "tr" else record_kind(tree, node)
        parent = tree.parents[node]
        path = paths.setdefault((path_of[parent], kind), len(paths))
        path_of[node] = path
        if kind is not None and tag not in NEVER_RECORDS and (tag != "td" or _is_card(scope, node)):
            groups[path].append(node)
            if tag not in RECORD_TAGS:
                by_tag[parent, tag].append(node)
    # The records of one container may differ in their classes, as "odd" and "featured" ones do.
    mixed = [nodes for nodes in by_tag.values() if len({path_of[node] for node in nodes}) > 1]
    return [*groups.values(), *mixed]


def _is_sentence(scope: Scope, node: int) -> bool:
    """Whether an element has words of its own between its children, and no line breaks."""
    outline = scope.outline
    if scope.own_characters[node] == 0 or any(scope.tree.tags[child] == "br" for child in scope.tree.children(node)):
        return False
    return any(outline.owners[run] == node and any(map(str.isalpha, outline.runs[run])) for run in scope.runs((node,)))


def _is_card(scope: Scope, cell: int) -> bool:
    """Whether a cell is a whole record, in a table that only lays out a grid."""
    return bool(scope.outline.images[cell] and scope.link_characters[cell] and len(scope.runs((cell,))) > 1)


def _row_kind(scope: Scope, row: int) -> Hashable | None:
    """Return what tells a row from those of other kinds: its headers or its number of cells. None for a head or foot."""
    tree = scope.tree
    table = scope.table_of(row)
    if row in table.header_rows or tree.tags[tree.parents[row]] == "tfoot":
        return None
    cell_count = sum(tree.tags[cell] in CELLS for cell in tree.children(row))
    # Under a header, a row may lack the cells that reach down from above.
    if table.names and 2 * cell_count > len(table.names):
        return tuple(table.names.values())
    return cell_count


def _with_following_siblings(scope: Scope, members: list[int]) -> list[Siblings] | None:
    """Return each member with the siblings up to the next, as a `dt` has its `dd`. None if few have any."""
    tree = scope.tree
    tag = tree.tags[members[0]]
    is_member = set(members)
    records = [_take_siblings(scope, member, is_member) for member in members]
    closed = [record for record, later in pairwise(records) if tree.parents[record[0]] == tree.parents[later[0]]]
    if tag in BODY_TAGS or sum(len(record) > 1 for record in closed) < MIN_FOLLOWED_SHARE * len(closed) or not closed:
        return None
    # Nothing ends a container's last record, so it gets only what the others have.
    usual_tags = {tree.tags[node] for record in closed for node in record}
    longest = max(map(len, closed))
    return [tuple(node for node in record[:longest] if tree.tags[node] in usual_tags) for record in records]


def _take_siblings(scope: Scope, first: int, members: set[int]) -> Siblings:
    tree = scope.tree
    end = tree.ends[tree.parents[first]]
    record = [first]
    is_untitled = tree.tags[first] not in OPENING_TAGS
    node = tree.ends[first]
    while node < end and node not in members and len(record) < MAX_SIBLINGS:
        # A second title is that of a record which lacks the opening element, such as a date above its title.
        if tree.tags[node] in HEADINGS and len(record) > 1 and tree.tags[record[1]] == tree.tags[node] and is_untitled:
            break
        if scope.has_content(node):
            record.append(node)
        node = tree.ends[node]
    return tuple(record)
