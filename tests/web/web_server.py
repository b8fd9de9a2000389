"""A real `wordfit web` process on a free port, for tests and the benchmark."""

import json
import os
import re
import subprocess
import sys

import httpx2

PATIENCE = 120


class WebServer:
    """Its settings are in `folder`/config, and it has `folder`/scratch for temporary files."""

    def __init__(self, folder, *options, engine="light", env=None, program=("-m", "wordfit")):
        self.folder, self._log = folder, folder / "log.txt"
        for name in ("config", "scratch"):
            (folder / name).mkdir(exist_ok=True)
        own = {"WORDFIT_CONFIG": str(folder / "config")} | dict.fromkeys(["TMPDIR", "TEMP"], str(folder / "scratch"))
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [sys.executable, *program, "web", "--port=0", "--no-browser", f"--engine={engine}", *options],
                stdout=subprocess.PIPE,
                stderr=log,
                env=os.environ | own | (env or {}),
                text=True,
            )
        announced = re.search(r"http://\S+:(\d+)", self.process.stdout.readline())
        assert announced, self._log.read_text()
        self.address, self.port = announced[0], int(announced[1])
        self.http = httpx2.Client(base_url=self.address, trust_env=False, timeout=PATIENCE)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        self.process.stdout.close()

    def stop(self):
        """Returns all that it printed after its address."""
        self.http.close()
        self.process.kill()
        self.process.wait()
        return self.process.stdout.read() + self._log.read_text()

    def ask(self, text=None, headers=None, **fields):
        fields = {"language": "en-US"} | ({} if text is None else {"text": text}) | fields
        return self.http.post("/v2/check", data=fields, headers=headers)

    def matches(self, text=None, **fields):
        response = self.ask(text, **fields)
        assert response.status_code == 200, response.text
        return response.json()["matches"]

    def matches_in_html(self, html):
        reads_as = {"<p>": "\n\n", "<br>": " ", "&nbsp;": " "}
        parts = [
            {"markup": part, "interpretAs": reads_as.get(part, "")} if index % 2 else {"text": part}
            for index, part in enumerate(re.split(r"(<[^>]*>|&\w+;)", html))
        ]
        return self.matches(data=json.dumps({"annotation": parts}))


def marked(text, match):
    return text.encode("utf-16-le")[2 * match["offset"] :][: 2 * match["length"]].decode("utf-16-le")


def fixed(text, matches):
    """With each first replacement, as a client that counts in UTF-16 would do it."""
    units = text.encode("utf-16-le")
    for match in reversed(matches):
        start, end = 2 * match["offset"], 2 * (match["offset"] + match["length"])
        units = units[:start] + match["replacements"][0]["value"].encode("utf-16-le") + units[end:]
    return units.decode("utf-16-le")
