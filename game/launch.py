"""Picks the host and runs the app on it."""

from __future__ import annotations

import sys

from game.app import App


def main() -> None:
    if sys.platform == "emscripten":
        from game.host.browser import BrowserHost

        host = BrowserHost()
    else:
        from game.host.desktop import DesktopHost

        host = DesktopHost()
    host.run(App(host))
