"""Chromium with the extension, which is started by its toolbar button."""

import re
import socket
import time

from playwright.sync_api import expect

from clipwell.fetch import read_cookies

from .services import CHROMIUM, until

# Pages are on other names than the server, or the extension's permission for the server would cover them too.
NAMES = "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
# The panel's frame follows its height a moment later, and until then a click may miss it.
AWAIT_STABLE_PANEL = """async () => {
    const deadline = Date.now() + 3000;
    let stablePolls = 0;
    while (stablePolls < 5 && Date.now() < deadline) {
        await new Promise((resolve) => setTimeout(resolve, 30));
        const fitsContent = Math.abs(innerHeight - document.body.offsetHeight) < 2;
        const fillsWindow = innerHeight > 870;
        stablePolls = fitsContent || fillsWindow ? stablePolls + 1 : 0;
    }
}"""


def let_server_reach(hostname, web, monkeypatch):
    """Let the server fetch from a test's site under the name that the browser has for it. Return that origin."""
    look_up = socket.getaddrinfo

    def getaddrinfo(host, *arguments, **options):
        return look_up("127.0.0.1" if host == hostname else host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", getaddrinfo)
    monkeypatch.setenv("CLIPWELL_ALLOW_PRIVATE", f"{hostname}:{web.port}")
    return f"http://{hostname}:{web.port}"


def record_sent_cookies(monkeypatch):
    """Return a list that gets each cookie that reaches the server, before the server leaves out any."""
    sent = []

    def read_and_record(text):
        cookies = read_cookies(text)
        sent.extend(cookies)
        return cookies

    monkeypatch.setattr("clipwell.server.api.steps.read_cookies", read_and_record)
    return sent


class Chromium:
    def __init__(self, playwright, folder, profile, desktop=None):
        window = {"viewport": {"width": 1280, "height": 900}}
        if desktop:
            window = {"headless": False, "env": desktop.environment, "no_viewport": True}
        self.context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=CHROMIUM,
            channel="chromium",
            args=[NAMES, "--enable-unsafe-extension-debugging", "--window-position=0,0", "--window-size=1280,1000"],
            ignore_default_args=["--disable-extensions"],
            **window,
        )
        self.context.set_default_timeout(10_000)
        self.devtools = self.context.browser.new_browser_cdp_session()
        self.id = self.devtools.send("Extensions.loadUnpacked", {"path": str(folder)})["id"]
        self.options = self.context.pages[0]
        self.options.wait_for_url("**/options.html")  # which it opens by itself
        self.page = self.context.new_page()

    def approve(self, button, name, password):
        with self.context.expect_page() as opened:
            button.click()
        tab = opened.value
        tab.get_by_role("button").first.wait_for()
        if "/login" in tab.url:
            tab.get_by_label("Name").fill(name)
            tab.get_by_label("Password").fill(password)
            tab.get_by_role("button", name="Log in").click()
        with tab.expect_event("close"):
            tab.get_by_role("button", name="Approve").click(no_wait_after=True)

    def connect(self, name, password):
        self.options.bring_to_front()
        self.approve(self.options.get_by_role("button", name="Connect"), name, password)
        expect(self.options.locator("#status")).to_contain_text(f"Connected as {name}")

    def press_toolbar_button(self):
        self.page.bring_to_front()
        tabs = self.devtools.send("Target.getTargets", {"filter": [{"type": "tab"}]})["targetInfos"]
        target = {"id": self.id, "targetId": next(each["targetId"] for each in tabs if each["url"] == self.page.url)}
        self.pressed = time.time()
        self.devtools.send("Extensions.triggerAction", target)

    def start(self, url=None, basis="Suggested|highlighted"):
        """Start the picker, and return its panel once that states a basis that matches."""
        if url:
            self.page.goto(url)
        self.press_toolbar_button()
        return self.await_panel(basis)

    def await_panel(self, basis="Suggested"):
        [self.panel] = until(self._find_panels, seconds=10)
        expect(self.panel.locator("#basis")).to_have_text(re.compile(basis))
        expect(self.panel.locator("#save")).to_be_in_viewport()
        return self.panel

    def _find_panels(self):
        self.devtools.send("Browser.getVersion")  # Playwright learns of new frames only during a call
        return [frame for frame in self.page.frames if "panel.html" in frame.url]

    def await_stable_panel(self):
        self.panel.evaluate(AWAIT_STABLE_PANEL)
        self.page.evaluate("new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next)))")

    def press(self, name):
        self.await_stable_panel()
        self.panel.get_by_role("button", name=name, exact=True).click()

    def click(self, selector):
        element = self.page.locator(selector).first if isinstance(selector, str) else selector
        element.evaluate("each => each.scrollIntoView({block: 'nearest'})")
        box = element.bounding_box()
        self.page.mouse.click(box["x"] + min(box["width"] / 2, 20), box["y"] + box["height"] / 2)

    def save(self):
        self.press("Save")
        expect(self.panel.locator("#outcome")).to_contain_text("Saved", timeout=20_000)
