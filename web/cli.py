"""Adds `build` and `serve` to the game's own command line."""

import argparse
import signal
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from game.cli.main import AddCommand
from game.live.servers import ice_server, is_relay
from web.errors import BuildError

DEFAULT_SITE = Path("build/web")
_BUILD_EXTRA = ("pygbag", "rattler", "unearth", "Cython", "zopfli")


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _base_url(text: str) -> str:
    if not text.startswith(("http://", "https://")):
        raise argparse.ArgumentTypeError(f"{text!r} does not start with https:// or http://")
    return text.rstrip("/") + "/"


def _relay(text: str) -> str:
    if not is_relay(text, ("wss", "ws")):
        raise argparse.ArgumentTypeError(f"{text!r} is not an address such as wss://relay.example.org")
    return text


def _turn(text: str) -> dict[str, str]:
    if not (server := ice_server(text)):
        raise argparse.ArgumentTypeError("write turn:USER:PASSWORD@HOST:PORT, turns:... or stun:HOST:PORT")
    return server


def add_commands(add: AddCommand) -> None:
    build = add("build", "write the static site", lambda to: _build(to, to.out, to.base_url or ""))
    build.add_argument("--out", type=Path, default=DEFAULT_SITE, metavar="DIR", help="default: %(default)s")
    build.add_argument("--base-url", type=_base_url, metavar="URL", help="public address, for link previews")
    serve = add("serve", "build the site and serve it", _serve)
    serve.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    serve.add_argument("--port", type=_port, default=8000, help="default: %(default)s; 0 picks a free one")
    for command in (build, serve):
        command.add_argument(
            "--runtime-from", metavar="URL_OR_DIR", help="take the runtime from a built site, do not compile"
        )
        for name, kind, purpose in (
            ("--relay", _relay, "a Nostr relay for live play, in place of all public servers"),
            ("--turn", _turn, "a TURN or STUN server for live play"),
        ):
            command.add_argument(
                name, type=kind, action="append", default=[], metavar="URL", help=f"{purpose}; repeatable"
            )


def _require_build_extra() -> None:
    if not all(map(find_spec, _BUILD_EXTRA)):
        raise BuildError(f'to build the site, first run: {sys.executable} -m pip install "tumblewell[build]"')


def _build(given: argparse.Namespace, out: Path, base_url: str = "") -> None:
    _require_build_extra()
    from web.runtime import store
    from web.site import live, output, release

    # So that a build stopped by `kill` clears up as it does after Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    runtime = store.compiled() if given.runtime_from is None else store.from_site(given.runtime_from)
    output.write(release.assemble(runtime, base_url, servers=live.servers(given.relay, given.turn)), out)
    print(f"Built {out}", flush=True)


def _serve(given: argparse.Namespace) -> None:
    _require_build_extra()
    from web import server
    from web.runtime import store

    if given.runtime_from is None:
        # After `build --runtime-from`, the site itself is the only place that has the runtime.
        with suppress(BuildError):
            store.from_site(str(DEFAULT_SITE))
            given.runtime_from = str(DEFAULT_SITE)
    _build(given, DEFAULT_SITE)
    with suppress(KeyboardInterrupt):
        server.serve(DEFAULT_SITE, given.host, given.port)
