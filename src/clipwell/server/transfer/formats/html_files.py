"""Parsing the Netscape format that browsers and most tools export, any other page of links, and Pinboard's XML."""

import re
from typing import NamedTuple

from clipwell.dom import Tree
from clipwell.server.transfer.formats.entries import ARCHIVED, UNREAD, ParsedBookmark, ParsedExport, join_notes
from clipwell.server.transfer.formats.records import Record, read_records, set_date, tag_for_state

# Folders become tags, down to this depth.
MAX_FOLDER_DEPTH = 50
ROOT_ATTRIBUTES = ("personal_toolbar_folder", "unfiled_bookmarks_folder")
# The outermost folders that every browser has say nothing of a bookmark. Only some are marked as such.
ROOT_NAME = re.compile(
    r"(other |mobile |unsorted )?(bookmarks?|favou?rites)( ?(bar|menu|toolbar))?|unsorted"
    r"|(weitere |andere |mobile )?(lesezeichen|favoriten)(-?(leiste|menü|symbolleiste))?"
    r"|(autres |barre de |barre des |menu des )?(favoris|marque-pages|signets)( sur mobile| mobiles)?"
    r"|(otros |outros |barra de |men[úu] (de )?)?(marcadores|favoritos)( del móvil)?"
    r"|(altri |barra dei |menu )?(preferiti|segnalibri)|(andere |overige )?(bladwijzers|favorieten)(balk)?"
    r"|(inne |pozostałe )zakładki|pasek zakładek|другие закладки|панель закладок|избранное"
    r"|その他のブックマーク|ブックマーク ?バー|お気に入り|其他书签|书签栏|个人收藏|기타 북마크|북마크바",
    re.IGNORECASE,
)
# Pocket's and Instapaper's HTML has a heading for each folder, and no list of definitions.
READ_LATER_TITLE = re.compile(r"<title>(Pocket|Instapaper)\W*Export", re.IGNORECASE)
LINKDING_ARCHIVED = re.compile(r"linkding:(bookmarks\.)?archived")


class _Folder(NamedTuple):
    node: int
    name: str


def has_links(text: str) -> bool:
    """Whether it has a link in markup. A title that only mentions the `<a href>` tag is none."""
    return re.search(r"<a\s[^<>]*?href\s*=", text, re.IGNORECASE) is not None


def is_html(text: str) -> bool:
    return text.startswith("<") and has_links(text)


def is_pinboard_xml(text: str) -> bool:
    return text.startswith("<") and "<posts" in text[:500]


def parse_pinboard_xml(text: str) -> ParsedExport:
    # HTML knows no empty tags, and would nest each post in the one before.
    tree = Tree("<!doctype html>" + text[text.index("<posts") :].replace("<post ", "<input "))
    posts = [tree.elements[node] for node in tree.query("input[href]")]
    return read_records([Record({name: post.attr(name) for name in post.attrs}) for post in posts], "Pinboard's export")


def parse_html(text: str) -> ParsedExport:
    """Parse the links of any HTML. A folder is an <h3> followed by a <dl>, and a <dd> describes what is before it."""
    tree = Tree(text)
    tool = READ_LATER_TITLE.search(text[:2000])
    export = ParsedExport(f"{tool[1]}'s export" if tool else "Bookmarks as HTML")
    open_folders: list[_Folder] = []
    heading = ""
    section = ""
    previous_tag = ""
    for node in tree.query("a[href], h1, h3, dl, dd"):
        element = tree.elements[node]
        while open_folders and not tree.holds(open_folders[-1].node, node):
            open_folders.pop()
        if element.tag == "a":
            folders = [section, *(folder.name for folder in open_folders[:MAX_FOLDER_DEPTH])]
            export.bookmarks.append(_read_link(tree, node, folders))
        elif element.tag == "dl":
            open_folders.append(_Folder(node, heading))
            heading = ""
        elif element.tag == "h3":
            heading = _read_folder_name(tree, node, is_outermost=len(open_folders) <= 1)
        elif element.tag == "h1":
            section = tag_for_state(element.text.strip()) if tool else ""
        elif previous_tag == "a":
            export.bookmarks[-1].notes = join_notes(*re.split(r"\[/?linkding-notes\]", element.text.strip())).strip()
        elif heading:
            export.losses.append(f"The description of the folder “{heading}” is left out.")
        previous_tag = element.tag
    return export


def _read_folder_name(tree: Tree, node: int, *, is_outermost: bool) -> str:
    """Return a folder's name, or "" if it is one of the browser's own."""
    element = tree.elements[node]
    name = element.text[:200].strip()
    is_marked = any(attribute in element.attrs for attribute in ROOT_ATTRIBUTES)
    return "" if is_marked or (is_outermost and ROOT_NAME.fullmatch(name)) else name


def _read_link(tree: Tree, node: int, folders: list[str]) -> ParsedBookmark:
    link = tree.elements[node]
    tags = [ARCHIVED if LINKDING_ARCHIVED.fullmatch(tag) else tag for tag in (link.attr("tags") or "").split(",")]
    if link.attr("toread") == "1":
        tags.append(UNREAD)
    url = (link.attr("href") or "").strip()
    bookmark = ParsedBookmark(url, link.text.strip(), tuple(filter(None, [*folders, *tags])))
    set_date(bookmark, link.attr("add_date") or link.attr("time_added") or "")
    if keyword := link.attr("shortcuturl"):
        bookmark.losses.append(f"Its keyword “{keyword[:40]}” is left out.")
    return bookmark
