"""Everything that decides what the runtime contains. A change to any file here means a new runtime."""

from pathlib import Path

from web.cache import short_digest

FOLDER = Path(__file__).parent
C_FOLDER = FOLDER / "c"


def key() -> str:
    """The recipe's fingerprint: the same on every system, whatever line endings git checked out."""
    files = {
        path.relative_to(FOLDER).as_posix(): path
        for path in FOLDER.rglob("*")
        if path.suffix in {".py", ".c", ".h", ".js"}
    }
    return short_digest(*(f"{name}\n{files[name].read_text('utf-8')}".encode() for name in sorted(files)))
