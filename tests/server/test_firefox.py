"""The same package and the web picker in Firefox, and the package under Mozilla's linter."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.extension import SETTLED
from support.files import image
from support.services import free_port, until

from clipwell.server.clips.models import Clip

pytestmark = pytest.mark.filterwarnings("ignore")  # Mozilla's driver leaves files open
WEB_EXT = Path(sys.prefix) / "node_modules" / ".bin" / "web-ext"
PREFERENCES = {
    "network.dns.localDomains": "shop.test",
    # Nothing but loopback is reached: no other name is looked up, and a proxy that is not there takes the rest.
    "network.dns.forceResolve": "127.0.0.1",
    "network.proxy.type": 1,
    "network.proxy.no_proxies_on": "shop.test",
    "dom.security.https_first": False,
}
PRESS_BUTTON = """
const { ExtensionParent } = ChromeUtils.importESModule("resource://gre/modules/ExtensionParent.sys.mjs");
ExtensionParent.apiManager.global.browserActionFor(WebExtensionPolicy.getByID(arguments[0]).extension).triggerAction(window);"""


@pytest.fixture
def package(origin, tmp_path):
    command = [sys.executable, "-m", "clipwell", "extension", "--server", origin, "-o", tmp_path / "clipwell.xpi"]
    subprocess.run(command, check=True)
    return tmp_path / "clipwell.xpi"


@pytest.fixture
def firefox(ann, tmp_path, web, desktop, monkeypatch):
    """Logged in."""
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


def test_connecting_picking_and_saving(ann, firefox, package, web, desktop):
    from marionette_driver import Wait  # noqa: PLC0415
    from marionette_driver.addons import Addons  # noqa: PLC0415

    wait = Wait(firefox, timeout=20).until

    def press(name):
        firefox.execute_async_script(f"(window === top ? Promise.resolve() : ({SETTLED})()).then(arguments[0])")
        firefox.find_element("xpath", f"//button[normalize-space()='{name}']").click()

    def switch_to(part):
        wait(
            lambda _: any(
                firefox.switch_to_window(each) or part in firefox.get_url() for each in firefox.window_handles
            )
        )

    def enter_panel():
        firefox.switch_to_frame()
        root = firefox.find_element("css selector", "clipwell-picker").shadow_root
        firefox.switch_to_frame(root.find_element("css selector", "iframe[title=clipwell]"))

    extension = Addons(firefox).install(str(package), temp=True)
    switch_to("options.html")
    wait(lambda _: "not connected" in firefox.find_element("id", "status").text)
    press("Connect")
    options = firefox.current_window_handle
    switch_to("/extension/connect")
    firefox.execute_script("setTimeout(() => document.querySelector('form').requestSubmit(), 100)")
    firefox.switch_to_window(options, focus=False)
    wait(lambda _: "Connected as ann" in firefox.find_element("id", "status").text)

    firefox.switch_to_window(firefox.open("tab")["handle"])
    web.put("/a.png", image(), Content_Type="image/png")
    prose = "<p>The harbour office is open on all weekdays, and answers letters within a fortnight or so.</p>" * 3
    web.put(
        "/",
        f"<!doctype html><h1>Order</h1><img src=/a.png>{prose}",
        Content_Security_Policy="default-src 'none'; img-src 'self'",
    )
    firefox.navigate(f"http://shop.test:{web.port}/")
    with firefox.using_context("chrome"):
        firefox.execute_script(PRESS_BUTTON, [extension])
    enter_panel()
    wait(lambda _: "Suggested" in firefox.find_element("id", "basis").text)
    press("Clear")
    firefox.switch_to_frame()
    for tag in ("h1", "img"):
        box = firefox.find_element("css selector", tag).rect
        firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"}).pointer_move(
            int(box["x"] + 5), int(box["y"] + 5)
        ).click().perform()
    enter_panel()
    press("Preview")
    wait(
        lambda _: (
            "Order"
            in firefox.execute_script("return document.querySelector('#preview').contentDocument.body.textContent")
        )
    )
    press("Copy as Markdown")
    wait(lambda _: firefox.find_element("id", "toast").text == "Copied")
    press("Save")
    wait(lambda _: "Saved" in firefox.find_element("id", "outcome").text)
    exported = ann.call("GET", f"/clips/{Clip.objects.get().pk}/export?format=html").text
    assert ("Order" in exported, "data:image/png" in exported, "harbour" in exported) == (True, True, False)

    for start in (
        lambda: desktop.keys("alt+shift+k"),
        lambda: (desktop.open_context_menu(), desktop.keys("Up Return")),
    ):
        firefox.switch_to_frame()
        firefox.refresh()
        desktop.click_page()
        start()
        enter_panel()
        wait(lambda _: "Suggested" in firefox.find_element("id", "basis").text)


def test_the_web_picker_shows_pictures_on_the_page_and_in_the_preview(ann, firefox, demo):
    page = ann.call("POST", "/pages", {"url": demo.samples["A recipe"]}).json()["id"]
    firefox.navigate(f"{ann.origin}/pages/{page}")
    widths = "return ['page', 'preview'].map((id) => document.getElementById(id).contentDocument.querySelector('img[src*=asset]')?.naturalWidth)"
    until(lambda: firefox.execute_script(widths) == [640, 640])
