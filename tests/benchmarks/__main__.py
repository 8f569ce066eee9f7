"""Runs every module here that defines measure(), or those named on the command line."""

import argparse
import importlib
import os
import re
from pathlib import Path


def available():
    paths = sorted(Path(__file__).parent.glob("*.py"))
    return [path.stem for path in paths if re.search(r"^def measure\(", path.read_text("utf-8"), re.M)]


def number(value):
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def line(row):
    limits = (("at least", row.at_least), ("at most", row.at_most))
    target = ", ".join(f"{words} {number(limit)}" for words, limit in limits if limit is not None)
    verdict = "" if not target else "reached" if row.reached else "MISSED"
    figure = f"{number(row.value):>8} {row.unit:<10}"
    return f"  {row.name:<52} {figure} {target:<15} {verdict:<8} {row.note}".rstrip()


def main():
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(available()))
    names = parser.parse_args().names or available()
    if unknown := set(names).difference(available()):
        parser.error(f"no benchmark named {', '.join(sorted(unknown))}; choose from {', '.join(available())}")
    for name in names:
        print(name, flush=True)
        for row in importlib.import_module(f"{__package__}.{name}").measure():
            print(line(row), flush=True)


if __name__ == "__main__":
    main()
