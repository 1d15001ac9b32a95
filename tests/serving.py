"""A plain file server, such as a school might have, for the web edition's tests and benchmark."""

from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

SUB_PATH = "/school/year%209/"


class Handler(SimpleHTTPRequestHandler):
    """Serves under a sub-path only, and knows nothing of WebAssembly."""

    extensions_map = {".wasm": "application/octet-stream", ".js": "text/javascript"}

    def do_GET(self):
        self.server.requested.append(self.path)
        if not self.path.startswith(SUB_PATH) or self.path.endswith(self.server.missing):
            return self.send_error(404)
        self.path = self.path.replace(SUB_PATH, "/", 1)
        with suppress(ConnectionError):
            return super().do_GET()

    def log_message(self, *details):
        pass


@contextmanager
def serving(folder, missing=()):
    """The server has `url` and `requested`. It refuses the files whose names are in `missing`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.url = f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.requested, server.missing = [], tuple(missing)
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
