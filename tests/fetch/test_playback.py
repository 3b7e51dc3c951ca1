"""Consent dialogs, steps and late content, in a real browser."""

import re

import pytest
from support.gated_sites import ABOUT, OVERLAY, MemberSite, cookies_of, send

from clipwell import fetch
from clipwell.fetch import Request, Step, StepError, playback

pytestmark = pytest.mark.chromium
GATE = fetch.Gate(allowlist=frozenset([("127.0.0.1", None)]), allow_public=False)
LONG_LIST = """<h1>Tools for the garden and the shed</h1><ul id=list></ul><button id=more>Show more</button><script>
    const add = (count) => { for (let n = 0; n < count; n++) list.innerHTML += `<li>Tool ${list.children.length}` };
    add(3);
    more.onclick = async () => { await fetch("/next"); add(3); if (list.children.length >= 12) ENDING };</script>"""
UNLOADING_LIST = """<h1>Chat</h1><div id=box style="height:600px;overflow:auto"><div id=rows style="position:relative;height:4000px">
    </div></div><script>
    const rowAt = (n) => `<p style="position:absolute;margin:0;height:100px;top:${n * 100}px">${n % 4 ? `Message ${n}` : "Yes"}</p>`;
    function draw() {
      const first = Math.floor(box.scrollTop / 100);
      rows.innerHTML = [...Array(8).keys()].map((n) => first + n).filter((n) => n < 40).map(rowAt).join("");
    }
    box.onscroll = draw; draw();</script>"""


@pytest.fixture(scope="module")
def load():
    with fetch.Browser() as browser:
        yield lambda url, *steps, render=True: browser.load(Request(url, steps=steps, render=render), GATE).page


def test_the_dialog_of_a_known_consent_manager_is_declined(load, web):
    dialog = f"""<div id=onetrust-banner-sdk style="{OVERLAY}">Cookies<button id=onetrust-reject-all-handler
        onclick="fetch('/declined'); this.parentNode.remove()">Nope</button></div>"""
    assert "Cookies" not in load(web.put("/", ABOUT + dialog)).select("body").text()
    assert "/declined" in dict(web.requests)


def test_a_dialog_that_can_only_be_accepted_is_left_open(load, web):
    dialog = f"""<div style="{OVERLAY}"><p>We use cookies to improve your experience.</p>
        <button onclick="fetch('/accepted')">Accept all</button></div>"""
    assert "Accept all" in load(web.put("/", ABOUT + dialog)).select("body").text()
    assert "/accepted" not in dict(web.requests)


def test_a_plain_fetch_that_meets_a_consent_page_is_tried_in_the_browser(load, web):
    wall = "<h1>Before you continue</h1><p>We use cookies.</p><a href=/yes>Accept all</a> <a href=/no>Reject all</a>"
    web.put("/no", status=302, Location="/", Set_Cookie="consent=no")
    url = web.script("/", lambda handler: send(handler, ABOUT if cookies_of(handler) else wall))
    assert "whistles" in load(url, render=None).select("p").text()


def test_a_value_that_comes_after_a_second_is_waited_for(load, web):
    script = "<script>setTimeout(() => price.textContent = '€20', 1200)</script>"
    assert load(web.put("/", f"{ABOUT}<b id=price>€0</b>{script}")).select("b").text() == "€20"


def test_an_answer_without_scripts_is_read_also_if_rendering_is_asked_for(load, web):
    page = load(web.put("/", '{"price": 20}', Content_Type="application/json"))
    assert page.converted_from


def test_a_list_that_unloads_its_rows_has_them_all(load, web):
    lines = load(web.put("/", UNLOADING_LIST)).select("#box").text().split("\n\n")
    assert lines == [f"Message {n}" if n % 4 else "Yes" for n in range(40)]


@pytest.mark.parametrize("ending", ["more.remove()", "more.disabled = true", "more.textContent = 'Show less'"])
def test_show_more_is_clicked_until_the_end(load, web, ending):
    web.put("/next", "")
    url = web.put("/", LONG_LIST.replace("ENDING", ending))
    assert len(load(url, Step("expand", load(url).select("#more"))).find("li")) == 12


def test_a_list_is_not_given_in_part_when_more_of_it_fails_to_load(load, web):
    web.put("/next", status=503)
    url = web.put("/", LONG_LIST.replace("ENDING", "more.remove()"))
    with pytest.raises(StepError, match=re.escape("step 1 (Click “Show more” until the end) failed")) as failure:
        load(url, Step("expand", load(url).select("#more")))
    assert failure.value.is_temporary


def test_a_small_box_is_scrolled_to_its_end(load, web):
    script = "box.onscroll = () => box.children.length < 4 && box.append(box.firstChild.cloneNode(true))"
    box = "<div id=box style='height:90px;overflow:auto'><p style=height:200px>Review</p></div>"
    url = web.put("/", f"{ABOUT}<div><div>{box}</div></div><script>{script}</script>")
    assert len(load(url, Step("scroll", load(url).select("#box"))).find("#box p")) == 4


def test_a_covered_button_is_clicked_and_a_new_window_is_not_opened(load, web):
    link = "<a href=/prices target=_blank>Prices</a>"
    step = Step.click(load(web.put("/", ABOUT + link)).select("a"))
    web.put("/prices", f"{ABOUT}<b>€20</b>")
    url = web.put("/", f'{ABOUT}{link}<div style="{OVERLAY}">Join our newsletter</div>')
    assert load(url, step).select("b").text() == "€20"


@pytest.mark.parametrize("action", ["fetch('/never')", "location = '/never'", "for (;;);"])
def test_a_step_that_hangs_fails_with_a_screenshot(load, web, action, monkeypatch):
    monkeypatch.setattr(playback, "ANSWER_SECONDS", 2)
    monkeypatch.setattr(playback, "STEP_SECONDS", 6)
    web.hang("/never")
    url = web.put("/", f'{ABOUT}<button onclick="{action}">Large</button>')
    with pytest.raises(StepError, match="step 1") as failure:
        load(url, Step.click(load(url).select("button")))
    assert failure.value.screenshot.startswith(b"\xff\xd8")


def test_nothing_is_typed_on_another_site(load, web, start_web):
    site, impostor = MemberSite(web), MemberSite(start_web())
    form = load(site.url)
    steps = Step("type", form.select("[name=password]"), "secret"), Step.click(form.select("button"))
    web.put("/balance", status=302, Location=impostor.url)
    with pytest.raises(StepError, match="on another site") as failure:
        load(site.url, *steps)
    assert not impostor.attempts
    assert "secret" not in str(failure.value) + repr(steps)
