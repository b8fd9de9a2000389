"""Real VS Code, as code-server on loopback, with a profile of its own."""

import json
import os
import re
import secrets
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[3]
HOME = Path(os.environ.get("WORDFIT_CODE_SERVER", ROOT / ".editors" / "code-server"))
QUIET_SETTINGS = {
    "workbench.startupEditor": "none",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.welcomePage.walkthroughs.openOnInstall": False,
    "telemetry.telemetryLevel": "off",
    "workbench.enableExperiments": False,
    "editor.occurrencesHighlight": "off",
    "chat.disableAIFeatures": True,
    "editor.minimap.enabled": False,
    "editor.fontSize": 16,
    "files.autoSave": "off",
    "security.workspace.trust.startupPrompt": "never",
}


class CodeServer:
    def __init__(self, profile, environment, trusted):
        self.profile = profile
        self.password = secrets.token_hex()
        self._options = ["--disable-workspace-trust"] if trusted else []
        self._environment = {
            **os.environ,
            "PASSWORD": self.password,
            "VSCODE_CLI": "1",  # or VS Code would take PATH from a login shell
            "EXTENSIONS_GALLERY": "{}",
            "WORDFIT_CONFIG": str(profile / "wordfit"),
            **environment,
        }
        # code-server starts no extension on an older Node than its own.
        self._environment["PATH"] = f"{HOME / 'bin'}{os.pathsep}{self._environment['PATH']}"
        self._process = None

    def _command(self, *options):
        program = shutil.which("code-server", path=HOME / "bin")
        assert program, f"No code-server in {HOME}. docs/vscode.md says how to install it."
        return [
            program,
            f"--config={self.profile / 'config.yaml'}",
            f"--user-data-dir={self.profile}",
            f"--extensions-dir={self.profile / 'extensions'}",
            *options,
        ]

    def install(self, vsix):
        subprocess.run(self._command(f"--install-extension={vsix}"), env=self._environment, check=True)

    def write_settings(self, settings):
        # A remote VS Code reads paths from the machine's settings only.
        for level in ("User", "Machine"):
            (self.profile / level).mkdir(parents=True, exist_ok=True)
            (self.profile / level / "settings.json").write_text(json.dumps(QUIET_SETTINGS | settings))

    def start(self):
        """Gives the address that it listens on."""
        options = ["--bind-addr=127.0.0.1:0", "--disable-telemetry", "--disable-update-check", *self._options]
        self._process = psutil.Popen(self._command(*options), env=self._environment, stdout=subprocess.PIPE, text=True)
        for line in self._process.stdout:
            if listening := re.search(r"listening on http://([\d.:]+)", line):
                return listening[1]
        raise AssertionError("code-server did not start")

    def language_servers(self):
        servers = []
        for process in self._process.children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if "serve" in process.cmdline():
                    servers.append(process)
        return servers

    def log(self):
        return "".join(file.read_text() for file in sorted(self.profile.glob("logs/**/*Wordfit.log")))

    def stop(self):
        if self._process:
            for process in [*self._process.children(recursive=True), self._process]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self._process.communicate()
            self._process = None
