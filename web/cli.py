"""The `tumblewell` command. Each sub-command imports only what it needs."""

import argparse
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from game.errors import BadInput
from web.errors import BuildError

DEFAULT_SITE = Path("build/web")
EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130
EXIT_BROKEN_PIPE = 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(EXIT_BAD_INPUT, f"{self.prog}: {message}\n")


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _base_url(text: str) -> str:
    if not text.startswith(("http://", "https://")):
        raise argparse.ArgumentTypeError(f"{text!r} does not start with https:// or http://")
    return text.rstrip("/") + "/"


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="tumblewell", description="With no command, plays in a desktop window.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    build = commands.add_parser("build", help="write the static site")
    build.add_argument("--out", type=Path, default=DEFAULT_SITE, metavar="DIR", help="default: %(default)s")
    build.add_argument("--base-url", type=_base_url, metavar="URL", help="public address, for link previews")
    serve = commands.add_parser("serve", help="build the site and serve it")
    serve.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    serve.add_argument("--port", type=_port, default=8000, help="default: %(default)s; 0 picks a free one")
    for command in (build, serve):
        command.add_argument(
            "--runtime-from", metavar="URL_OR_DIR", help="take the runtime from a built site, do not compile"
        )

    for name, summary in (("simulate", "play set-up positions"), ("replay", "re-run a saved game")):
        commands.add_parser(name, help=summary).add_argument(
            "file", metavar="FILE", help="- is standard input"
        )
    return parser


def _build(out: Path, runtime_from: str | None, base_url: str = "") -> None:
    from web.runtime import store
    from web.site import output, release

    # So that a build stopped by `kill` clears up as it does after Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    runtime = store.compiled() if runtime_from is None else store.from_site(runtime_from)
    output.write(release.assemble(runtime, base_url), out)
    print(f"Built {out}", flush=True)


def _serve(host: str, port: int, runtime_from: str | None) -> None:
    from web import server
    from web.runtime import store

    if runtime_from is None:
        # After `build --runtime-from`, the site itself is the only place that has the runtime.
        with suppress(BuildError):
            store.from_site(str(DEFAULT_SITE))
            runtime_from = str(DEFAULT_SITE)
    _build(DEFAULT_SITE, runtime_from)
    with suppress(KeyboardInterrupt):
        server.serve(DEFAULT_SITE, host, port)


def _run(arguments: argparse.Namespace) -> None:
    if arguments.command == "build":
        _build(arguments.out, arguments.runtime_from, arguments.base_url or "")
    elif arguments.command == "serve":
        _serve(arguments.host, arguments.port, arguments.runtime_from)
    elif arguments.command is None:
        from game import launch

        launch.main()
    else:
        from web.commands import replay, simulate

        {"simulate": simulate, "replay": replay}[arguments.command](arguments.file)
    sys.stdout.flush()


def _complain(message: object, status: int) -> int:
    print(f"tumblewell: {message}", file=sys.stderr)
    return status


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        _run(_parser().parse_args(argv))
    except BadInput as error:
        return _complain(" ".join(str(error).splitlines()), EXIT_BAD_INPUT)
    except BrokenPipeError:
        # Python flushes once more on its way out, which must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return EXIT_BROKEN_PIPE
    except (BuildError, OSError) as error:
        return _complain(error, EXIT_BAD_INPUT)
    except KeyboardInterrupt:
        return _complain("interrupted", EXIT_INTERRUPTED)
    return 0
