"""Making images, and reading what the exports wrote with other people's tools."""

import io
import shutil
import subprocess
import zipfile

from PIL import Image


def image(size=(40, 30), kind="PNG", colour="teal", mode="RGB"):
    Image.new(mode, size, colour).save(data := io.BytesIO(), kind)
    return data.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def epubcheck(path):
    """Its errors. Debian's command is the jar itself."""
    program = shutil.which("epubcheck")
    command = ["java", "-jar", program] if zipfile.is_zipfile(program) else [program]
    report = subprocess.run([*command, path], capture_output=True, text=True, check=False)
    assert "Messages: " in report.stdout
    return [line for line in report.stderr.splitlines() if line.startswith(("ERROR", "FATAL"))]


def pdf_pages(data):
    """The text of each page. What runs off the paper is not in it."""
    text = subprocess.run(["pdftotext", "-layout", "-", "-"], input=data, capture_output=True, check=True).stdout
    return text.decode().split("\f")[:-1]
