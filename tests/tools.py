"""Provides the programs that the Makefile needs and pip cannot install: python -m tests.tools NAME."""

import os
import shutil
import subprocess
import sys

from tests.browser import chromium as browser
from web import conda
from web.errors import BuildError


def run(*command):
    return subprocess.run(command, check=False).returncode


def chromium():
    """As root, install what is missing of Debian's; else keep the system's, or install Playwright's."""
    found = {"chromium": browser.installed(), "chromium-headless-shell": browser.headless_shell()}
    missing = [name for name, path in found.items() if not path]
    if missing and "TUMBLEWELL_CHROMIUM" not in os.environ and shutil.which("apt-get") and os.geteuid() == 0:
        run("apt-get", "update", "-qq")
        for package in missing:
            run("apt-get", "install", "-y", "-qq", "--no-install-recommends", package)
    return 0 if browser.installed() else run(sys.executable, "-m", "playwright", "install", "chromium")


def node():
    if not shutil.which("npm"):
        os.environ["PATH"] += f"{os.pathsep}{conda.prefix('node', ['nodejs=24.16']) / 'bin'}"
    return shutil.which("node")


def npm(*arguments):
    node()
    return run("npm", *arguments)


def actionlint():
    return run(conda.program("actionlint", "actionlint=1.7.12"))


if __name__ == "__main__":
    try:
        sys.exit({"chromium": chromium, "npm": npm, "actionlint": actionlint}[sys.argv[1]](*sys.argv[2:]))
    except BuildError as error:
        sys.exit(str(error))
