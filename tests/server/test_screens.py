"""Every screen, in each look."""

import pytest
from playwright.sync_api import expect
from support.accessibility import find_problems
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


def fill_every_screen(person, demo):
    """Give each screen something to show, and return the screens' paths."""
    clip = person.call("POST", "/clips", {"url": demo.samples["A recipe"], "tags": ["soup"]}).json()["id"]
    person.call("DELETE", f"/clips/{person.clip('<p>Gone')['id']}")
    people.save_group(Group(), "Cooks", ["bob"])
    board = person.call("POST", "/boards", {"name": "Morning"}).json()["id"]
    person.call("POST", f"/boards/{board}/tiles", {"clip": clip})
    batch = person.call("POST", "/imports", files={"file": "example.com"}).json()["id"]
    named = person.clip("<h1>Kettle</h1>", fields={"name": "h1"})["id"]
    extraction = person.call("POST", f"/clips/{named}/extractions", {"urls": ["example.com", "soup"]}).json()["id"]
    return f"""/ /?q=nothing /?q=soup&kind=live /new /deleted /clips/{clip} /learned?site=127.0.0.1 /account /people /settings
        /api/v1/docs /nowhere /login /clips/{clip}/live /clips/{clip}/more /watching /alerts /status /imports /imports/{batch}
        /clips/{clip}/extract /clips/{named}/extract /extractions/{extraction}
        /extension /extension/connect /boards /boards/{board} {people.invite()}""".split()


@pytest.mark.parametrize("look", LOOKS)
def test_axe_finds_nothing_serious_and_nothing_is_too_wide(ann, bob, tab_of, demo, look):
    tab = tab_of(ann, **LOOKS[look])
    problems = find_problems(tab.page)  # of the empty library
    for path in fill_every_screen(ann, demo):
        tab.page.goto(ann.origin + path)
        problems += find_problems(tab.page)
    assert problems == []


@pytest.mark.parametrize("look", LOOKS)
def test_the_picker_is_accessible_and_not_too_wide(ann, tab_of, demo, look):
    ann.call("POST", "/clips", {"url": demo.samples["A recipe"]})  # so that it links to an earlier clip
    tab = tab_of(ann, **LOOKS[look])
    tab.open(demo.samples["A recipe"])
    assert find_problems(tab.page) == []
    tab.page.get_by_text("Download", exact=True).click()
    assert find_problems(tab.page) == []


@pytest.fixture
def library_tab(ann, tab_of):
    """Ann's tab, on a library with more clips than fit on one page."""
    for number in range(32):
        ann.clip(f"<title>Clip {number}</title><p>Words of number{number}", f"https://example.com/{number}")
    return tab_of(ann)


def search(tab, query):
    tab.page.get_by_label("Search your clips").fill(query)
    tab.press("Search")


def tick_one_clip(tab):
    search(tab, "number31")
    expect(tab.page.locator(".title")).to_have_text(["Clip 31"])
    tab.page.get_by_label("All", exact=True).check()


def test_an_older_clip_is_edited_and_found_by_its_new_tag(library_tab):
    page = library_tab.page
    page.get_by_role("link", name="Older").click()
    page.get_by_role("link", name="Clip 1", exact=True).click()
    page.get_by_label("Title").fill("<b>Mine</b>")
    page.get_by_label("Tags").fill("Soup, winter")
    library_tab.press("Save changes")
    expect(page.locator("#toast")).to_have_text("Saved")
    page.get_by_role("link", name="Library").click()
    search(library_tab, "WINTER")
    expect(page.locator(".title")).to_have_text(["<b>Mine</b>"])


def test_ticked_clips_download_as_one_epub(library_tab):
    tick_one_clip(library_tab)
    library_tab.page.get_by_text("Download", exact=True).click()
    with library_tab.page.expect_download() as download:
        library_tab.press("One EPUB")
    assert b"number31" in unzipped(download.value.path().read_bytes())["book/clip-1.xhtml"]


def test_deleting_ticked_clips_can_be_undone(library_tab):
    tick_one_clip(library_tab)
    library_tab.press("Delete")
    expect(library_tab.page.get_by_text("Deleted 1 clip.")).to_be_visible()
    library_tab.press("Undo")
    expect(library_tab.page.get_by_text("Restored 1 clip.")).to_be_visible()


def test_all_reaches_beyond_the_page_that_is_shown(library_tab):
    page = library_tab.page
    page.get_by_label("All", exact=True).check()
    expect(page.locator("#count")).to_have_text("32 of 32 clips selected")
    page.get_by_text("Download", exact=True).click()
    with page.expect_download() as download:
        library_tab.press("One EPUB")
    assert "book/clip-32.xhtml" in unzipped(download.value.path().read_bytes())
    page.get_by_text("Tags", exact=True).click()
    page.get_by_label("Tags to add or remove").fill("read")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Tagged 32 clips.")).to_be_visible()


def test_clicking_the_bookmarklet_says_to_drag_it(ann, tab_of):
    page = tab_of(ann).page
    page.goto(f"{ann.origin}/extension")
    page.get_by_role("link", name="Clip this page").click()
    expect(page.locator("#toast")).to_contain_text("Drag this button")


def test_a_site_can_be_forgotten(library_tab):
    library_tab.page.get_by_text("Menu", exact=True).click()
    library_tab.page.get_by_role("link", name="Learned").click()
    library_tab.press("Forget example.com")
    expect(library_tab.page.get_by_text("Nothing yet")).to_be_visible()


def test_an_invitation_leads_into_a_group(ann, tab_of):
    tab = tab_of(ann)
    page = tab.page
    page.get_by_text("Menu", exact=True).click()
    page.get_by_role("link", name="People").click()
    page.get_by_label("New group name").fill("Cooks")
    tab.press("Create group")
    page.get_by_label("Group to join").select_option("into Cooks")
    tab.press("Create invitation link")
    link = page.get_by_label("The link").input_value()
    page.context.clear_cookies()
    page.goto(link)
    page.get_by_label("Name").fill("Cy")
    for password in ("password", "less common words"):
        page.get_by_label("Password").fill(password)
        tab.press("Create account")
    page.get_by_text("Menu", exact=True).click()
    page.get_by_role("link", name="Account").click()
    expect(page.get_by_text("Your groups: Cooks")).to_be_visible()
    page.goto(link)
    expect(page.get_by_text("This link has been used")).to_be_visible()


def test_typed_notes_survive_a_refusal_another_tab_and_a_new_login(ann, tab_of):
    clip_id = ann.clip("<p>Text")["id"]
    tab = tab_of(ann)
    tab.page.goto(f"{ann.origin}/clips/{clip_id}")
    tab.page.get_by_label("Notes").fill("Mine")
    tab.page.get_by_label("Tags").fill("x" * 70)
    tab.press("No, only me")
    tab.press("Save changes")
    expect(tab.page.locator("#toast")).to_contain_text("up to 60 characters")
    ann.call("PATCH", f"/clips/{clip_id}", {"title": "From elsewhere"})
    tab.page.context.clear_cookies()
    type(tab)(tab.page.context, ann)  # logs in again, in a second tab
    tab.page.get_by_label("Tags").fill("a")
    tab.press("Save changes")
    expect(tab.page.locator("#toast")).to_have_text("Saved")
    clip = ann.call("GET", f"/clips/{clip_id}").json()
    assert (clip["title"], clip["notes"], clip["tags"]) == ("From elsewhere", "Mine", ["a"])


def test_a_refused_form_keeps_what_was_typed(ann, tab_of):
    tab = tab_of(ann)
    path = f"/clips/{ann.clip('<p>Text')['id']}/live"
    ann.call("PATCH", path, {})
    tab.page.goto(ann.origin + path)
    phrase = tab.page.get_by_label("this phrase")
    change = tab.page.get_by_label("any change")
    phrase.fill("Sold out")
    change.check()
    tab.page.get_by_text("Page and matching").click()
    tab.page.get_by_label("Page URL").fill("ftp://example.com/")
    tab.press("Save")
    expect(tab.page.get_by_text("Only http and https")).to_be_visible()
    expect(phrase).to_have_value("Sold out")
    expect(change).to_be_checked()
    tab.page.goto(tab.page.url)
    expect(phrase).to_have_value("")
