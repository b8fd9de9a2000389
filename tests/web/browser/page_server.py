"""A real `wordfit web` process, and a real Chromium."""

import os
import re
import shutil
import subprocess
import sys


class PageServer:
    def __init__(self, config, *options, **environment):
        self._options, self._environment = options, os.environ | {"WORDFIT_CONFIG": str(config)} | environment
        self.port = "0"
        self.start()

    def start(self):
        command = [sys.executable, "-m", "wordfit", "web", "--no-browser", "--port", self.port, *self._options]
        self._process = subprocess.Popen(command, env=self._environment, stdout=subprocess.PIPE, text=True)
        self.address, self.port = re.search(r"http://[\d.]+:(\d+)/", self._process.stdout.readline()).group(0, 1)

    def stop(self):
        self._process.kill()
        self._process.communicate()


def launch_chromium(playwright):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "This needs Chromium on PATH."
    return playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
