"""Packages from npm, checked against their pinned SHA-256."""

import os
import shutil
import subprocess
from pathlib import Path

from web import cache
from web.errors import BuildError
from web.runtime.download import fetch


def download(name: str, version: str, sha256: str, folder: Path) -> Path:
    """Through npm if there is one, since it knows the user's registry and proxy."""
    archive = folder / f"{name.removeprefix('@').replace('/', '-')}-{version}.tgz"
    if npm := shutil.which("npm"):
        command = [npm, "pack", "--fetch-retries=1", "--loglevel=error", f"{name}@{version}"]
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        if result.returncode:
            raise BuildError(f"cannot get {name}: {' '.join(result.stderr.split())[:300]}")
    else:
        registry = os.environ.get("NPM_CONFIG_REGISTRY", "https://registry.npmjs.org").rstrip("/")
        archive.write_bytes(fetch(f"{registry}/{name}/-/{name.rpartition('/')[2]}-{version}.tgz"))
    if (digest := cache.digest(archive.read_bytes())) != sha256:
        raise BuildError(f"wrong checksum for {name}: expected {sha256}, got {digest}")
    return archive
