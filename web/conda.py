"""Programs from conda-forge, installed into the cache without conda."""

import asyncio
import sys
from collections.abc import Sequence
from pathlib import Path

from web import cache
from web.errors import BuildError
from web.progress import announce


def prefix(name: str, specs: Sequence[str]) -> Path:
    """A folder in which the packages `specs` are installed."""

    def fill(path: Path) -> None:
        try:
            asyncio.run(_install(specs, path))
        except Exception as error:  # rattler's errors share no base class
            reason = str(error).strip().partition("\n")[0]
            raise BuildError(f"cannot install {', '.join(specs)} from conda-forge: {reason}") from error

    return cache.entry(f"{name}-{cache.short_digest(' '.join(specs).encode())}", fill)


async def _install(specs: Sequence[str], path: Path) -> None:
    from rattler import VirtualPackage, install, solve

    announce(f"Looking up {', '.join(specs)}")
    records = await solve(["conda-forge"], specs, virtual_packages=VirtualPackage.detect())
    megabytes = sum(record.size or 0 for record in records) / 1e6
    announce(f"Installing {len(records)} packages ({megabytes:.0f} MB)")
    await install(records, path, show_progress=sys.stderr.isatty())
