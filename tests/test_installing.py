"""The package as a user gets it."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def output_of(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_installed_outside_the_checkout(origin, tmp_path):
    if origin == "wheel":
        output_of(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
        [requirement] = tmp_path.glob("*.whl")
    else:
        requirement = f"git+{ROOT.as_uri()}"
    venv.create(tmp_path / "env")
    python = tmp_path / "env" / "bin" / "python"
    output_of(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", requirement)
    shutil.copy(ROOT / "tests" / "support" / "site" / "soup.html", tmp_path)
    assert "200 g pearl barley" in output_of(python.with_name("clipwell"), "clip", "soup.html", cwd=tmp_path)
    for name in (
        "py.typed",
        "server/static/picker/picker.js",
        "server/templates/demo/style.css",
        "fetch/scripts/capture.js",
    ):
        assert list(tmp_path.glob(f"env/lib/*/site-packages/clipwell/{name}"))
    without_extra = subprocess.run([python.with_name("clipwell"), "serve"], capture_output=True, text=True, check=False)
    assert "pip install '.[server]'" in without_extra.stderr


def test_importing_loads_nothing_that_connects():
    modules = output_of(sys.executable, "-c", "import sys; from clipwell import *; print(*sys.modules)").split()
    assert not {"requests", "django", "playwright", "click"} & set(modules)
