import json
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest
from support.importing import zip_of

from clipwell.errors import InputError
from clipwell.server.transfer.bookmark_formats import parse_bookmarks, parse_export
from clipwell.server.transfer.formats import zips

ONE, TWO = "https://example.com/soup", "https://example.org/caf%C3%A9?a=1"
SAVED = datetime(2020, 9, 13, 12, 26, 40, tzinfo=UTC)  # 1600000000


@pytest.mark.parametrize(
    "data",
    [
        f"{ONE}\n{TWO}".encode(),
        f"{ONE}\r\n\r\n {TWO} \r\n".encode("utf-16"),
        f"- [Soup]({ONE})\n- [Café]({TWO})".encode("cp1252"),
        f'My list\n\nTitle;URL;Tags\nSoup;{ONE};a\n;;\n"Café; bar";{TWO};b'.encode("utf-8-sig"),
        f"title,url,time_added,tags\nSoup,{ONE},1600000000,a|b\nCafé,{TWO},,".encode(),
        f'note,url\n"Two\n# lines",{ONE}\n,{TWO}'.encode(),
        f"Soup,{ONE},1\nCafé,{TWO},2".encode(),
        f"Soup,{ONE}\nLink,{TWO}".encode(),
        f"{ONE}\tThe <a href> tag\n{TWO}\tCafé".encode(),
        f"URL\n{ONE}\n{TWO}".encode(),
        json.dumps(
            {"roots": {"bar": {"name": "Bar", "children": [{"name": "Soup", "url": ONE}, {"uri": TWO}]}}}
        ).encode(),
    ],
)
def test_lists_as_people_save_them(data):
    assert [each.url for each in parse_bookmarks(data)] == [ONE, TWO]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no web addresses"),
        (b"\1\2\0\0\0" * 9, "not a text file"),
        (b"PK\3\4\0", "damaged"),
        (zip_of({"[Content_Types].xml": ""}), "as CSV"),
        (f'url,title\n{ONE},"Soup\n{TWO},Stew'.encode(), "line 2"),
        (b'{"a', "damaged"),
    ],
)
def test_what_is_no_list_is_named(data, cause):
    with pytest.raises(InputError, match=cause):
        parse_bookmarks(data)


def parse(content):
    return parse_export((content if isinstance(content, str) else json.dumps(content)).encode())


def netscape(*entries):
    return (
        f"<!DOCTYPE NETSCAPE-Bookmark-file-1><TITLE>Bookmarks</TITLE><H1>Bookmarks</H1><DL><p>{''.join(entries)}</DL>"
    )


def folder(name, *entries, attributes=""):
    return f"<DT><H3 {attributes}>{name}</H3><DL><p>{''.join(entries)}</DL><p>"


LINK = f'<DT><A HREF="{ONE}" ADD_DATE="1600000000">Soup</A>'
CHROME_LINK = {"type": "url", "name": "Soup", "url": ONE, "date_added": "13244473600000000"}
FIREFOX_LINK = {"title": "Soup", "uri": ONE, "dateAdded": 1600000000000000, "tags": "b"}
# Each has the same bookmark, with the tags and the note that are given beside it.
EXPORTS = {
    "Chrome": (
        {"roots": {"other": {"name": "Autres favoris", "children": [{"name": "a", "children": [CHROME_LINK]}]}}},
        "a",
        "",
    ),
    "Firefox": (
        {"root": "placesRoot", "children": [{"root": "toolbarFolder", "title": "Barre", "children": [FIREFOX_LINK]}]},
        "b",
        "",
    ),
    "Pocket as CSV": (f"title,url,time_added,tags,status\nSoup,{ONE},1600000000,a|b,archive", "a archived b", ""),
    "Pocket as HTML": (
        f'<title>Pocket Export</title><h1>Read Archive</h1><ul><li><a href="{ONE}" time_added="1600000000" tags="a">Soup</a>',
        "a archived",
        "",
    ),
    "Instapaper": (
        f'URL,Title,Selection,Folder,Timestamp,Tags\n{ONE},Soup,Hot,c,1600000000,"[""a"",""b""]"',
        "a b c",
        "> Hot",
    ),
    "Instapaper with no tags": (f"URL,Title,Selection,Folder,Timestamp,Tags\n{ONE},Soup,,Unread,1600000000,[]", "", ""),
    "Raindrop": (
        "id,title,note,excerpt,url,folder,tags,created,cover,highlights,favorite\n"
        f'1,Soup,"An <a href=x> tag",Hot,{ONE},c / d,"a, b",2020-09-13T12:26:40.000Z,,,true',
        "a b c d starred",
        "An <a href=x> tag\n\nHot",
    ),
    "Pinboard as JSON": (
        [
            {
                "href": ONE,
                "description": "Soup",
                "extended": "Hot",
                "time": SAVED.isoformat(),
                "tags": "a b",
                "toread": "yes",
            }
        ],
        "a b unread",
        "Hot",
    ),
    "Pinboard as XML": (
        f'<?xml version="1.0"?><posts><post href="{ONE}" time="2020-09-13T12:26:40Z" description="Soup" extended="Hot" tag="a b" /></posts>',
        "a b",
        "Hot",
    ),
    "Omnivore": (
        [{"url": ONE, "slug": "s", "title": "Soup", "labels": ["a"], "state": "Active", "savedAt": SAVED.isoformat()}],
        "a",
        "",
    ),
    "linkding": (
        netscape(
            f'<DT><A HREF="{ONE}" ADD_DATE="1600000000" TOREAD="1" TAGS="a,linkding:archived">Soup</A>\n',
            "<DD>Hot[linkding-notes]Add salt[/linkding-notes]\n",
        ),
        "a archived unread",
        "Hot\n\nAdd salt",
    ),
    "karakeep": (
        {
            "bookmarks": [
                {"createdAt": 1600000000, "title": "Soup", "tags": ["a"], "lists": ["2"], "note": "Hot"}
                | {"content": {"type": "link", "url": ONE}}
            ],
            "lists": [{"id": "1", "name": "b", "parentId": None}, {"id": "2", "name": "c", "parentId": "1"}],
        },
        "a b c",
        "Hot",
    ),
    "wallabag": (
        [
            {"url": ONE, "title": "Soup", "created_at": "2020-09-13T14:26:40+0200", "tags": ["a"], "is_starred": 1}
            | {"content": "<p>Text", "mimetype": "text/html", "annotations": [{"quote": "Text", "text": "True"}]}
        ],
        "a starred",
        "> Text\n\nTrue",
    ),
    "a spreadsheet": (f"Title;URL;Time Added;Notes\nSoup;{ONE};1600000000000;Hot", "", "Hot"),
}


@pytest.mark.parametrize("tool", EXPORTS)
def test_an_export_keeps_titles_tags_dates_and_notes(tool):
    content, tags, notes = EXPORTS[tool]
    export = parse(content)
    [bookmark] = export.bookmarks
    assert (bookmark.url, bookmark.title, bookmark.added) == (ONE, "Soup", SAVED)
    assert (sorted(bookmark.tags), bookmark.notes) == (tags.split(), notes)
    assert export.losses == bookmark.losses == []


def test_a_page_in_several_folders_has_them_all():
    bar = folder("Bar", LINK, attributes='PERSONAL_TOOLBAR_FOLDER="true"')
    [bookmark] = parse(netscape(bar, folder("Food", LINK), folder("Winter", LINK))).bookmarks
    assert bookmark.tags == ("Food", "Winter")


def test_only_an_outermost_folder_can_be_the_browsers_own():
    inner = folder("Dev", folder("Mobile", folder("Favorites", folder("Menu", LINK))))
    [bookmark] = parse(netscape(folder("Weitere Lesezeichen", inner))).bookmarks
    assert bookmark.tags == ("Dev", "Mobile", "Favorites", "Menu")


@pytest.mark.parametrize(
    "text",
    ["13.09.2020", "9/13/2020", "13/09/20 12:26", "2020/09/13", "Sep 13, 2020", "13-Sep-20", "44087", "1,600,000,000"],
)
def test_dates_as_spreadsheets_save_them(text):
    [bookmark] = parse(f"url;date\n{ONE};{text}").bookmarks
    assert bookmark.added.date() == SAVED.date()


def test_the_other_rows_say_whether_the_day_comes_first():
    first, _ = parse(f"url,date\n{ONE},01/02/2020\n{TWO},25/02/2020").bookmarks
    assert first.added == datetime(2020, 2, 1, 10, tzinfo=UTC)


@pytest.mark.parametrize("text", ["01/02/2020", "1.6E+09", "last week", "2999-01-01"])
def test_an_unclear_date_is_named_and_not_guessed(text):
    [bookmark] = parse(f"url,date\n{ONE},{text}").bookmarks
    assert bookmark.added is None
    assert text in bookmark.losses[0]


def test_a_column_that_has_no_place_is_named():
    assert parse(f"url,Rating,Empty\n{ONE},5,").losses == ["These fields have no place in a clip: Rating."]


def test_safaris_zip_gives_its_bookmarks_and_neither_its_passwords_nor_its_history():
    files = {
        "Bookmarks.html": netscape(folder("Favorites", LINK)),
        "Passwords.csv": f"Title,URL,Username,Password,Notes\nBank,{TWO},ann,hunter2,",
        "History.json": {"metadata": {"data_type": "history"}, "history": [{"url": TWO}]},
        "__MACOSX/._Bookmarks.html": b"\0\5",
    }
    export = parse_export(zip_of(files))
    assert [(each.url, each.tags) for each in export.bookmarks] == [(ONE, ())]
    assert [loss.split()[0] for loss in export.losses] == ["History.json", "Passwords.csv"]


def test_pockets_zip_gives_all_its_parts_and_their_highlights():
    header = "title,url,time_added,tags,status\n"
    files = {
        "part_000000.csv": f"{header}Soup,{ONE},1600000000,,unread",
        "part_000001.csv": f"{header}Café,{TWO},1600000000,,unread",
        "annotations/part_000000.json": [{"url": ONE, "title": "Soup", "highlights": [{"quote": "Hot"}]}],
    }
    bookmarks = parse_bookmarks(zip_of(files))
    assert [(each.url, each.notes, each.added) for each in bookmarks] == [(ONE, "> Hot", SAVED), (TWO, "", SAVED)]


def test_omnivores_zip_gives_the_stored_pages_and_highlights():
    files = {
        "export/metadata_0_to_1.json": EXPORTS["Omnivore"][0],
        "export/content/s.html": f'<p>See <a href="{TWO}">this</a>',
        "export/highlights/s.md": "> Hot",
    }
    [bookmark] = parse_bookmarks(zip_of(files))
    assert (bookmark.copy, bookmark.notes) == (files["export/content/s.html"], "> Hot")


def test_a_zip_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setattr(zips, "MAX_UNPACKED_BYTES", 40)
    with pytest.raises(InputError, match="unpacks to more"):
        parse_export(zip_of({"a.txt": ONE, "b.txt": TWO}))


@pytest.mark.parametrize("text", ["2024-03-25", "25.03.2024", "25 March 2024", "45376"])
@pytest.mark.parametrize("zone", ["Pacific/Honolulu", "America/New_York", "Pacific/Auckland"])
def test_a_date_with_no_time_is_that_day_around_the_world(text, zone):
    [bookmark] = parse_bookmarks(f"url,date\nhttps://example.com/a,{text}".encode())
    assert bookmark.added.astimezone(ZoneInfo(zone)).date() == date(2024, 3, 25)


def test_hashtags_in_one_cell_are_several_tags():
    [bookmark] = parse_bookmarks(b"url,tags\nhttps://example.com/a,#soup #winter;issue #12")
    assert bookmark.tags == ("#soup", "#winter", "issue #12")


def test_a_german_spreadsheet_keeps_its_titles_dates_and_notes():
    [bookmark] = parse_bookmarks(b"URL;Titel;Datum;Notizen\nhttps://example.com/a;Suppe;24.12.2023;Gut")
    assert (bookmark.title, bookmark.added.date(), bookmark.notes) == ("Suppe", date(2023, 12, 24), "Gut")
