"""Forms in a real browser: stale ones, refused ones, double clicks, and questions before a loss."""

import pytest
from playwright.sync_api import expect
from support.watching import Watched

from clipwell.server.accounts import people
from clipwell.server.accounts.models import Account, Group
from clipwell.server.boards.models import Tile


def new_board(person):
    return f"/boards/{person.call('POST', '/boards', {'name': 'Morning'}).json()['id']}"


def test_saving_a_stale_group_keeps_who_has_joined_since(ann, bob, tab_of):
    group = people.save_group(Group(), "Home", ["ann"])
    cy = people.add_account("cy")
    tab = tab_of(ann)
    tab.page.goto(f"{ann.origin}/people")
    group.members.add(cy, people.add_account("dee"))
    tab.page.get_by_role("checkbox", name="ann").uncheck()
    tab.page.get_by_role("checkbox", name="bob").check()
    tab.press("Save")
    expect(tab.page.get_by_text("The group is saved")).to_be_visible()
    assert ann.call("GET", "/groups").json()[0]["members"] == ["bob", "cy", "dee"]


def test_renaming_a_board_in_a_stale_form_does_not_share_it_again(ann, tab_of):
    path = new_board(ann)
    ann.call("PUT", f"{path}/sharing", {"link": True})
    tab = tab_of(ann)
    tab.page.goto(f"{ann.origin}{path}?sharing")
    ann.call("PUT", f"{path}/sharing", {"link": False})
    tab.page.get_by_label("Name", exact=True).fill("Evening")
    tab.press("Save")
    expect(tab.page.get_by_role("heading", name="Evening")).to_be_visible()
    assert ann.call("GET", path).json()["link"] is None


def test_a_stale_form_of_a_live_clip_changes_only_what_was_touched(ann, web, tab_of):
    watched = Watched(
        ann, web, "<h1>Kettle</h1><p id=a>£38</p>", "#a", on_change=True, ignore=["a b", "c"], threshold=29.5
    )
    tab = tab_of(ann)
    tab.page.goto(f"{ann.origin}/clips/{watched.id}/live")
    later = {"interval": 900, "ignore": ["d"], "threshold": 20, "on_reorder": True}
    watched.call("PATCH", "live", later)
    tab.page.get_by_label("Alert on any change").uncheck()
    tab.page.get_by_label("When its number drops").fill("many")
    tab.press("Save")
    expect(tab.page.get_by_role("alert")).to_contain_text("Drop: Enter one number")
    tab.page.get_by_label("When its number drops").fill("10")
    tab.press("Save")
    expect(tab.page.get_by_text("Saved.")).to_be_visible()
    state = watched.state()
    assert {name: state[name] for name in later} == later
    assert (state["on_change"], state["drop_percent"]) == (False, 10)


def test_a_refused_setting_names_its_field_and_keeps_the_others(ann, tab_of):
    tab = tab_of(ann)
    tab.page.goto(f"{ann.origin}/settings")
    tab.page.get_by_label("Least occupancy").fill("7")
    tab.page.get_by_label("Insert").fill("3")
    tab.press("Save")
    expect(tab.page.get_by_role("alert")).to_contain_text("Least occupancy (β): The minimum occupancy must be")
    expect(tab.page.get_by_label("Insert")).to_have_value("3")


def test_a_wrong_present_password_is_called_that(ann, tab_of):
    tab = tab_of(ann)
    tab.page.goto(f"{ann.origin}/account")
    tab.page.get_by_label("Current password").fill("not this one")
    tab.page.get_by_label("New password").fill("some other words")
    tab.press("Change password")
    expect(tab.page.get_by_role("alert")).to_contain_text("That is not your current password")


def test_deleting_a_group_asks_first_and_names_its_boards(ann, tab_of):
    group = people.save_group(Group(), "Home", ["ann"])
    ann.call("PUT", f"{new_board(ann)}/sharing", {"group": group.pk})
    page = tab_of(ann).page.context.new_page()
    page.goto(f"{ann.origin}/people")
    questions = []
    page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    page.get_by_role("button", name="Delete").click()
    assert "“Morning” of ann" in questions[0]
    assert Group.objects.exists()


def test_erasing_spares_a_clip_that_was_deleted_after_the_list_was_shown(ann, tab_of):
    first, second = (ann.clip(f"<title>{title}</title><p>Text")["id"] for title in ("First", "Second"))
    ann.call("DELETE", f"/clips/{first}")
    tab = tab_of(ann)
    tab.page.goto(f"{ann.origin}/deleted")
    ann.call("DELETE", f"/clips/{second}")
    with tab.page.expect_navigation():
        tab.press("Erase all now")
    assert ann.titles(deleted=True) == ["Second"]


@pytest.mark.parametrize("button", ["Log out", "Change password", "Create token", "Import"])
def test_a_form_that_is_sent_after_the_session_has_ended_leads_to_a_page(ann, tab_of, button):
    tab = tab_of(ann)
    tab.page.goto(f"{ann.origin}/account")
    for label in ("Current password", "New password"):
        tab.page.get_by_label(label).fill("some long words")
    tab.page.context.clear_cookies(name="clipwell_session")
    if button == "Import":
        tab.page.locator("[type=file]").set_input_files({"name": "a.clip", "mimeType": "a/b", "buffer": b"a"})
    else:
        tab.press(button)
    tab.page.wait_for_url(lambda url: "/login" in url)
    expect(tab.page.get_by_text("so that was not done")).to_have_count(int(button != "Log out"))
    tab.page.get_by_label("Name").fill("ann")
    tab.page.get_by_label("Password").fill(ann.password)
    tab.press("Log in")
    expect(tab.page.get_by_role("link", name="Library", exact=True)).to_be_visible()


def test_a_double_click_on_begin_makes_one_account_and_logs_it_in(ann, browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(ann.call("POST", "/invitations", {}).json()["url"])
        page.get_by_label("Name").fill("cy")
        page.get_by_label("Password").fill("some long words")
        page.get_by_role("button", name="Create account").dblclick()
        expect(page.get_by_label("Paste the address")).to_be_visible()
    assert Account.objects.count() == 2


def test_a_double_click_on_add_makes_one_tile(ann, tab_of):
    for title in ("Ferry", "Kettle"):
        ann.clip(f"<title>{title}</title><p>Text")
    tab = tab_of(ann)
    tab.page.goto(ann.origin + new_board(ann))
    tab.press("Add clips")
    tab.page.get_by_role("button", name="Add Ferry").dblclick()
    tab.press("Add Kettle")  # its request waits for the earlier ones
    expect(tab.page.get_by_role("region", name="Kettle")).to_be_visible()
    expect(tab.page.locator("#toast")).to_contain_text("It is checked automatically")
    assert Tile.objects.count() == 2


def test_a_board_leaves_a_clips_schedule_as_its_owner_set_it(ann, web):
    watched = Watched(ann, web, "<p>Text", "p", interval=None)
    ann.call("POST", f"{new_board(ann)}/tiles", {"clip": watched.id})
    assert watched.state()["interval"] is None


def test_the_drawer_says_that_there_are_more_clips(ann, tab_of):
    for number in range(52):
        ann.clip(f"<title>Clip {number}</title><p>Text")
    tab = tab_of(ann)
    tab.page.goto(ann.origin + new_board(ann))
    tab.press("Add clips")
    expect(tab.page.get_by_text("50 of 52 clips")).to_be_visible()
    tab.press("Show more")
    expect(tab.page.locator("#drawer li")).to_have_count(52)


def test_the_smallest_tile_has_its_options_within_reach(ann, tab_of):
    path = new_board(ann)
    ann.call("POST", f"{path}/tiles", {"clip": ann.clip("<p>Text")["id"], "w": 1, "h": 1})
    tab = tab_of(ann)
    tab.page.goto(ann.origin + path)
    tab.press("Options")
    for control in tab.page.locator(".options :is(label, button)").all():
        expect(control).to_be_in_viewport(ratio=1)
    tab.press("Remove")
    expect(tab.page.get_by_text("No tiles yet")).to_be_visible()


def test_a_phone_offers_no_moving_of_tiles(ann, tab_of):
    path = new_board(ann)
    for number in range(2):
        ann.call("POST", f"{path}/tiles", {"clip": ann.clip(f"<title>Clip {number}</title><p>Text")["id"]})
    page = tab_of(ann, viewport={"width": 375, "height": 800}).page
    page.goto(ann.origin + path)
    first, second = (page.get_by_role("heading", name=f"Clip {number}") for number in range(2))
    before = first.bounding_box()
    first.drag_to(second)
    assert first.bounding_box() == before
    expect(page.locator(".ui-resizable-handle:visible, .grip[tabindex]")).to_have_count(0)


def test_a_tile_offers_repair_only_where_there_is_a_page_to_repair_on(ann, web, tab_of):
    watched = Watched(ann, web, "<p>Text", "p")
    path = new_board(ann)
    ann.call("POST", f"{path}/tiles", {"clip": watched.id})
    watched.refresh("", status=500)
    page = tab_of(ann).page
    page.goto(ann.origin + path)
    expect(page.locator(".problem a")).to_have_text("Details")


def test_a_new_title_is_in_every_export_and_an_emptied_one_shows_what_is_stored(ann, tab_of):
    clip = ann.clip("<title>Order of Ann</title><p>Text", title="Parcel")["id"]
    for format_name in ("md", "json", "html"):
        text = ann.call("GET", f"/clips/{clip}/export?format={format_name}").text
        assert ("Parcel" in text, "Order of Ann" in text) == (True, False)
    tab = tab_of(ann)
    tab.page.goto(f"{ann.origin}/clips/{clip}")
    tab.page.get_by_label("Title").fill("")
    tab.press("Save changes")
    expect(tab.page.get_by_label("Title")).to_have_value("Order of Ann")


def test_notes_that_were_edited_in_two_places_are_both_shown(ann, tab_of):
    path = f"/clips/{ann.clip('<p>Text', notes='Old')['id']}"
    tab = tab_of(ann)
    tab.page.goto(ann.origin + path)
    ann.call("PATCH", path, {"notes": "Theirs"})
    tab.page.get_by_label("Notes").fill("Ours")
    tab.press("Save changes")
    expect(tab.page.locator("#toast")).to_contain_text("changed elsewhere")
    tab.press("Save changes")
    expect(tab.page.locator("#toast")).to_have_text("Saved")
    assert ann.call("GET", path).json()["notes"] == "Theirs\n\nOurs"
