"""What stands among the records of a list or beside it, and is no row: advertisements, notices, headers and totals."""

from clipwell.dom import notices
from clipwell.dom.tags import HEADINGS
from clipwell.lazy import regex
from clipwell.track.rows.candidates import Candidate
from clipwell.track.rows.markup import Markup, Siblings, is_figure

FOREIGN_CLASS = regex(
    r"(?i)sponsor|promoted|advert|newsletter"
    r"|(?<![a-z])(?:ads?|adslot|adunit|pager|pagination|paging|cloned|duplicate|skeleton|template)(?![a-z])"
    r"|(?<![a-z])(?:head|header|headers|heading|thead|totals?|footer)$"
)
BOLD_CLASS = regex(r"(?i)bold|strong|titles|labels")
ADVERTISEMENT_LABEL = regex(
    r"(?i)\W*(?:ad|sponsored(?: \w+)?|promoted|advertisement|anzeige|werbung|gesponsert|sponsorisé|publicité|patrocinado"
    r"|publicidad|sponsorizzato|reklama|реклама|広告|广告)\W*"
)
PAGER_TEXT = regex(
    r"(?i)\W*(?:(?:next|prev(?:ious)?|older|newer|(?:load|show|see|view) (?:more|all))(?: \w+)?|weiter|zurück|suivant|siguiente)\W*"
)
TEMPLATE_TEXT = regex(r"\{\{.*\}\}|\$\{.*\}")
TOTAL_LABEL = regex(
    r"(?i)\W*(?:(?:grand |sub-?)?total(?:s|e|es)?|sum|summe|gesamt|insgesamt|totaal|razem|итого|合計|合计)\W*"
)
# What a table writes in a cell that has no figure.
NO_FIGURE = regex(r"(?i)\W*(?:n/?a|tb[acd]|none|free|unknown|sold out|pending|)\W*")
# The parts of a page that are beside its content.
ASIDES = (
    "aside, nav, footer, [role=navigation], [role=complementary], :is([class*=sidebar i], [id*=sidebar i], "
    "[class*=related i], [id*=related i], [class*=recommend i], [class*=recently i], [class*=similar i], "
    "[class*=popular i], [class*=trending i], [class*=minicart i], [class*=dropdown-menu])"
)
SUGGESTIONS_HEADING = regex(
    r"""(?ix) \W* (?: (?:related|similar|recommended|suggested) (?:\ \w+){0,2} | recently\ viewed .*
    | .*\ (?:also|might|may)\ (?:also\ )?(?:like|love|bought|viewed|be\ interested).* | more\ like\ this | see\ also
    | ähnliche\ \w+ | .*auch\ (?:gefallen|interessieren) | zuletzt\ angesehen | \w+\ (?:similaires|relacionados|similares|correlati)
    | vous\ aimerez.* | 関連\w+ | 相关\w+ ) \W*"""
)
MAX_LABEL_LENGTH = 25
MAX_HEADER_LENGTH = 40
# Of the other rows, this share must have a figure in a column, for a first row without one to be the header.
USUAL_SHARE = 0.8
SAMPLE_SIZE = 20


def has_advertisement_label(markup: Markup, record: Siblings) -> bool:
    """Whether a record calls itself an advertisement, at its start or its end. In a table, a later cell is a value."""
    runs = markup.record_runs(record[:1])
    edges = runs[:1] if markup.tags[record[0]] == "tr" else [*runs[:4], *runs[4:][-2:]]
    return any(len(run) <= MAX_LABEL_LENGTH and ADVERTISEMENT_LABEL.fullmatch(run) for run in edges)


def is_notice(markup: Markup, record: Siblings) -> bool:
    """Whether a record is only a text such as "No results" or "Loading", with no link."""
    runs = markup.record_runs(record)
    if len(runs) != 1 or markup.is_link(record[0]):
        return False
    is_alone = markup.run_count(markup.tree.parents[record[0]]) == 1 or markup.tags[record[0]] == "tr"
    return (is_alone and notices.says_no_records(runs[0])) or notices.find_placeholder(runs[0]) is not None


def find_suggestions(markup: Markup) -> list[range]:
    """Return the nodes under each heading such as "Related products", up to the next heading of its rank."""
    tree = markup.tree
    headings = tree.query(", ".join(HEADINGS))
    sections = []
    for place, heading in enumerate(headings):
        if markup.outline.characters[heading] > 2 * MAX_HEADER_LENGTH or markup.is_link(heading):
            continue
        if not SUGGESTIONS_HEADING.fullmatch(markup.text(heading)):
            continue
        # A heading may share a small wrapper with a link such as "See all".
        scope = heading
        while scope and markup.end_runs[scope] <= markup.end_runs[heading] + 1:
            scope = tree.parents[scope]
        depth = markup.outline.depths[heading]
        peers = (each for each in headings[place + 1 :] if markup.outline.depths[each] <= depth)
        end = next((each for each in peers if markup.tags[each] <= markup.tags[heading]), len(tree))
        sections.append(range(heading + 1, min(end, tree.ends[scope])))
    return sections


def without_header_and_total(markup: Markup, rows: list[Candidate], example: Siblings | None) -> list[Candidate]:
    """Leave out a first row that names the columns, every row that repeats it, and a last row that sums them up."""
    if (
        len(rows) > 1
        and rows[-1].record != example
        and TOTAL_LABEL.fullmatch("".join(markup.runs(rows[-1].record[0])[:1]))
    ):
        rows = rows[:-1]
    if len(rows) < 2 or rows[0].record == example or not _is_header(markup, rows[0], rows[1 : SAMPLE_SIZE + 1]):
        return rows
    header_runs = markup.record_runs(rows[0].record)
    return [row for row in rows[1:] if markup.record_runs(row.record) != header_runs]


def _is_header(markup: Markup, first: Candidate, below: list[Candidate]) -> bool:
    """Whether a row has only short words, where the rows below it have figures or links, or are not in bold."""
    runs = markup.record_runs(first.record)
    if len(runs) < 2 or any(len(run) > MAX_HEADER_LENGTH or any(map(str.isdigit, run)) for run in runs):
        return False
    is_table_row = markup.tags[first.record[0]] == "tr"
    if not is_table_row and (markup.outline.images[first.record[0]] or any(map(markup.is_link, first.nodes))):
        return False
    if _is_bold(markup, first.record[0]) and not any(_is_bold(markup, row.record[0]) for row in below):
        return True
    # Outside a table, a first record that only lacks a figure or a link is just that, unless it has as many cells.
    has_cells = is_table_row or all(_count_children(markup, row) == _count_children(markup, first) for row in below)
    return (
        len(below) > 1
        and has_cells
        and any(_is_unlike(markup, first, below, place) for place in range(len(first.choices)))
    )


def _count_children(markup: Markup, row: Candidate) -> int:
    return len(row.record) + len(list(markup.tree.children(row.record[0])))


def _is_unlike(markup: Markup, first: Candidate, below: list[Candidate], position: int) -> bool:
    """Whether one value of a first row lacks the figure, or in a table the link, that its column has."""
    choice = first.choices[position]
    column = [other.node for row in below if (other := row.choices[position]) and markup.run_count(other.node)]
    if choice is None or not column or not markup.run_count(choice.node):
        return False
    has_figures = sum(is_figure(markup.text_kind(node)) for node in column) >= USUAL_SHARE * len(column)
    if has_figures:
        return not NO_FIGURE.fullmatch(markup.text(choice.node))
    return markup.tags[first.record[0]] == "tr" and all(map(markup.is_link, column)) and not markup.is_link(choice.node)


def _is_bold(markup: Markup, node: int) -> bool:
    """Whether all of an element's text is in bold, by a tag or a class."""
    owners = markup.outline.owners[markup.first_runs[node] : markup.end_runs[node]].tolist()
    return all(
        any(
            markup.tags[each] in ("b", "strong", "th") or any(map(BOLD_CLASS.search, markup.classes(each)))
            for each in markup.lineage(owner)
            if each >= node
        )
        for owner in owners
    )
