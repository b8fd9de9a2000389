"""A file server and a SOCKS proxy on this machine, which fail as a school's network does."""

import selectors
import socket
import ssl
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import StreamRequestHandler, ThreadingTCPServer


class Files(BaseHTTPRequestHandler):
    """Each request takes the next of `server.faults`: a status, "page", "whole", or ("cut", bytes to send)."""

    def do_GET(self):
        name = self.path.rpartition("/")[2]
        if "/moved/" not in self.path:  # as the real hosts do
            self.answer(302, b"", {"Location": f"/moved/{name}"})
            return
        start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").rstrip("-"))
        self.server.requests.append((name, start))
        content = self.server.files[name]
        match self.server.faults.pop(0) if self.server.faults else None:
            case int(status):
                self.answer(status, b"")
            case "page":
                self.answer(200, b"<h1>Sign in</h1>" * 100_000, {"Content-Type": "text/html"})
            case "whole":
                self.answer(200, content)
            case ("cut", size):
                self.answer(206 if start else 200, content[start:], size=size)
            case None:
                self.answer(206 if start else 200, content[start:])

    def answer(self, status, body, headers=None, size=None):
        self.send_response(status)
        for header in ({"Content-Length": str(len(body))} | (headers or {})).items():
            self.send_header(*header)
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(body[:size])

    def log_message(self, *_):
        pass


class Socks5(StreamRequestHandler):
    """Takes every name to be this machine's, so that a name which does not exist can be reached only through it."""

    def handle(self):
        self.rfile.read(self.rfile.read(2)[1])
        self.wfile.write(b"\5\0")
        self.server.names.append(self.rfile.read(self.rfile.read(5)[4]).decode())
        port = int.from_bytes(self.rfile.read(2))
        with socket.create_connection(("127.0.0.1", port)) as target, selectors.DefaultSelector() as selector:
            self.wfile.write(b"\5\0\0\1" + bytes(6))
            selector.register(self.request, selectors.EVENT_READ, target)
            selector.register(target, selectors.EVENT_READ, self.request)
            with suppress(ConnectionError):
                while data := (ready := selector.select()[0][0]).fileobj.recv(1 << 16):
                    ready.data.sendall(data)


@contextmanager
def running(server):
    with server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def file_server(files, certificate=None):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Files)
    server.files, server.faults, server.requests = files, [], []
    server.address = f"{'https' if certificate else 'http'}://127.0.0.1:{server.server_port}"
    if certificate:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        certificate.configure_cert(context)
        server.socket = context.wrap_socket(server.socket, server_side=True)
    return running(server)


def socks_proxy():
    server = ThreadingTCPServer(("127.0.0.1", 0), Socks5)
    server.names, server.daemon_threads = [], True
    return running(server)
