import re
from urllib.parse import quote

import pytest
import requests
from django.templatetags.static import static
from django.urls import get_resolver
from playwright.sync_api import expect
from support.files import image, unzipped

from clipwell.server.accounts import people
from clipwell.server.accounts.models import Group, Invitation
from clipwell.server.clips.models import Clip, Lesson, StoredPage

# Who gets an answer from each route. ANYBODY's routes show a user nothing of another's.
PUBLIC = """manifest.webmanifest
    login join/<str:key> healthz api/v1/docs api/v1/openapi.json api/v1/ feeds/<str:key> shared/<str:key> shared/<str:key>/tiles/<int:tile_id>"""
ANYBODY = """. deleted clips import new learned account account/sharing account/password account/tokens logout
    api/v1/recommendations api/v1/pages api/v1/learned api/v1/learned/<site> api/v1/clips api/v1/deleted api/v1/exports api/v1/tags
    api/v1/archive api/v1/account api/v1/account/password api/v1/tokens alerts boards api/v1/alerts api/v1/feed api/v1/receivers
    api/v1/boards extension extension/connect extension/clipwell-extension.zip api/v1/captures/preview api/v1/captures/wanted
    api/v1/captures/export api/v1/visits api/v1/visits/awaited imports api/v1/imports"""
OWNER = """imports/<int:batch_id> api/v1/imports/<int:batch_id> api/v1/imports/<int:batch_id>/retry
    clips/<int:clip_id> clips/<int:clip_id>/view pages/<uuid:page_id> pages/<uuid:page_id>/view pages/<uuid:page_id>/asset
    api/v1/pages/<uuidstr:page_id>/preview api/v1/pages/<uuidstr:page_id>/export api/v1/clips/<int:clip_id> api/v1/clips/<int:clip_id>/restore
    api/v1/clips/<int:clip_id>/export api/v1/tokens/<int:token_id> clips/<int:clip_id>/live api/v1/clips/<int:clip_id>/live
    api/v1/clips/<int:clip_id>/pictures api/v1/clips/<int:clip_id>/versions/<int:version_id>/approve
    api/v1/clips/<int:clip_id>/refresh api/v1/clips/<int:clip_id>/repair api/v1/clips/<int:clip_id>/versions
    api/v1/clips/<int:clip_id>/versions/<int:version_id>/diff api/v1/receivers/<int:receiver_id> api/v1/receivers/<int:receiver_id>/test
    boards/<int:board_id> boards/<int:board_id>/tiles/<int:tile_id> api/v1/boards/<int:board_id> api/v1/boards/<int:board_id>/sharing
    api/v1/boards/<int:board_id>/layout api/v1/boards/<int:board_id>/tiles api/v1/boards/<int:board_id>/tiles/<int:tile_id>"""
ADMINISTRATOR = """status api/v1/status people settings api/v1/accounts api/v1/accounts/<int:account_id> api/v1/invitations
    api/v1/invitations/<int:invitation_id> api/v1/groups api/v1/groups/<int:group_id> api/v1/settings"""


def routes(patterns, prefix=""):
    for each in patterns:
        if hasattr(each, "url_patterns"):
            yield from routes(each.url_patterns, prefix + str(each.pattern))
        else:
            yield prefix + str(each.pattern) or "."


def test_every_route_as_a_stranger_and_as_another_user(ann, bob, origin):
    assert set(routes(get_resolver().url_patterns)) == set(f"{PUBLIC} {ANYBODY} {OWNER} {ADMINISTRATOR}".split())
    clip = ann.clip("<title>SECRET</title><p>SECRET", "https://secret.example/", tags=["secret"], notes="SECRET")
    people.invite()
    board = ann.call("POST", "/boards", {"name": "secret"}).json()["id"]
    [tile] = ann.call("POST", f"/boards/{board}/tiles", {"clip": clip["id"]}).json()["tiles"]
    ids = {
        "board_id": board,
        "batch_id": ann.call("POST", "/imports", files={"file": ("secret", "https://secret.example/")}).json()["id"],
        "tile_id": tile["id"],
        "version_id": tile["version"],
        "receiver_id": ann.call("POST", "/receivers", {"url": "json://receiver.example/secret"}).json()["id"],
        "clip_id": clip["id"],
        "page_id": clip["page"],
        "token_id": ann.account.tokens.get().pk,
        "account_id": ann.account.pk,
        "group_id": people.save_group(Group(), "secret", []).pk,
        "invitation_id": Invitation.objects.get().pk,
        "site": "secret.example",
        "key": "guess",
    }
    body = {
        "clips": [clip["id"]],
        "page": clip["page"],
        "keep": ["p"],
        "name": "x",
        "action": "delete",
        "revoke": ids["token_id"],
    }
    body |= {"clip": clip["id"], "revision": 1, "tiles": []}
    stranger = requests.Session()
    stranger.headers.update({"Connection": "close", "X-CSRFToken": "a" * 32, "Cookie": f"clipwell_csrf={'a' * 32}"})
    for route in set(routes(get_resolver().url_patterns)):
        url = f"{origin}/" + re.sub(r"<(?:\w+:)?(\w+)>", lambda found: str(ids[found[1]]), route).removeprefix(".")
        for who in (stranger, bob.session()):
            for method in ("GET", "POST", "PUT", "PATCH", "DELETE"):
                response = who.request(
                    method, url, allow_redirects=False, **{"json" if "api" in route else "data": body}
                )
                status, case = response.status_code, (route, method, who is stranger, response.status_code)
                assert status < 500, case
                assert (
                    "secret" not in response.text.lower().replace("secret.example", "")
                    or route == "api/v1/openapi.json"
                ), case
                if route not in PUBLIC.split() and who is stranger:
                    assert status in (401, 405) or response.headers["Location"].startswith("/login"), case
                elif route in OWNER.split() + ADMINISTRATOR.split():
                    assert status in (404 if route in OWNER.split() else 403, 405), case
    assert ann.call("GET", f"/clips/{clip['id']}").json() == clip
    assert (Lesson.objects.count(), Group.objects.count(), Invitation.objects.count(), Clip.objects.count()) == (
        1,
        1,
        1,
        1,
    )


def test_a_hostile_page_runs_nothing_restyles_nothing_and_reaches_nobody(ann, tab_of, web, start_web):
    spy = start_web()
    hit, run = spy.origin, "top.document.title='owned';fetch('/api/v1/tokens')"
    web.put("/a.css", f"@import '{hit}/import'; h1{{background:url({hit}/css)}}", Content_Type="text/css")
    web.put(
        "/a.svg",
        f'<svg xmlns="http://www.w3.org/2000/svg" onload="{run}"><script>{run}</script><image href="{hit}/svg"/></svg>',
    )
    web.put("/a.html", f"<script>{run}</script>", Content_Type="text/css")
    hostile = f"""<title></title><script>{run}</script></title><meta http-equiv=refresh content="0;{hit}/refresh"><base target=_top>
    <link rel=stylesheet href=/a.css><link rel=prefetch href={hit}/prefetch><link rel=preconnect href={hit}><link rel=icon href={hit}/icon>
    <style>* {{ color: red !important }} @font-face {{ font-family: a; src: url({hit}/font) }}
    p {{ font-family: a; background: image-set("{hit}/set" 1x) }}
    h1::after {{ content: u\\72l({hit}/escaped) }} li {{ background: image-set("/healthz" 1x) }}</style><body onload="{run}" background={hit}/body>
    <h1 onclick="{run}">&lt;img src=x onerror="{run}"&gt;</h1><p>{"Words enough to be an article. " * 9}<a href="javascript:{run}" ping={hit}/ping>Link</a></p>
    <li><img src=/a.svg><img src={hit}/img srcset="{hit}/srcset 2x" onerror="{run}" name=querySelectorAll><iframe src={hit}/frame></iframe>
    <iframe srcdoc="<img src={hit}/srcdoc><script>{run}</script>"></iframe><video poster={hit}/poster src={hit}/video autoplay></video>
    <object data={hit}/object></object><svg><use href="{hit}/use#a"/><image href={hit}/image /></svg>
    <input type=image src={hit}/input autofocus onfocus="{run}">
    <form action={hit}/form><input id=parentElement><input id=children>In a form</form><b data-clipwell-node=0>Impostor</b>
    <math><mtext><table><mglyph><style><img src=x onerror="{run}">"""
    tab, asked = tab_of(ann), []
    tab.page.context.on("response", lambda response: asked.append(response.url))
    tab.open(web.put("/", hostile))
    tab.click("text=In a form")
    tab.press("Clear")
    tab.click("h1")
    tab.press("Wider")
    expect(tab.preview).to_contain_text("Words enough")
    assert tab.page.locator("#basis").evaluate("each => getComputedStyle(each).color") != "rgb(255, 0, 0)"
    stored, clip_id = f"/pages/{StoredPage.objects.get().pk}", tab.save()
    assets = [f"{stored}/asset?url={quote(web.origin + name)}" for name in ("/a.svg", "/a.html")]
    for path in (
        f"/clips/{clip_id}",
        "/",
        "/learned?site=127.0.0.1",
        f"/clips/{clip_id}/view",
        f"{stored}/view",
        *assets,
    ):
        tab.page.goto(ann.origin + path, wait_until="networkidle")
        assert tab.page.title() != "owned"
    assert "sandbox" in ann.session().get(f"{ann.origin}{stored}/view").headers["Content-Security-Policy"]
    assert not spy.requests
    assert all(url.startswith(ann.origin) and "tokens" not in url and "healthz" not in url for url in asked)


def test_only_the_selection_leaves(ann):
    html = """<title>Title</title><div class=SECRET data-a=SECRET>SECRET
    <p id=a><a href=b>Kept</a><!--SECRET--><input type=hidden value=SECRET></p></div><script>SECRET</script>"""
    clip = ann.clip(html, "https://name:SECRET@example.com/", ["#a"])
    for name in ("md", "text", "html", "json", "look", "epub"):
        data = ann.call("GET", f"/clips/{clip['id']}/export?format={name}").content
        data = b"".join(unzipped(data).values()) if name == "epub" else data
        assert b"Kept" in data
        assert b"SECRET" not in data, name


def test_looking_at_a_clip_contacts_nobody(ann, tab_of, web):
    web.put("/a.png", image())
    clip = ann.call(
        "POST", "/clips", {"url": web.put("/", "<p>Text<img src=a.png><img src=gone.png>"), "keep": ["p"]}
    ).json()
    web.routes.clear()
    web.requests.clear()
    tab = tab_of(ann)
    tab.page.goto(f"{ann.origin}/clips/{clip['id']}", wait_until="networkidle")
    assert tab.page.frame_locator(".reader").locator("img").evaluate("image => image.naturalWidth") == 40
    expect(tab.page.get_by_text("1 picture could not be kept")).to_be_visible()
    assert "data:image/png" in ann.call("GET", f"/clips/{clip['id']}/export?format=html").text
    assert not web.requests


def test_a_page_that_cannot_be_had_says_why(ann, web, start_web, monkeypatch):
    (closed := start_web()).shutdown()
    closed.server_close()
    private = start_web()
    monkeypatch.setenv("CLIPWELL_ALLOW_PRIVATE", f"127.0.0.1:{web.port},127.0.0.1:{closed.port}")
    causes = {
        private.put("/", "Private"): "CLIPWELL_ALLOW_PRIVATE",
        web.put("/away", status=302, Location=private.origin): "CLIPWELL_ALLOW_PRIVATE",
        closed.origin: "connection refused",
        f"{web.origin}/none": "HTTP 404",
        web.put("/big", Content_Length=60_000_000): "larger than the limit",
        web.put("/a.pdf", "%PDF-", Content_Type="application/pdf"): "not an HTML page",
        "file:///a.html": "Only http and https",
        "two words": "not a web address",
    }
    session = ann.session()
    for url, cause in causes.items():
        assert cause in ann.call("POST", "/clips", {"url": url}, 422).json()["detail"]
        assert cause in session.post(f"{ann.origin}/new", {"url": url}).text
    assert not private.requests
    assert not StoredPage.objects.exists()


@pytest.mark.parametrize("path", ["/healthz", "/login", static("app.css"), "/api/v1/openapi.json"])
def test_another_name_for_the_host_is_refused(origin, path):
    assert requests.get(origin + path).ok
    assert requests.get(origin + path, headers={"Host": "rebound.example"}).status_code == 400


def test_a_session_needs_its_csrf_token(ann):
    session = ann.session()
    del session.headers["X-CSRFToken"]
    assert session.post(f"{ann.origin}/api/v1/tokens", json={}).status_code == 403
    assert session.post(f"{ann.origin}/account/sharing", {"shares": "yes"}).status_code == 403
