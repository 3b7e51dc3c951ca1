"""The package as a user gets it."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.files import unzipped

ROOT = Path(__file__).parent.parent


def output_of(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.mark.parametrize("origin", ["wheel", "git"])
@pytest.mark.install
def test_installed_outside_the_checkout(origin, tmp_path, browser):
    if origin == "wheel":
        output_of(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
        [requirement] = tmp_path.glob("*.whl")
    else:
        requirement = f"git+file://localhost{ROOT.as_uri().removeprefix('file://')}"
    venv.create(tmp_path / "env")
    python = tmp_path / "env" / "bin" / "python"
    output_of(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", requirement)
    shutil.copy(ROOT / "tests" / "support" / "site" / "soup.html", tmp_path)
    assert "200 g pearl barley" in output_of(python.with_name("clipwell"), "clip", "soup.html", cwd=tmp_path)
    assert list(tmp_path.glob("env/lib/*/site-packages/clipwell/py.typed"))
    without_extra = subprocess.run([python.with_name("clipwell"), "serve"], capture_output=True, text=True, check=False)
    assert "pip install '.[server]'" in without_extra.stderr

    with_extra = f"{requirement}[server]" if origin == "wheel" else f"clipwell[server] @ {requirement}"
    output_of(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", with_extra)
    command = [python.with_name("clipwell"), "demo", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as demo:
        try:
            check_demo(browser.new_page(), next(line for line in demo.stderr if "/join/" in line).strip())
        finally:
            demo.terminate()
    output_of(python, shutil.copy(ROOT / "docs" / "tutorial" / "take_screenshots.py", tmp_path), cwd=tmp_path)


def check_demo(page, link):
    failed = []
    page.on("response", lambda response: response.status < 400 or failed.append(response.url))
    page.goto(link)
    page.get_by_role("button", name="A recipe").click()
    expect(page.frame_locator("#preview").locator("article")).to_contain_text("pearl barley")
    page.get_by_role("link", name="clipwell library").click()
    page.get_by_role("link", name="Boards").click()
    page.get_by_role("link", name="Morning").click()
    expect(page.locator("iframe")).to_have_count(5)
    page.get_by_text("Menu", exact=True).click()
    page.get_by_role("link", name="Extension").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the extension").click()
    assert b"class Picker" in unzipped(download.value.path().read_bytes())["page.js"]
    assert failed == []


def test_importing_loads_nothing_that_connects():
    modules = output_of(sys.executable, "-c", "import sys; from clipwell import *; print(*sys.modules)").split()
    assert not {"requests", "django", "playwright", "click"} & set(modules)
