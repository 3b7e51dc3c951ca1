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
from clipwell.server.transfer.models import Extraction

# Who gets an answer from each route. ANYBODY's routes show a user nothing of another's.
PUBLIC = """manifest.webmanifest
    login join/<str:key> healthz api/v1/docs api/v1/openapi.json api/v1/ feeds/<str:key> watches/<str:key>/feed watches/<str:key>/values.json
    shared/<str:key> shared/<str:key>/tiles/<int:tile_id>"""
ANYBODY = """. deleted clips import new learned account account/sharing account/password account/tokens logout
    watching api/v1/watches api/v1/watches/actions
    account/logins/new account/logins/forget api/v1/logins
    api/v1/recommendations api/v1/pages api/v1/learned api/v1/learned/<site> api/v1/clips api/v1/deleted api/v1/exports api/v1/tags
    api/v1/sites api/v1/clips/actions
    api/v1/archive api/v1/account api/v1/account/password api/v1/tokens alerts boards api/v1/alerts api/v1/feed api/v1/receivers
    api/v1/boards extension extension/connect extension/clipwell-extension.zip api/v1/captures/preview api/v1/captures/wanted
    api/v1/captures/columns api/v1/captures/rows api/v1/captures/alike
    api/v1/captures/export api/v1/visits api/v1/visits/awaited api/v1/visits/signed-out api/v1/products imports api/v1/imports"""
OWNER = """imports/<int:batch_id> api/v1/imports/<int:batch_id> api/v1/imports/<int:batch_id>/retry
    api/v1/imports/<int:batch_id>/start api/v1/imports/<int:batch_id>/keep-links
    clips/<int:clip_id>/extract extractions/<int:extraction_id> api/v1/clips/<int:clip_id>/extractions api/v1/extractions/<int:extraction_id>
    clips/<int:clip_id>/versions/<int:version_id> clips/<int:clip_id>/more api/v1/clips/<int:clip_id>/more
    api/v1/extractions/<int:extraction_id>/sources api/v1/extractions/<int:extraction_id>/export
    api/v1/extractions/<int:extraction_id>/retry api/v1/extractions/<int:extraction_id>/stop
    clips/<int:clip_id> clips/<int:clip_id>/view pages/<uuid:page_id> pages/<uuid:page_id>/view pages/<uuid:page_id>/asset
    pages/<uuid:page_id>/steps api/v1/pages/<uuidstr:page_id>/steps api/v1/pages/<uuidstr:page_id>/steps/<int:index>
    api/v1/logins/<int:login_id> clips/<int:clip_id>/thumbnail
    pages/<uuid:page_id>/columns api/v1/pages/<uuidstr:page_id>/columns api/v1/pages/<uuidstr:page_id>/rows api/v1/pages/<uuidstr:page_id>/alike
    api/v1/pages/<uuidstr:page_id>/preview api/v1/pages/<uuidstr:page_id>/export api/v1/clips/<int:clip_id> api/v1/clips/<int:clip_id>/restore
    api/v1/clips/<int:clip_id>/export api/v1/tokens/<int:token_id> clips/<int:clip_id>/live api/v1/clips/<int:clip_id>/live
    api/v1/clips/<int:clip_id>/watch api/v1/clips/<int:clip_id>/values api/v1/clips/<int:clip_id>/history.csv api/v1/clips/<int:clip_id>/addresses
    api/v1/clips/<int:clip_id>/pictures api/v1/clips/<int:clip_id>/move-to-server api/v1/clips/<int:clip_id>/versions/<int:version_id>/approve
    api/v1/clips/<int:clip_id>/refresh api/v1/clips/<int:clip_id>/repair api/v1/clips/<int:clip_id>/versions
    api/v1/clips/<int:clip_id>/versions/<int:version_id>/diff api/v1/receivers/<int:receiver_id> api/v1/receivers/<int:receiver_id>/test
    boards/<int:board_id> boards/<int:board_id>/tiles/<int:tile_id> api/v1/boards/<int:board_id> api/v1/boards/<int:board_id>/sharing
    api/v1/boards/<int:board_id>/layout api/v1/boards/<int:board_id>/tiles api/v1/boards/<int:board_id>/tiles/<int:tile_id>"""
ADMINISTRATOR = """status api/v1/status people settings api/v1/accounts api/v1/accounts/<int:account_id> api/v1/invitations
    api/v1/invitations/<int:invitation_id> api/v1/groups api/v1/groups/<int:group_id> api/v1/settings"""


def list_routes(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        if hasattr(pattern, "url_patterns"):
            yield from list_routes(pattern.url_patterns, route)
        else:
            yield route or "."


def test_every_route_is_in_one_of_the_lists():
    listed = f"{PUBLIC} {ANYBODY} {OWNER} {ADMINISTRATOR}".split()
    assert set(list_routes(get_resolver().url_patterns)) == set(listed)


@pytest.fixture
def secret_clip(ann):
    return ann.clip("<title>SECRET</title><p>SECRET", "https://secret.example/", tags=["secret"], notes="SECRET")


@pytest.fixture
def secret_ids(ann, secret_clip):
    """A value for each parameter of a route. All name something of Ann's."""
    people.invite()
    board = ann.call("POST", "/boards", {"name": "secret"}).json()["id"]
    [tile] = ann.call("POST", f"/boards/{board}/tiles", {"clip": secret_clip["id"]}).json()["tiles"]
    return {
        "board_id": board,
        "batch_id": ann.call("POST", "/imports", files={"file": ("secret", "https://secret.example/")}).json()["id"],
        "extraction_id": Extraction.objects.create(clip_id=secret_clip["id"], names=["secret"], max_pages=1).pk,
        "tile_id": tile["id"],
        "version_id": tile["version"],
        "receiver_id": ann.call("POST", "/receivers", {"url": "json://receiver.example/secret"}).json()["id"],
        "clip_id": secret_clip["id"],
        "page_id": secret_clip["page"],
        "token_id": ann.account.tokens.get().pk,
        "account_id": ann.account.pk,
        "group_id": people.save_group(Group(), "secret", []).pk,
        "invitation_id": Invitation.objects.get().pk,
        "login_id": ann.call("POST", "/logins", {"url": "secret.example", "headers": {"Key": "secret"}}).json()["id"],
        "index": 0,
        "site": "secret.example",
        "key": "guess",
    }


def request_every_route(origin, ids, start_session):
    """Yield each route with its response to each method. Each route gets a new session, since one logs out."""
    body = {
        "clips": [ids["clip_id"]],
        "clip": ids["clip_id"],
        "page": ids["page_id"],
        "keep": ["p"],
        "element": 0,
        "fields": {"text": "p"},
        "name": "x",
        "action": "delete",
        "target": 0,
        "login": ids["login_id"],
        "revoke": ids["token_id"],
        "revision": 1,
        "tiles": [],
        "urls": [],
    }
    for route in sorted(set(list_routes(get_resolver().url_patterns))):
        # A parameter is written as <int:clip_id> or as <site>.
        path = re.sub(r"<(?:\w+:)?(\w+)>", lambda match: str(ids[match[1]]), route).removeprefix(".")
        payload = {"json": body} if "api" in route else {"data": body}
        if route.startswith("api") and route.endswith("/steps"):
            payload = {"json": body | {"action": "click"}}
        session = start_session()
        for method in ("GET", "POST", "PUT", "PATCH", "DELETE"):
            yield route, session.request(method, f"{origin}/{path}", allow_redirects=False, **payload)


def start_anonymous_session():
    csrf_token = "a" * 32
    session = requests.Session()
    session.headers.update({"Connection": "close", "X-CSRFToken": csrf_token, "Cookie": f"clipwell_csrf={csrf_token}"})
    return session


def describe(response):
    return f"{response.request.method} {response.url}: {response.status_code}"


def assert_no_crash_or_leak(route, response):
    assert response.status_code < 500, describe(response)
    if route != "api/v1/openapi.json":
        assert "secret" not in response.text.lower().replace("secret.example", ""), describe(response)


def assert_nothing_changed(owner, clip):
    assert owner.call("GET", f"/clips/{clip['id']}").json() == clip | {"live_status": "found"}  # it is on a board
    for model in (Lesson, Group, Invitation, Clip):
        assert model.objects.count() == 1, model


def test_a_stranger_must_log_in_for_all_but_the_public_routes(ann, secret_clip, secret_ids):
    for route, response in request_every_route(ann.origin, secret_ids, start_anonymous_session):
        assert_no_crash_or_leak(route, response)
        if route not in PUBLIC.split():
            is_refused = response.status_code in (401, 405)
            assert is_refused or response.headers["Location"].startswith("/login"), describe(response)
    assert_nothing_changed(ann, secret_clip)


def test_another_user_gets_nothing_of_an_owners_or_an_administrators(ann, bob, secret_clip, secret_ids):
    for route, response in request_every_route(ann.origin, secret_ids, bob.session):
        assert_no_crash_or_leak(route, response)
        if route in OWNER.split():
            assert response.status_code in (404, 405), describe(response)
        elif route in ADMINISTRATOR.split():
            assert response.status_code in (403, 405), describe(response)
    assert_nothing_changed(ann, secret_clip)


def serve_hostile_page(web, spy):
    """Serve a page that tries every way to run a script and to reach `spy`, and return its URL."""
    hit = spy.origin
    run = "top.document.title='owned';fetch('/api/v1/tokens')"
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
    return web.put("/", hostile)


def test_a_hostile_page_runs_nothing_restyles_nothing_and_reaches_nobody(ann, tab_of, web, start_web):
    spy = start_web()
    tab = tab_of(ann)
    requested_urls = []
    tab.page.context.on("response", lambda response: requested_urls.append(response.url))
    tab.open(serve_hostile_page(web, spy))
    tab.click("text=In a form")
    tab.press("Clear")
    tab.click("h1")
    tab.press("Wider")
    expect(tab.preview).to_contain_text("Words enough")
    assert tab.page.locator("#basis").evaluate("each => getComputedStyle(each).color") != "rgb(255, 0, 0)"
    stored = f"/pages/{StoredPage.objects.get().pk}"
    clip_id = tab.save()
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
    assert not spy.requests
    assert all(url.startswith(ann.origin) and "tokens" not in url and "healthz" not in url for url in requested_urls)


def test_a_stored_page_is_served_in_a_sandbox(ann):
    clip = ann.clip("<p>Text<script>alert(1)</script>")
    response = ann.session().get(f"{ann.origin}/pages/{clip['page']}/view")
    assert "sandbox" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize("format_name", ["md", "text", "html", "json", "look", "epub"])
def test_only_the_selection_leaves(ann, format_name):
    html = """<title>Title</title><div class=SECRET data-a=SECRET>SECRET
    <p id=a><a href=b>Kept</a><!--SECRET--><input type=hidden value=SECRET></p></div><script>SECRET</script>"""
    clip = ann.clip(html, "https://name:SECRET@example.com/", ["#a"])
    data = ann.export(clip["id"], format_name).content
    if format_name == "epub":
        data = b"".join(unzipped(data).values())
    assert b"Kept" in data
    assert b"SECRET" not in data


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


def test_a_page_that_cannot_be_had_says_why(ann, web, closed_web, start_web, monkeypatch):
    private = start_web()
    monkeypatch.setenv("CLIPWELL_ALLOW_PRIVATE", f"127.0.0.1:{web.port},127.0.0.1:{closed_web.port}")
    causes = {
        private.put("/", "Private"): "CLIPWELL_ALLOW_PRIVATE",
        web.put("/away", status=302, Location=private.origin): "CLIPWELL_ALLOW_PRIVATE",
        closed_web.origin: "connection refused",
        f"{web.origin}/none": "HTTP 404",
        web.put("/big", Content_Length=60_000_000): "larger than the limit",
        web.put("/a.pdf", "%PDF-", Content_Type="application/pdf"): "PDF is damaged",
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
