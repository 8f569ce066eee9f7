"""The loader and the bridge, each bundled into one small file: every request delays the start."""

import os
import subprocess
from pathlib import Path

from web import conda
from web.errors import BuildError

ENTRY_POINTS = ["loader/start.js", "bridge/index.js"]
# The oldest browsers, as in package.json.
_MODULE = ["--format=esm", "--target=chrome97,firefox113,safari16.4", "--external:*/bridge/index.js"]
# Older browsers must get as far as being told that they are too old.
_INLINE = ["--format=iife", "--target=es2020"]


def bundles(page: Path) -> dict[str, bytes]:
    return {entry: _bundle(page / entry, _MODULE) for entry in ENTRY_POINTS}


def module(entry: Path, libraries: Path, *options: str) -> bytes:
    """One that imports packages from that folder. Their notices go into licenses.txt."""
    return _bundle(entry, [*_MODULE, "--legal-comments=none", *options], NODE_PATH=str(libraries))


def boot(page: Path) -> str:
    """The script that goes into the page itself."""
    return _bundle(page / "boot.js", _INLINE).decode()


def _bundle(entry: Path, options: list[str], **variables: str) -> bytes:
    command = [str(conda.program("esbuild", "esbuild=0.28")), entry.name, "--bundle", "--minify", *options]
    result = subprocess.run(
        command, cwd=entry.parent, env=os.environ | variables, capture_output=True, check=False
    )
    if result.returncode:
        raise BuildError(f"{entry.name} does not build:\n{result.stderr.decode(errors='replace').strip()}")
    return result.stdout
