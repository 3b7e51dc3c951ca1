"""The same package and the web picker in Firefox, and the package under Mozilla's linter."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.extension import AWAIT_STABLE_PANEL, let_server_reach, record_sent_cookies
from support.files import image
from support.gated_sites import MemberSite
from support.services import free_port, until

from clipwell.server.clips.models import Clip
from clipwell.server.live.models import Live

pytestmark = pytest.mark.filterwarnings("ignore")  # Mozilla's driver leaves files open
WEB_EXT = Path(sys.prefix) / "node_modules" / ".bin" / "web-ext"
PREFERENCES = {
    "network.dns.localDomains": "shop.test",
    # Nothing but loopback is reached: no other name is looked up, and a proxy that is not there takes the rest.
    "network.dns.forceResolve": "127.0.0.1",
    "network.proxy.type": 1,
    "network.proxy.no_proxies_on": "shop.test",
    "dom.security.https_first": False,
    "privacy.userContext.enabled": True,
    "security.notification_enable_delay": 0,
}
PRESS_BUTTON = """
const { ExtensionParent } = ChromeUtils.importESModule("resource://gre/modules/ExtensionParent.sys.mjs");
ExtensionParent.apiManager.global.browserActionFor(WebExtensionPolicy.getByID(arguments[0]).extension).triggerAction(window);"""
OPEN_IN_CONTAINER = """
const triggeringPrincipal = Services.scriptSecurityManager.getSystemPrincipal();
gBrowser.selectedTab = gBrowser.addTab(arguments[0], { userContextId: 1, triggeringPrincipal });"""
LIST_PERMISSIONS = """
const { extension } = WebExtensionPolicy.getByID(arguments[0]);
return [...extension.permissions, ...extension.allowedOrigins.patterns.map((each) => each.pattern)].sort();"""


@pytest.fixture
def package(origin, tmp_path):
    command = [sys.executable, "-m", "clipwell", "extension", "--server", origin, "-o", tmp_path / "clipwell.xpi"]
    subprocess.run(command, check=True)
    return tmp_path / "clipwell.xpi"


@pytest.fixture
def firefox(ann, tmp_path, web, desktop, monkeypatch):
    """Firefox's driver, logged in as Ann."""
    from marionette_driver.marionette import Marionette  # noqa: PLC0415 - it warns as it is imported

    proxy = {
        f"network.proxy.{kind}{part}": value
        for kind in ("http", "ssl")
        for part, value in (("", "127.0.0.1"), ("_port", web.port))
    }
    monkeypatch.setenv("DISPLAY", desktop.display)
    driver = Marionette(
        bin=shutil.which("firefox-esr") or shutil.which("firefox"),
        port=free_port(),
        prefs=PREFERENCES | proxy,
        app_args=["-remote-allow-system-access"],
        gecko_log=str(tmp_path / "firefox.log"),
        workspace=str(tmp_path),
    )
    driver.start_session()
    driver.timeout.implicit = 15
    driver.navigate(f"{ann.origin}/login")
    driver.find_element("name", "name").send_keys(ann.name)
    driver.find_element("name", "password").send_keys(ann.password)
    driver.find_element("xpath", "//button[normalize-space()='Log in']").click()
    driver.find_element("name", "url")
    yield driver
    driver.quit(in_app=False)


@pytest.mark.npm
def test_the_linter_finds_no_error(package):
    command = [WEB_EXT, "lint", "--no-config-discovery", "--self-hosted", "--output=json", "--source-dir", package]
    report = subprocess.run(
        command,
        capture_output=True,
        text=True,
        check=False,
        env={"NO_UPDATE_NOTIFIER": "1", "PATH": str(Path(shutil.which("node")).parent)},
    )
    assert json.loads(report.stdout)["errors"] == []


class Extension:
    """The extension in Firefox. Each method leaves the driver in the frame that it acted on."""

    def __init__(self, firefox, package):
        from marionette_driver import Wait  # noqa: PLC0415
        from marionette_driver.addons import Addons  # noqa: PLC0415

        self.firefox = firefox
        self.wait = Wait(firefox, timeout=20)
        self.id = Addons(firefox).install(str(package), temp=True)

    def connect(self):
        self.switch_to_tab("options.html")
        self.await_text("status", "not connected")
        self.press("Connect")
        options = self.firefox.current_window_handle
        self.switch_to_tab("/extension/connect")
        # In a later task, since approving closes the tab and the script must return first.
        self.firefox.execute_script("setTimeout(() => document.querySelector('main form').requestSubmit())")
        self.firefox.switch_to_window(options, focus=False)
        self.await_text("status", "Connected as ann")

    def switch_to_tab(self, url_part):
        def has_url(handle):
            self.firefox.switch_to_window(handle)
            return url_part in self.firefox.get_url()

        self.wait.until(lambda _: any(map(has_url, self.firefox.window_handles)))

    def await_text(self, element_id, text):
        self.wait.until(lambda _: text in self.firefox.find_element("id", element_id).text)

    def press(self, name):
        script = f"(window === top ? Promise.resolve() : ({AWAIT_STABLE_PANEL})()).then(arguments[0])"
        self.firefox.execute_async_script(script)
        self.firefox.find_element("xpath", f"//button[normalize-space()='{name}']").click()

    def press_toolbar_button(self):
        with self.firefox.using_context("chrome"):
            self.firefox.execute_script(PRESS_BUTTON, [self.id])

    def list_permissions(self):
        with self.firefox.using_context("chrome"):
            return self.firefox.execute_script(LIST_PERMISSIONS, [self.id])

    def send_cookies(self, answer):
        """Hand over the cookies of the first listed site, and press the "primary" or "secondary" button of Firefox's prompt."""
        self.switch_to_tab("options.html")
        self.firefox.refresh()
        self.firefox.find_element("css selector", "#cookie-sites [name=send]").click()
        self.await_text("consent", "They sign the server in as you")
        self.press("Send my cookies")
        with self.firefox.using_context("chrome"):
            self.wait.until(lambda _: self.firefox.execute_script("return PopupNotifications.panel.state === 'open'"))
            button = {"primary": "button", "secondary": "secondaryButton"}[answer]
            self.firefox.execute_script(f"PopupNotifications.panel.firstElementChild.{button}.click()")

    def enter_panel(self):
        self.firefox.switch_to_frame()
        root = self.firefox.find_element("css selector", "clipwell-picker").shadow_root
        self.firefox.switch_to_frame(root.find_element("css selector", "iframe[title=clipwell]"))

    def await_suggestion(self):
        self.enter_panel()
        self.await_text("basis", "Suggested")

    def click(self, selector):
        self.firefox.switch_to_frame()
        box = self.firefox.find_element("css selector", selector).rect
        mouse = self.firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(int(box["x"] + 5), int(box["y"] + 5)).click().perform()


@pytest.fixture
def extension(firefox, package, web):
    """The extension, connected, with an order's page in a new tab."""
    extension = Extension(firefox, package)
    extension.connect()
    web.put("/a.png", image(), Content_Type="image/png")
    prose = "<p>The harbour office is open on all weekdays, and answers letters within a fortnight or so.</p>" * 3
    policy = "default-src 'none'; img-src 'self'"
    web.put("/", f"<!doctype html><h1>Order</h1><img src=/a.png>{prose}", Content_Security_Policy=policy)
    firefox.switch_to_window(firefox.open("tab")["handle"])
    firefox.navigate(f"http://shop.test:{web.port}/")
    return extension


def test_a_selection_is_previewed_copied_and_saved(ann, firefox, extension):
    extension.press_toolbar_button()
    extension.await_suggestion()
    extension.press("Clear")
    extension.click("h1")
    extension.click("img")
    extension.enter_panel()

    extension.press("Preview")
    read_preview = "return document.querySelector('#preview').contentDocument.body.textContent"
    extension.wait.until(lambda _: "Order" in firefox.execute_script(read_preview))
    extension.press("Copy as Markdown")
    extension.wait.until(lambda _: firefox.find_element("id", "toast").text == "Copied")
    extension.press("Save")
    extension.await_text("outcome", "Saved")

    exported = ann.export(Clip.objects.get().pk, "html").text
    assert "Order" in exported
    assert "data:image/png" in exported
    assert "harbour" not in exported


def test_the_shortcut_starts_it(extension, desktop):
    desktop.click_page()
    desktop.keys("alt+shift+k")
    extension.await_suggestion()


def test_the_context_menu_starts_it(extension, desktop):
    desktop.click_page()
    desktop.open_context_menu()
    desktop.keys("Up Return")
    extension.await_suggestion()


@pytest.fixture
def wallet(ann, web, monkeypatch):
    """A site with a clip that Ann's browser refreshes."""
    site = MemberSite(web)
    site.origin = let_server_reach("shop.test", web, monkeypatch)
    site.watch_in_browser(ann, f"{site.origin}/balance")
    return site


def test_the_cookies_of_the_sites_container_are_handed_over(firefox, extension, wallet, web, monkeypatch):
    sent = record_sent_cookies(monkeypatch)
    permissions = extension.list_permissions()
    for name in ("ann", "bob"):
        web.put(f"/as-{name}", "Welcome", Set_Cookie=f"sid={wallet.start_session(name)}; HttpOnly")
    firefox.navigate(f"{wallet.origin}/as-bob")
    with firefox.using_context("chrome"):
        firefox.execute_script(OPEN_IN_CONTAINER, [f"{wallet.origin}/as-ann"])
    extension.switch_to_tab("/as-ann")

    extension.send_cookies("primary")
    extension.await_text("report", "has moved to the server")
    assert [(wallet.sessions[each.value], each.is_http_only) for each in sent] == [("ann", True)]
    assert not Live.objects.get().by_browser
    assert extension.list_permissions() == permissions


def test_no_cookie_is_sent_if_firefoxs_prompt_is_denied(firefox, extension, wallet, monkeypatch):
    sent = record_sent_cookies(monkeypatch)
    firefox.add_cookie({"name": "sid", "value": wallet.start_session("ann")})
    extension.send_cookies("secondary")
    extension.await_text("toast", "Nothing was sent")
    assert sent == []


def test_the_web_picker_shows_pictures_on_the_page_and_in_the_preview(ann, firefox, demo):
    page = ann.call("POST", "/pages", {"url": demo.samples["A recipe"]}).json()["id"]
    firefox.navigate(f"{ann.origin}/pages/{page}")
    widths = "return ['page', 'preview'].map((id) => document.getElementById(id).contentDocument.querySelector('img[src*=asset]')?.naturalWidth)"
    until(lambda: firefox.execute_script(widths) == [640, 640])
