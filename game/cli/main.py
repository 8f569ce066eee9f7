"""The `tumblewell` command. Each sub-command imports only what it needs."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import entry_points
from typing import Any, NoReturn

from game.errors import BadInput

EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130
EXIT_BROKEN_PIPE = 141

AddCommand = Callable[[str, str, Callable[[argparse.Namespace], None]], argparse.ArgumentParser]
"""Takes a sub-command's name, summary and action, and returns the parser for its arguments."""


class CommandFailed(Exception):
    """A failure that the user can act on. Its text is the whole message."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(EXIT_BAD_INPUT, f"{self.prog}: {message}\n")


def _plugged_in(name: str) -> Any:
    """As pyproject.toml declares it. None in a checkout that is not installed."""
    return next((entry.load() for entry in entry_points(group="tumblewell", name=name)), None)


def _play(_: argparse.Namespace) -> None:
    from game import launch

    launch.main(_plugged_in("build_pack"))


def _read_file(arguments: argparse.Namespace) -> None:
    from game.cli.commands import replay, simulate

    {"simulate": simulate, "replay": replay}[arguments.command](arguments.file)


def _print_puzzles(arguments: argparse.Namespace) -> None:
    from game.cli.puzzles import print_puzzles

    print_puzzles(arguments.day, arguments.easy)


def _print_journey(_: argparse.Namespace) -> None:
    from game.cli.journey import print_journey

    print_journey()


def _review(arguments: argparse.Namespace) -> None:
    from game.cli.review import print_review

    print_review(arguments.file)


def _solve(arguments: argparse.Namespace) -> None:
    from game.cli.solve import solve

    solve(arguments.file, arguments.seconds)


def _fumen(arguments: argparse.Namespace) -> None:
    from game.cli.fumen import print_fumen, print_pages

    (print_fumen if arguments.write else print_pages)(arguments.text)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="tumblewell", description="With no command, plays in a desktop window.")
    parser.set_defaults(action=_play)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def add(name: str, summary: str, action: Callable[[argparse.Namespace], None]) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary)
        command.set_defaults(action=action)
        return command

    if add_commands := _plugged_in("add_commands"):
        add_commands(add)
    for name, summary in (("simulate", "play set-up positions"), ("replay", "re-run a saved game")):
        add(name, summary, _read_file).add_argument("file", metavar="FILE", help="- is standard input")
    add("review", "print the coach's review of a game", _review).add_argument(
        "file", metavar="FILE", help="- is standard input"
    )
    puzzles = add("puzzles", "print the ladder's puzzles", _print_puzzles)
    puzzles.add_argument("--day", metavar="YYYY-MM-DD", help="print that day's puzzle instead")
    puzzles.add_argument("--easy", action="store_true", help="with --day: that day's easy puzzle")
    add("journey", "print the journey's stages", _print_journey)
    solve = add("solve", "look for the shortest solution of positions", _solve)
    solve.add_argument("file", metavar="FILE", nargs="?", default="-", help="- is standard input")
    solve.add_argument("--seconds", type=float, default=20, help="for each position; 20 unless given")
    fumen = add("fumen", "read or write a fumen", _fumen)
    fumen.add_argument("text", metavar="TEXT", nargs="?", default="-", help="or a file; - is standard input")
    fumen.add_argument("--write", action="store_true", help="print the fumen of a position or a replay")
    return parser


def _complain(message: object, status: int) -> int:
    print(f"tumblewell: {message}", file=sys.stderr)
    return status


def main(argv: Sequence[str] | None = None) -> int:
    """Returns the exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        arguments = _parser().parse_args(argv)
        arguments.action(arguments)
        sys.stdout.flush()
    except BadInput as error:
        return _complain(" ".join(str(error).splitlines()), EXIT_BAD_INPUT)
    except BrokenPipeError:
        # Python flushes once more on its way out, which must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return EXIT_BROKEN_PIPE
    except (CommandFailed, OSError) as error:
        return _complain(error, EXIT_BAD_INPUT)
    except KeyboardInterrupt:
        return _complain("interrupted", EXIT_INTERRUPTED)
    return 0
