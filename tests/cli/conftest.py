import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from clipwell.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command line in a folder that holds the sample site."""
    shutil.copytree(Path(__file__).parents[1] / "support" / "site", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)

    def invoke(line, code=0, stdin=None):
        result = CliRunner().invoke(main, shlex.split(line), input=stdin, catch_exceptions=False, prog_name="clipwell")
        assert result.exit_code == code, result.stderr
        return result

    return invoke
