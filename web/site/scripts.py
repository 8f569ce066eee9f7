"""The loader and the bridge, each bundled into one small file: every request delays the start."""

import subprocess
from pathlib import Path

from web import conda
from web.errors import BuildError

ENTRY_POINTS = ["loader/start.js", "bridge/index.js"]
# Safari 16.4 is the oldest with DecompressionStream.
_OPTIONS = ["--bundle", "--minify", "--format=esm", "--target=safari16.4", "--external:*/bridge/index.js"]


def bundles(page: Path) -> dict[str, bytes]:
    esbuild = conda.program("esbuild", "esbuild=0.28")
    return {entry: _bundle(esbuild, page / entry) for entry in ENTRY_POINTS}


def _bundle(esbuild: Path, entry: Path) -> bytes:
    result = subprocess.run(
        [str(esbuild), entry.name, *_OPTIONS], cwd=entry.parent, capture_output=True, check=False
    )
    if result.returncode:
        raise BuildError(f"{entry.name} does not build:\n{result.stderr.decode(errors='replace').strip()}")
    return result.stdout
