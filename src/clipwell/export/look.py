"""The original look: the selection with its page's own CSS and fonts, filling whatever frame it is shown in."""

from collections.abc import Callable
from importlib.resources import files

from clipwell.content.contrast import is_white_on_white
from clipwell.content.scripted import with_scripts
from clipwell.content.shell import Shell
from clipwell.dom.sheets import DEFAULT_WIDTH
from clipwell.export.pictures import data_url, picture_of
from clipwell.export.styling import Styling
from clipwell.page import Asset, Selection

POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; form-action 'none'"
DARK = "html, [clipwell-role=around] { background: #333 !important }"


def original_look(selection: Selection) -> str:
    """A whole HTML document. It uses what `gather(..., styles=True)` loaded, and contacts nobody."""

    def inside(address: str) -> str | None:
        asset = selection.assets.get(address)
        if asset and asset.media_type.startswith("font/"):
            return data_url(Asset("font/woff2", asset.data))  # browsers go by the data
        return data_url(picture) if (picture := picture_of(selection, address)) else None

    return _document(*_styled(selection, inside))


def scripted_look(selection: Selection) -> str:
    """The whole page, unsanitized, showing only the selection. It must be sandboxed, and shown only to its owner."""
    css = files(__package__).joinpath("look.css").read_text()
    return with_scripts(selection.page.tree, selection.marks, selection.page.base, css)


def needs(selection: Selection) -> list[str]:
    """The addresses of the images and fonts."""
    addresses: list[str] = []
    _styled(selection, addresses.append, r"url\(|font|--|animation")
    return addresses


def _styled(selection: Selection, place: Callable[[str], str | None], about: str = "") -> tuple[Shell, str]:
    page = selection.page
    shell = Shell(page.tree, selection.marks, page.base, selection.cascade)
    styling = Styling(shell, selection.width or DEFAULT_WIDTH, place, about)
    css = styling.used(selection.sheets())
    for image in shell.body.select("img[src]"):
        image.attrs["src"] = place(image.attr("src") or "") or "data:,"
    for element in shell.document.select("[style]"):
        element.attrs["style"] = styling.moved(element.attr("style") or "", page.base)
    return shell, css


def _document(shell: Shell, css: str) -> str:
    if is_white_on_white(shell.document, shell.body, css):
        css += DARK
    text = (files(__package__).joinpath("look.css").read_text() + css).replace("</", "<\\/")
    head = f'<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="{POLICY}"><base target="_blank">'
    return shell.safe_html(css, f"{head}<style>{text}</style>")
