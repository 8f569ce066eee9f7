"""The user's cache folder. An entry is either complete or absent, whatever interrupts a build."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from web.progress import announce

COMPLETE = ".complete"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def short_digest(*parts: bytes) -> str:
    """Twelve hex digits that name these contents, for cache keys and file names."""
    return digest("".join(map(digest, parts)).encode())[:12]


def folder() -> Path:
    path = Path(os.environ.get("TUMBLEWELL_CACHE") or user_cache_path("tumblewell")).resolve()
    path.mkdir(parents=True, exist_ok=True)
    return path


@contextmanager
def exclusive(name: str) -> Iterator[None]:
    """Hold a lock across processes. The system releases it if its holder dies."""
    lock = FileLock(folder() / "locks" / f"{name}.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        announce(f"Waiting for another build that is working on {name}")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def entry(name: str, fill: Callable[[Path], None]) -> Path:
    """The cached folder `name`, which `fill` writes if no earlier call finished doing so.

    It is filled in place and then marked, because conda prefixes cannot be renamed.
    """
    path = folder() / name
    if (path / COMPLETE).exists():
        return path
    with exclusive(name):
        if not (path / COMPLETE).exists():
            shutil.rmtree(path, ignore_errors=True)
            path.mkdir()
            try:
                fill(path)
            except BaseException:
                shutil.rmtree(path, ignore_errors=True)
                raise
            (path / COMPLETE).touch()
    return path


def discard(name: str) -> None:
    with exclusive(name):
        (folder() / name / COMPLETE).unlink(missing_ok=True)
