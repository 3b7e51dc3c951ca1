"""The original look: the selection with its page's own CSS and fonts, filling whatever frame it is shown in."""

from collections.abc import Callable
from importlib.resources import files

from clipwell.content import Element
from clipwell.content.contrast import is_white_on_white
from clipwell.content.maths import RENDERED_FORMULAS
from clipwell.content.scripted_page import scripted_page_html
from clipwell.content.shell import Shell
from clipwell.dom import Marks, Tree
from clipwell.dom.sheets import DEFAULT_WIDTH
from clipwell.export.applied_rules import AppliedRules
from clipwell.export.concealed import find_concealed, find_undisplayed, may_have_concealed
from clipwell.export.css_names import NameReplacer
from clipwell.export.pictures import data_url, find_picture
from clipwell.export.styling import AssetLocator, StylesheetWriter
from clipwell.lazy import regex
from clipwell.page import Asset, Selection

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; form-action 'none'"
)
DARK_BACKGROUND_CSS = "html, [clipwell-role=around] { background: #333 !important }"
# As in content: attr(data-label).
DRAWN_ATTRIBUTE = regex(r"attr\(\s*((?:data|aria)-[\w-]+)")


def original_look(selection: Selection) -> str:
    """Return a whole HTML document. It uses what `gather(..., styles=True)` loaded, and contacts nobody."""
    shell, css = _build_styled_shell(selection, _make_embedder(selection), is_shared=False)
    return _write_document(shell, css)


def shared_look(selection: Selection, redact: Callable[[Element], None]) -> str:
    """Return the original look for other people: without what is out of sight, or a stylesheet's words and names.

    `redact` takes out of the document whatever else they may not get.
    """
    shell, css = _build_styled_shell(selection, _make_embedder(selection), is_shared=True)
    redact(shell.root)
    return _write_document(shell, css, NameReplacer())


def visible_part(selection: Selection) -> Selection:
    """Return a selection without what its page does not show, such as closed tabs and text for screen readers."""
    page = selection.page
    if not may_have_concealed(selection):
        return selection
    shell = Shell(page.tree, selection.marks, page.base, selection.cascade)
    applied = AppliedRules(shell, selection.sheets(), selection.width or DEFAULT_WIDTH)
    concealed = find_concealed(shell, applied, has_all_sheets=not selection.missing_stylesheets())

    def nodes_of(elements: list[Element]) -> set[int]:
        # A formula's source is hidden beside its drawing, and is what the clean look is made from.
        return {shell.nodes[each] for each in elements if each in shell.nodes and not each.closest(RENDERED_FORMULAS)}

    hidden = nodes_of([*concealed.undisplayed, *concealed.invisible])
    marks = Marks(selection.marks.keep, selection.marks.drop | hidden)
    marks = _drop_own_text(page.tree, marks, nodes_of(concealed.without_letters))
    return selection if marks == selection.marks else selection.with_marks(marks, selection.fields)


def _drop_own_text(tree: Tree, marks: Marks, nodes: set[int]) -> Marks:
    """Return marks that leave out the text directly in some nodes, and keep their children."""
    is_selected = marks.selected(tree)
    dropped = {node for node in nodes if is_selected[node]}
    children = {child for node in dropped for child in tree.children(node) if is_selected[child]}
    return Marks((marks.keep | children) - dropped, marks.drop | dropped)


def scripted_look(selection: Selection) -> str:
    """Return the whole page, unsanitized, showing only the selection. Show it only in a sandbox, and to its owner."""
    css = files(__package__).joinpath("look.css").read_text()
    return scripted_page_html(selection.page.tree, selection.marks, selection.page.base, css)


def asset_urls_of_look(selection: Selection) -> list[str]:
    """Return the URLs of the images and fonts that the original look uses."""
    urls: list[str] = []
    _build_styled_shell(selection, urls.append, is_shared=False)
    return urls


def _make_embedder(selection: Selection) -> AssetLocator:
    """Return a function that gives each of the selection's pictures and fonts as a data URL."""

    def embed(url: str) -> str | None:
        asset = selection.assets.get(url)
        if asset and asset.media_type.startswith("font/"):
            return data_url(Asset("font/woff2", asset.data))  # browsers go by the data
        picture = find_picture(selection, url)
        return data_url(picture) if picture else None

    return embed


def _build_styled_shell(selection: Selection, locate_asset: AssetLocator, *, is_shared: bool) -> tuple[Shell, str]:
    """Return the selection in its shell, without what the page conceals, and the CSS for it."""
    page = selection.page
    width = selection.width or DEFAULT_WIDTH
    shell = Shell(page.tree, selection.marks, page.base, selection.cascade)
    applied = AppliedRules(shell, selection.sheets(), width)
    if is_shared:
        find_concealed(shell, applied, has_all_sheets=not selection.missing_stylesheets()).remove()
    else:
        find_undisplayed(shell, applied).remove()
    shell.remove_stubs()
    for image in shell.body.select("img[src]"):
        image.attrs["src"] = locate_asset(image.attr("src") or "") or "data:,"
    return shell, StylesheetWriter(shell, applied, width, locate_asset, keeps_words=not is_shared).css


def _write_document(shell: Shell, css: str, names: NameReplacer | None = None) -> str:
    shell.anonymize()
    if names:
        names.replace_in_markup(shell.root)
        css = names.replace_in_css(css)
    if is_white_on_white(shell.document, shell.body, css):
        css += DARK_BACKGROUND_CSS
    all_css = files(__package__).joinpath("look.css").read_text() + css
    text = all_css.replace("</", "<\\/")  # so that nothing in it can end the `style` element
    head = (
        '<meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{CONTENT_SECURITY_POLICY}">'
        '<base target="_blank">'
    )
    return shell.safe_html(f"{head}<style>{text}</style>", set(DRAWN_ATTRIBUTE.findall(css)))
