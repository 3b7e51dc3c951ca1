"""What other people get, and until when."""

import base64
import re
from itertools import count

import pytest
import requests
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect
from support.files import image
from support.watching import Watched

from clipwell.server.accounts import people
from clipwell.server.accounts.models import Group
from clipwell.server.clips.models import Version

MARKER = "zq7marker"
# Each is something to put into one place of PAGE, with an M for the marker.
PLANTS = [
    *(
        ("head", each)
        for each in ("<title>M</title>", "<meta name=author content=M>", "<script>'M'</script>", "<base href=/M/>")
    ),
    *(
        ("outside", each)
        for each in ("M", "<!--M-->", "<p class=M id=M title=M>M</p>", "<img src=/M.png alt=M>", "<x-M></x-M>")
    ),
    *(("ancestor", f"{name}=M") for name in ("id", "title", "data-user", "aria-label", "lang", "itemprop")),
    ("ancestor", 'style=\'--user: "M"; content: "M"\''),
    *(("picked", f"{name}=M") for name in ("title", "data-user", "aria-label", "name", "value", "href")),
    *(
        ("inside", each)
        for each in (
            "<!--M-->",
            "<span hidden>M</span>",
            "<span style='display: none'><a href=/M>M</a><img alt=M src=/dot.png></span>",
            "<span style='visibility: hidden'>M</span>",
            "<span class=shut>M</span>",
            "<div class='tab-pane shut'>M</div><div class='collapse shut'>M</div>",
            "<span style='opacity: 0'>M</span><span style='position: absolute; left: -9999px'>M</span>",
            "<div style='height: 0; overflow: hidden'>M</div><div style='font-size: 0'><b>M</b></div>",
            "<div popover>M</div><div hidden=until-found>M</div><select><option>Home<option>M</select>",
            "<svg><text display=none>M</text></svg><a href='https://meet.example/j/1?pwd=M'>Call</a>",
            "<div style='transform: translateX(-9999px)'>M</div><div style='--d: none; display: var(--d)'>M</div>",
            "<div style='color: transparent'>M<br>M</div><details><summary>More</summary>M<p>M</p></details>",
            "<img src=/dot.png alt=M><font face=M label=M placeholder=M>seen</font><input value=1 placeholder=M>",
            "<svg width=99 height=99><title>M</title><style>.M { font: 9px M }</style>"
            "<text id=M class=M y=20 font-family=M>seen</text></svg>",
            "<span class=shut-by-link>M</span>",
            "<span class=shut-when-wide>M</span>",
            "<span class=dropped title=M>M</span>",
            "<dialog>M</dialog><template>M</template><noscript>M</noscript><script>'M'</script>",
            "<input type=hidden value=M><input type=password value=M><input type=checkbox value=M>",
            "<datalist><option>M</datalist><button value=M>Go</button>",
            "<span id=M class=M data-id=M title=M>seen</span>",
            "<svg><desc>M</desc><g id=M></g><use href='#M'/></svg>",
            "<a href='?key=M&all'>All</a><a href=invoice>Invoice</a><a href=/print/M>Print</a><a href='#top'>Top</a>",
            "<a href='https://social.example/?u=%2Forders%2FM'>Share</a><a href='/out?token=M'>Log out</a>",
            "<img src='missing.png?key=M' alt=Map><iframe src='map?key=M'></iframe><video src='M.mp4'></video>",
        )
    ),
    *(
        (place, each)
        for place in ("style", "sheet")
        for each in (
            "/* M */ .M { color: red } .M, #pick { color: navy }",
            "nav::after, .outer::before, body::after { content: 'M' }",
            "#pick::after { content: 'M' attr(data-user) } #pick { quotes: 'M' 'M' }",
            ":root { --M: 'M'; --user: M; --shown: 'M' } #pick::before { content: var(--shown); color: var(--M) }",
            "[data-user=M], [data-user=M] p { color: red } #pick:not(.M) { margin: 0 }",
            "@layer M { p { color: red } } @font-face { font-family: M; src: url(/M.woff) } @keyframes M { to { top: 0 } }",
            "@font-face { font-family: 'M'; src: local('M') } p { font: 1em M, 'a M', serif; M: M }",
            "@keyframes M { to { top: 0 } } p { animation: M 1s; counter-reset: M; list-style: M; view-transition-name: M }",
            "#pick { grid: [M] 'M' / 1fr; container-name: M } @container M (width > 0) { p { grid-area: M } }",
            "@supports not (M: M) { p { top: 0 } } :root { --face: M } #pick { font-family: var(--face) }",
            "@counter-style M { symbols: 'M' } @property --unused { syntax: '*'; initial-value: M } @scope (.M) { p { top: 0 } }",
            "nav { background: url('data:image/svg+xml,M') } #pick { background: url(/M.png) } .shut { x: 'M' }",
        )
    ),
]
PAGE = """<!doctype html>{head}<link rel=stylesheet href=/site.css>
<style>.shut {{ display: none }} @media (min-width: 900px) {{ .shut-when-wide {{ display: none }} }} {style}</style>
<nav>Home {outside}</nav><main class=outer {ancestor}>{outside}<h1>Your parcel</h1>
<div id=pick {picked}><p>Out for delivery, stop {stop} <a href=/help>Help</a> <a href=/stops/{stop}?key=M>Map</a></p>
{inside}<i class=dropped>Account</i></div></main>"""
numbers = count()


def share(person, clip, looks=("original", "clean")):
    """Put a clip on a new board with a public link, and return the board's state."""
    path = f"/boards/{person.call('POST', '/boards', {'name': 'Ours'}).json()['id']}"
    for look in looks:
        tile = max(each["id"] for each in person.call("POST", f"{path}/tiles", {"clip": clip}).json()["tiles"])
        person.call("PATCH", f"{path}/tiles/{tile}", {"look": look})
    return person.call("PUT", f"{path}/sharing", {"link": True}).json()


def tiles_for_visitors(board):
    tiles = requests.get(f"{board['link']}?state").json()["tiles"]
    return [requests.get(f"{board['link']}/tiles/{tile['id']}").text for tile in tiles]


def all_for_visitors(person, board):
    pages = [board["link"], f"{board['link']}?state", person.call("GET", "/feed").json()["url"]]
    return "\n".join([*(requests.get(url).text for url in pages), *tiles_for_visitors(board)])


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(PLANTS), min_size=1, max_size=12))
@example(PLANTS)
def test_no_marker_outside_the_visible_selection_reaches_a_visitor(ann, web, plants):
    places = dict.fromkeys("head outside ancestor picked inside style sheet".split(), "")
    for place, plant in plants:
        places[place] += f" {plant}"

    def marked(text):
        return re.sub(r"(?<![A-Za-z])M(?![a-zA-Z])", MARKER, text).replace("%2FM", f"%2F{MARKER}")

    web.put("/dot.png", image(), Content_Type="image/png")
    web.put("/site.css", marked(f".shut-by-link {{ display: none }} {places['sheet']}"), Content_Type="text/css")
    path = f"/orders/{MARKER}/{next(numbers)}00?key={MARKER}"
    url = web.put(path, marked(PAGE.format(stop=1, **places)))
    body = {"url": url, "keep": ["#pick"], "drop": [".dropped"], "title": "Parcel", "notes": MARKER, "tags": [MARKER]}
    clip = ann.call("POST", "/clips", body).json()["id"]
    ann.call("PATCH", f"/clips/{clip}/live", {"on_change": True})
    board = share(ann, clip)
    seen = all_for_visitors(ann, board)

    web.put(path, marked(PAGE.format(stop=2, **places)))
    assert ann.call("POST", f"/clips/{clip}/refresh").json()["changed"]
    seen += all_for_visitors(ann, board)
    web.put(path, marked(PAGE.format(stop=2, **places).replace("Map</a>", "Map</a><a href=/stops/M/all></a>")))
    ann.call("POST", f"/clips/{clip}/refresh")
    seen += all_for_visitors(ann, board)

    seen += " ".join(base64.b64decode(each).decode() for each in re.findall(r"svg\+xml;base64,([\w+/=]+)", seen))
    assert re.findall(f".{{0,60}}{MARKER}.{{0,20}}", seen, re.IGNORECASE) == []
    assert all("stop 2" in tile and '/help"' in tile for tile in tiles_for_visitors(board))
    assert "+ Out for delivery, stop 2" in seen


def parcel(status, account):
    return f"<title>Parcel</title><h1>Your parcel</h1><div id=box><h2>Status</h2><p>{status}</p>{account}</div><footer>Post</footer>"


@pytest.fixture
def dropped(ann, web):
    html = parcel("Packed", "<p class=account>Account 4471 of Ann Berg</p>")
    return Watched(ann, web, html, "#box", drop=[".account"], on_change=True)


def test_a_version_in_which_a_dropped_part_may_be_back_is_withheld(ann, dropped):
    board = share(ann, dropped.id)
    assert dropped.refresh(parcel("Sent", "<p class=account>Account 4471 of Ann Berg</p>")) == ("found", True)
    for balance in (80, 90):
        assert dropped.refresh(parcel("Late", f"<div class=wallet><b>Balance £{balance}</b></div>")) == ("found", True)
    assert "Balance" in dropped.text()
    assert all("Sent" in tile for tile in tiles_for_visitors(board))
    assert {tile["status"] for tile in requests.get(f"{board['link']}?state").json()["tiles"]} == {"withheld"}
    assert "Balance" not in all_for_visitors(ann, board)

    dropped.refresh(parcel("Here", "<p class=account>Account 4471 of Ann Berg</p>"))
    assert all("Here" in tile for tile in tiles_for_visitors(board))
    assert "Balance" not in all_for_visitors(ann, board)
    assert len(dropped.alerts()) == 4


def test_a_version_that_was_stored_undecided_is_withheld_too(ann, dropped):
    dropped.refresh(parcel("Late", "<div class=wallet><b>Balance £80</b></div>"))
    Version.objects.update(withheld=None)  # as after an upgrade or an import
    assert all("Packed" in tile for tile in tiles_for_visitors(share(ann, dropped.id)))


def test_the_owner_is_told_and_can_show_it_to_others(ann, dropped, tab_of):
    board = share(ann, dropped.id, ["original"])
    dropped.refresh(parcel("Late", "<div>Sorry for that</div>"))
    tab = tab_of(ann)
    tab.page.goto(board["link"])
    expect(tab.page.get_by_text("its owner has yet to look at a newer version")).to_be_visible()
    tab.page.goto(f"{ann.origin}/boards/{board['id']}")
    tab.page.get_by_role("link", name="Review").click()
    tab.press("Show it to others")
    expect(tab.page.get_by_text("Others can see this version now")).to_be_visible()
    assert "Late" in tiles_for_visitors(board)[0]
    dropped.refresh(parcel("Delivered", "<div>Thank you</div>"))
    assert "Delivered" in tiles_for_visitors(board)[0]


def test_an_alert_tells_of_a_change_in_a_closed_part_without_its_words(ann, web):
    def page(status, street):
        return parcel(status, f"<div class=collapse style='display: none'>Address: {street}</div>")

    watched = Watched(ann, web, page("Packed", "Elm Road"), "#box", on_change=True)
    watched.refresh(page("Packed", "Quay Street"))
    watched.refresh(page("Sent", "Mill Lane"))
    hidden, visible = (details for _, details in watched.alerts())
    assert "a part that the page hides" in hidden
    assert "+ Sent" in visible
    assert "Address" not in hidden + visible


def test_what_a_lost_stylesheet_hid_is_withheld(ann, web):
    def page(sheet):
        return f"<link rel=stylesheet href=/{sheet}.css>" + parcel("Packed", "<p class=x>Ann Berg, Quay Street</p>")

    web.put("/a.css", ".x { display: none }", Content_Type="text/css")
    watched = Watched(ann, web, page("a"), "#box")
    board = share(ann, watched.id)
    assert [watched.refresh(page("b"))[0] for _ in range(3)] == ["unreachable", "unreachable", "found"]
    assert "Berg" in watched.text()
    assert "Berg" not in all_for_visitors(ann, board)


@pytest.fixture
def group_board(ann, bob):
    """Bob's board, which Ann may edit and has a clip on."""
    group = people.save_group(Group(), "Home", ["ann", "bob"])
    path = f"/boards/{bob.call('POST', '/boards', {'name': 'Ours'}).json()['id']}"
    bob.call("PUT", f"{path}/sharing", {"group": group.pk, "group_edits": True})
    ann.call("POST", f"{path}/tiles", {"clip": ann.clip("<p>Ann's")["id"]})
    return group, path


def test_a_group_loses_a_board_whose_owner_has_left_it(ann, bob, group_board):
    group, path = group_board
    ann.call("PUT", f"/groups/{group.pk}", {"name": "Home", "members": ["ann"]})
    ann.call("GET", path, status=404)
    assert ann.call("GET", "/boards").json() == []
    own = bob.call("GET", path).json()
    assert (own["group"], own["tiles"]) == (None, [])
    assert "no access, since you have left it" in bob.session().get(bob.origin + path).text


def test_a_disabled_editors_tile_leaves_the_link(ann, bob, group_board):
    group, path = group_board
    link = bob.call("PUT", f"{path}/sharing", {"group": group.pk, "group_edits": True, "link": True}).json()["link"]
    assert len(requests.get(f"{link}?state").json()["tiles"]) == 1
    root = type(ann)(ann.origin, "root", is_admin=True)
    root.call("PATCH", f"/accounts/{ann.account.pk}", {"is_active": False})
    assert requests.get(f"{link}?state").json()["tiles"] == []


def test_an_editor_is_told_of_a_public_link(ann, bob, group_board, tab_of):
    group, path = group_board
    page = tab_of(ann).page
    page.goto(ann.origin + path)
    expect(page.get_by_text("This board has a public link")).to_be_hidden()
    link = bob.call("PUT", f"{path}/sharing", {"group": group.pk, "group_edits": True, "link": True}).json()["link"]
    expect(page.get_by_text("This board has a public link")).to_be_visible(timeout=10_000)
    assert "public link" in ann.call("GET", "/alerts").json()[0]["title"]
    assert link not in ann.call("GET", path).text


def test_an_editor_is_told_when_a_clip_comes_back_onto_a_link(ann, bob, group_board):
    group, path = group_board
    for edits in (False, True):
        bob.call("PUT", f"{path}/sharing", {"group": group.pk, "group_edits": edits, "link": True})
    assert "public link" in ann.call("GET", "/alerts").json()[0]["title"]


def test_only_a_clips_owner_chooses_its_look(bob, group_board):
    path = group_board[1]
    [tile] = bob.call("GET", path).json()["tiles"]
    bob.call("PATCH", f"{path}/tiles/{tile['id']}", {"look": "clean"}, 403)


def test_a_password_in_an_address_is_in_no_answer_and_is_kept(ann, web):
    url = web.put("/", parcel("Packed", "")).replace("://", "://ann:hunter2@")
    saved = ann.call("POST", "/clips", {"url": url, "keep": ["#box"]})
    path = f"/clips/{saved.json()['id']}"
    state = ann.call("PATCH", f"{path}/live", {"url": ann.call("GET", f"{path}/live").json()["url"]})
    screens = [ann.session().get(ann.origin + each) for each in (path, f"{path}/live")]
    assert not any("hunter2" in each.text for each in (saved, state, *screens))
    ann.call("POST", f"{path}/refresh")
    assert web.requests[-1][1]["Authorization"]
