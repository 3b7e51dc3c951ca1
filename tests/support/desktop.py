"""A screen of our own, with a keyboard and a mouse that reach the browser's own menus and dialogs."""

import os
import subprocess

from .services import until


class Desktop:
    def __init__(self):
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1000x24"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.display = f":{self.process.stdout.readline().strip()}"
        self.environment = os.environ | {"DISPLAY": self.display}

    def _do(self, *command):
        return subprocess.check_output(["xdotool", *command], env=self.environment, text=True)

    def click_page(self):
        """On an empty part of it, which gives it the keyboard."""
        self._do("mousemove", "300", "600", "click", "1")

    def keys(self, keys):
        self._do("key", "--delay", "100", *keys.split())

    def open_context_menu(self):
        def windows():
            return set(self._do("search", "--onlyvisible", "--name", "").split())

        before = windows()
        self._do("click", "3")
        until(lambda: windows() - before)

    def close(self):
        self.process.terminate()
        self.process.communicate()
