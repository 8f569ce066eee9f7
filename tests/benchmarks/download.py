"""Bytes that the server sends for a first visit, and for a change to one screen."""

import tempfile
from pathlib import Path

from tests.benchmarks.rows import Row
from tests.browser import chromium, visits
from tests.browser.hosting import Host
from tests.web.sites import build_site, build_variant


def measure():
    with tempfile.TemporaryDirectory() as temporary, chromium.running() as browser:
        folder = Path(temporary)
        with Host(build_site(folder / "site")) as host:
            with browser.new_context(**chromium.PHONE) as context:
                early = visits.size(visits.first_frame(context.new_page(), host, ""))
            yield Row("Bytes before home's first frame", early / 1e3, "KB", at_most=visits.FIRST_FRAME / 1e3)
            host.faults.clear()
            page = browser.new_context(**chromium.PHONE).new_page()
            first = visits.first_visit(page, host)
            yield Row(
                "First visit, all bytes", visits.size(first) / 1e3, "KB", at_most=visits.FIRST_VISIT / 1e3
            )
            yield Row("Files sent twice", len(visits.repeated(first)), "", at_most=0)
            update = visits.update(
                page, host, build_variant(folder, "game/screens/home/menu.py", "CHANGED = True")
            )
            yield Row(
                "A change to one screen", visits.size(update) / 1e3, "KB", at_most=visits.SMALL_UPDATE / 1e3
            )
