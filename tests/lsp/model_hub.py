from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler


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
