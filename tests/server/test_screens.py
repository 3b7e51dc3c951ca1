"""Every screen, in each look."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from support.files import unzipped

from clipwell.server.accounts import people
from clipwell.server.accounts.models import Group

LOOKS = {
    "light desktop": {},
    "dark phone": {
        "color_scheme": "dark",
        "viewport": {"width": 375, "height": 700},
        "has_touch": True,
        "is_mobile": True,
    },
}


@pytest.mark.parametrize("look", LOOKS)
def test_axe_finds_nothing_serious_and_nothing_is_too_wide(ann, bob, tab_of, demo, look):
    tab, problems = tab_of(ann, **LOOKS[look]), []

    def check():
        found = Axe().run(tab.page, options={"iframes": False}).response["violations"]
        problems.extend(
            (tab.page.url, each["id"], each["nodes"][0]["html"])
            for each in found
            if each["impact"] in ("serious", "critical")
        )
        if tab.page.evaluate("document.documentElement.scrollWidth") > tab.page.viewport_size["width"]:
            problems.append((tab.page.url, "too wide"))

    check()
    clip = ann.call("POST", "/clips", {"url": demo.samples["A recipe"], "tags": ["soup"]}).json()
    ann.call("DELETE", f"/clips/{ann.clip('<p>Gone')['id']}")
    people.save_group(Group(), "Cooks", ["bob"])
    board = ann.call("POST", "/boards", {"name": "Morning"}).json()["id"]
    ann.call("POST", f"/boards/{board}/tiles", {"clip": clip["id"]})
    paths = f"/ /?q=nothing /new /deleted /clips/{clip['id']} /learned?site=127.0.0.1 /account /people /settings /api/v1/docs /nowhere /login"
    for path in [
        *paths.split(),
        f"/clips/{clip['id']}/live",
        "/alerts",
        "/status",
        "/imports",
        f"/imports/{ann.call('POST', '/imports', files={'file': 'example.com'}).json()['id']}",
        "/extension",
        "/extension/connect",
        "/boards",
        f"/boards/{board}",
        people.invite(),
    ]:
        tab.page.goto(ann.origin + path)
        check()
    tab.open(demo.samples["A recipe"])
    check()
    tab.page.get_by_text("Download", exact=True).click()
    check()
    assert problems == []


def test_the_library(ann, tab_of):
    for number in range(32):
        ann.clip(f"<title>Clip {number}</title><p>Words of number{number}", f"https://example.com/{number}")
    tab = tab_of(ann)
    page = tab.page
    page.get_by_role("link", name="Older").click()
    page.get_by_role("link", name="Clip 1", exact=True).click()
    page.get_by_label("Title").fill("<b>Mine</b>")
    page.get_by_label("Tags").fill("Soup, winter")
    tab.press("Save changes")
    expect(page.locator("#toast")).to_have_text("Saved")
    page.get_by_role("link", name="Library").click()
    page.get_by_label("Search your clips").fill("WINTER")
    tab.press("Search")
    expect(page.locator(".title")).to_have_text(["<b>Mine</b>"])
    page.get_by_label("All", exact=True).check()
    with page.expect_download() as download:
        tab.press("One EPUB")
    assert b"number1" in unzipped(download.value.path().read_bytes())["book/clip-1.xhtml"]
    tab.press("Delete")
    expect(page.get_by_text("Deleted 1 clip.")).to_be_visible()
    tab.press("Undo")
    expect(page.get_by_text("Restored 1 clip.")).to_be_visible()
    page.get_by_role("link", name="Learned").click()
    tab.press("Forget example.com")
    expect(page.get_by_text("Nothing yet")).to_be_visible()


def test_an_invitation_leads_into_a_group(ann, tab_of):
    tab = tab_of(ann)
    page = tab.page
    page.get_by_role("link", name="People").click()
    page.get_by_label("A new group").fill("Cooks")
    tab.press("Add the group")
    page.get_by_label("Group to join").select_option("into Cooks")
    tab.press("Invite somebody")
    link = page.get_by_label("The link").input_value()
    page.context.clear_cookies()
    page.goto(link)
    page.get_by_label("Name").fill("Cy")
    for password in ("password", "less common words"):
        page.get_by_label("Password").fill(password)
        tab.press("Begin")
    page.get_by_role("link", name="Account").click()
    expect(page.get_by_text("Your groups: Cooks")).to_be_visible()
    page.goto(link)
    expect(page.get_by_text("This link has been used")).to_be_visible()


def test_typed_notes_survive_a_refusal_another_tab_and_a_new_login(ann, tab_of):
    clip_id, tab = ann.clip("<p>Text")["id"], tab_of(ann)
    tab.page.goto(f"{ann.origin}/clips/{clip_id}")
    tab.page.get_by_label("Notes").fill("Mine")
    tab.page.get_by_label("Tags").fill("x" * 70)
    tab.press("No, only me")
    tab.press("Save changes")
    expect(tab.page.locator("#toast")).to_contain_text("up to 60 characters")
    ann.call("PATCH", f"/clips/{clip_id}", {"title": "From elsewhere"})
    tab.page.context.clear_cookies()
    type(tab)(tab.page.context, ann)
    tab.page.get_by_label("Tags").fill("a")
    tab.press("Save changes")
    expect(tab.page.locator("#toast")).to_have_text("Saved")
    clip = ann.call("GET", f"/clips/{clip_id}").json()
    assert (clip["title"], clip["notes"], clip["tags"]) == ("From elsewhere", "Mine", ["a"])


def test_a_refused_form_keeps_what_was_typed(ann, tab_of):
    tab = tab_of(ann)
    tab.page.goto(f"{ann.origin}/clips/{ann.clip('<p>Text')['id']}/live")
    phrase, change = (tab.page.get_by_label(name) for name in ("this phrase", "any change"))
    phrase.fill("Sold out")
    change.check()
    tab.page.get_by_label("Page URL").fill("ftp://example.com/")
    tab.press("Save")
    expect(tab.page.get_by_text("Only http and https")).to_be_visible()
    expect(phrase).to_have_value("Sold out")
    expect(change).to_be_checked()
    tab.page.goto(tab.page.url)
    expect(phrase).to_have_value("")
