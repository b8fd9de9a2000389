import os
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler

from wordfit.install import pipeline
from wordfit.install.cache import cache_folder


class Hub(BaseHTTPRequestHandler):
    """A model hub that sends part of a file and stalls, or has no files once `server.broken` is set."""

    def do_HEAD(self):
        self.server.asked = True
        self.send_response(404 if self.server.broken else 200)
        self.send_header("Content-Length", "40000000")
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(bytes(15_000_000))
        self.rfile.read()

    def log_message(self, *_):
        pass


class RealFiles(SimpleHTTPRequestHandler):
    def send_head(self):
        self.path = self.path.rpartition("/")[2]
        return super().send_head()


def only_light_engine(hub, tmp_path):
    """The environment of a machine that has yet to download the full engine, from this hub."""
    fetched = cache_folder() / f"{pipeline.NAME}-{pipeline.VERSION}"
    return {
        "WORDFIT_CACHE": str(tmp_path / "cache"),
        "WORDFIT_PIPELINE": str(fetched) if fetched.exists() else os.environ.get("WORDFIT_PIPELINE", ""),
        "WORDFIT_BASE_MODEL": "",
        "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
        "no_proxy": "127.0.0.1",
    }
