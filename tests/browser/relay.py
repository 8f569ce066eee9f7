"""A real Nostr relay, PyPI's `nostr-relay`, on a port of this machine."""

import json
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from tests.browser.hosting import Host
from web.site.release import PROJECT

STARTING_SECONDS = 120


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(folder):
    """Gives its address."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    checks = [f"nostr_relay.validators.{name}" for name in ("is_not_too_large", "is_signed", "is_recent")]
    settings = {
        "storage": {"sqlalchemy.url": "sqlite+aiosqlite:///relay.sqlite3", "validators": checks},
        "gunicorn": {"bind": f"127.0.0.1:{port}", "loglevel": "warning"},
        "verification": {"nip05_verification": "disabled"},
        "authentication": {"enabled": False},
    }
    (folder / "relay.yaml").write_text(json.dumps(settings))
    command = [Path(sys.executable).with_name("nostr-relay"), "-c", "relay.yaml", "serve", "--use-uvicorn"]
    log = folder / "relay.log"
    with (
        log.open("w") as output,
        subprocess.Popen(command, cwd=folder, stdout=output, stderr=output) as relay,
    ):
        try:
            deadline = time.monotonic() + STARTING_SECONDS
            while not _listens(port):
                assert relay.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.1)
            yield f"ws://127.0.0.1:{port}"
        finally:
            relay.kill()


@contextmanager
def site(folder):
    """The host of a build that meets through a relay of its own, and the relay's address."""
    with running(folder) as address:
        command = [sys.executable, "-m", "game.cli", "build", "--out", folder / "site", "--relay", address]
        subprocess.run(command, cwd=PROJECT, check=True, stdout=subprocess.DEVNULL)
        with Host(folder / "site") as host:
            yield host, address
