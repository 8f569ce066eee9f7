"""A local server for trying the built site."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socket import AF_INET, AF_INET6
from sys import exception
from typing import Any

from web.errors import BuildError


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path: Any) -> str:
        # Some systems register other types for these, and browsers insist on the right ones.
        known = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}
        return known.get(Path(path).suffix) or super().guess_type(path)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet, so that the URL remains the last line on the screen."""


class _Server(ThreadingHTTPServer):
    # The page asks for all its files at once.
    request_queue_size = 64

    def __init__(self, host: str, port: int, site: Path) -> None:
        self.address_family = AF_INET6 if ":" in host else AF_INET
        super().__init__((host, port), partial(_Handler, directory=str(site)))

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(exception(), ConnectionError):  # a closed tab
            super().handle_error(request, client_address)


def serve(site: Path, host: str, port: int) -> None:
    try:
        server = _Server(host, port, site)
    except OSError as error:
        raise BuildError(f"cannot listen on {host}, port {port}: {error.strerror}") from error
    with server:
        shown = f"[{host}]" if ":" in host else host
        print(f"Play at http://{shown}:{server.server_port}/ (Ctrl-C stops the server)", flush=True)
        server.serve_forever()
