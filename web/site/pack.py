"""Has pygbag pack the game, as bytecode, and fill in the page template."""

import gzip
import io
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Collection, Mapping
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from web.cache import short_digest
from web.errors import BuildError
from web.runtime.recipe.bytecode import compile_sources
from web.site import imports

TITLE = "Tumblewell"
_DESKTOP_ONLY = ["game/host/desktop*", "game/cli/*"]
# pygbag drops .pyc files. The runtime imports these instead.
_BYTECODE_SUFFIX = ".bytecode"


class Packed(NamedTuple):
    page: str
    archive_name: str
    archive: bytes


def game_files(project: Path, runtime_modules: Collection[str]) -> dict[str, bytes]:
    """main.py and the compiled game package, by path."""
    if not (project / "main.py").is_file():
        raise BuildError(f"there is no main.py in {project}")
    paths = [
        "main.py",
        *sorted(path.relative_to(project).as_posix() for path in project.glob("game/**/*.py")),
    ]
    left_out = [path for path in paths if any(fnmatch(path, pattern) for pattern in _DESKTOP_ONLY)]
    sources = {path: (project / path).read_text("utf-8-sig") for path in paths if path not in left_out}
    imports.check(sources, runtime_modules, left_out)
    files = {"main.py": sources["main.py"].encode()}  # pygbag insists on this one source file
    for path, code in compile_sources(sources).items():
        files[path.removesuffix(".py") + _BYTECODE_SUFFIX] = code
    return files


def pack(files: Mapping[str, bytes], template: Path, icon: Path) -> Packed:
    # pygbag names the archive after the folder, so a changed game gets a new address.
    name = f"game-{short_digest(*(path.encode() + data for path, data in sorted(files.items())))}"
    with tempfile.TemporaryDirectory() as temporary:
        staged = Path(temporary) / name
        for path, data in files.items():
            (staged / path).parent.mkdir(parents=True, exist_ok=True)
            (staged / path).write_bytes(data)
        options = ["--build", "--no_opt", "--title", TITLE, "--template", str(template), "--icon", str(icon)]
        command = [sys.executable, "-m", "pygbag", *options, str(staged)]
        result = subprocess.run(command, cwd=temporary, capture_output=True, check=False)
        if result.returncode:
            raise BuildError(f"pygbag failed: {result.stderr.decode(errors='replace').strip()[-1000:]}")
        output = staged / "build" / "web"
        archive = _reproducible(output / f"{name}.tar.gz", len(files))
        return Packed((output / "index.html").read_text("utf-8"), f"{name}.tar.gzip", archive)


def _reproducible(archive: Path, expected_files: int) -> bytes:
    """The same archive in a fixed order and with no date, so that an unchanged game is no update."""
    output = io.BytesIO()
    with tarfile.open(archive) as packed, tarfile.open(fileobj=output, mode="w") as ordered:
        members = sorted(packed, key=lambda member: member.name)
        if len(members) != expected_files:
            raise BuildError(f"pygbag packed {len(members)} of the game's {expected_files} files")
        for member in members:
            if len(member.name) > tarfile.LENGTH_NAME or not member.name.isascii():
                raise BuildError(f"the runtime needs a shorter, ASCII name for {member.name}")
            ordered.addfile(member, packed.extractfile(member))
    return gzip.compress(output.getvalue(), mtime=0)
