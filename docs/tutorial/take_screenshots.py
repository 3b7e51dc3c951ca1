"""Follow the tutorial in the demo, and write its screenshots and the README's. It fails if a step no longer works as it is described.

python docs/tutorial/take_screenshots.py
"""

import shutil
import subprocess
import sys
import time
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

FOLDER = Path(__file__).parent
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


class Reader:
    """Does what the tutorial tells its reader to do."""

    def __init__(self, page):
        self.page = page
        self.preview = page.frame_locator("#preview").locator("article")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def open_sample(self, name):
        self.page.get_by_role("link", name="Library", exact=True).click()
        self.press(name)
        self.page.wait_for_selector("#stage[aria-busy=false]")
        self.page.wait_for_load_state()

    def click_part(self, selector):
        part = self.page.frame_locator("#page").locator(selector).first
        part.evaluate("element => element.scrollIntoView({block: 'nearest'})")
        box = part.bounding_box()
        self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def save(self):
        self.press("Save")
        self.page.wait_for_url("**/clips/*")

    def take_screenshot(self, name, height=None):
        self.page.mouse.move(0, 0)
        for frame in self.page.frames:
            frame.evaluate("Promise.allSettled([...document.images].map((image) => image.decode()))")
        area = height and {"x": 0, "y": 0, "width": self.page.viewport_size["width"], "height": height}
        self.page.screenshot(path=FOLDER / f"{name}.png", clip=area)


def teach_a_site(reader):
    reader.take_screenshot("library", 440)
    reader.open_sample("A recipe")
    reader.click_part(".story p")
    reader.press("Wider")
    reader.click_part(".recipe .ad")
    expect(reader.preview).not_to_contain_text("Advertisement")
    reader.take_screenshot("picker")
    reader.save()

    reader.open_sample("Another recipe")
    expect(reader.page.locator("#basis")).to_contain_text("your 1 earlier clip")
    expect(reader.preview).to_contain_text("White bean stew")
    reader.take_screenshot("taught")
    reader.page.go_back()


def watch_a_price(reader):
    reader.open_sample("A product")
    reader.press("Clear")
    reader.click_part(".price")
    reader.press("Watch")
    reader.page.get_by_label("Alert on any change").uncheck()
    reader.page.get_by_label("Direction").select_option(label="Falls below")
    reader.page.get_by_label("Threshold").fill("37")
    reader.press("Save")
    expect(reader.page.get_by_text("Saved.")).to_be_visible()
    reader.take_screenshot("watch")


def make_a_table(reader):
    page = reader.page
    reader.open_sample("A list of jobs")
    page.get_by_role("link", name="Columns").click()
    page.wait_for_url("**/columns")
    page.wait_for_selector("#stage[aria-busy=false]")
    for count, selector in enumerate((".job a", ".job .employer", ".job .pay"), 1):
        reader.click_part(selector)
        expect(page.get_by_label(f"Name of column {count}")).to_be_visible()
    page.wait_for_selector("#rows[aria-busy=false]")
    reader.take_screenshot("columns", 620)
    reader.press("Watch")
    expect(page.get_by_label("Alert on new items")).to_be_checked()


def make_a_board(reader):
    page = reader.page
    page.get_by_role("link", name="Boards").click()
    page.get_by_role("textbox").fill("Kitchen")
    reader.press("Create board")
    reader.press("Add clips")
    for row in range(3):
        page.locator("#drawer li button").nth(row).click()
        expect(page.locator(".tile iframe")).to_have_count(row + 1)
    reader.take_screenshot("board", 480)


def look_around(reader):
    """Show the demo's own board and watches."""
    page = reader.page
    page.get_by_role("link", name="Boards").click()
    page.get_by_role("link", name="Morning").click()
    expect(page.locator(".tile iframe")).to_have_count(5)
    page.wait_for_load_state()
    reader.take_screenshot("morning", 690)
    page.get_by_role("link", name="Watching").click()
    page.wait_for_url("**/watching")
    deadline = time.monotonic() + 120
    while page.locator(".new").count() < 3:  # the sample sites change every 25 seconds
        assert time.monotonic() < deadline, "the demo's watches have seen no change"
        page.wait_for_timeout(1000)
        page.reload()
    reader.take_screenshot("watching")


def main():
    command = [sys.executable, "-m", "clipwell", "demo", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as demo, sync_playwright() as playwright:
        try:
            link = next(line for line in demo.stderr if "/join/" in line).strip()
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[ONLY_LOOPBACK])
            page = browser.new_page(viewport={"width": 1200, "height": 760})
            page.goto(link)
            reader = Reader(page)
            reader.press("No, only me")
            teach_a_site(reader)
            watch_a_price(reader)
            make_a_table(reader)
            make_a_board(reader)
            look_around(reader)
        finally:
            demo.terminate()


if __name__ == "__main__":
    main()
