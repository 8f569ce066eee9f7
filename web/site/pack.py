"""Has pygbag pack the game, as bytecode, and fill in the page template; then cuts its archive into parts."""

import io
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Collection, Mapping
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

import zopfli.gzip

from web.cache import entry, short_digest
from web.errors import BuildError
from web.site import parts
from web.site.compiling import checked_bytecode

TITLE = "Tumblewell"
_DATA = ["game/**/*.json", "game/**/*.txt"]
_DESKTOP_ONLY = ["game/host/desktop*", "game/cli/*"]
# pygbag drops .pyc files. The runtime imports these instead.
_BYTECODE_SUFFIX = ".bytecode"
_ROOT = "assets/"
"""pygbag puts every file under it."""


class Packed(NamedTuple):
    page: str
    first: dict[str, bytes]
    """The archives that the first frame needs, by file name."""
    later: dict[str, bytes]


def _is_desktop_only(path: str) -> bool:
    return any(fnmatch(path, pattern) for pattern in _DESKTOP_ONLY)


def game_files(project: Path, runtime_modules: Collection[str]) -> dict[str, bytes]:
    """main.py, the compiled game package and its data files, by path."""
    if not (project / "main.py").is_file():
        raise BuildError(f"there is no main.py in {project}")
    paths = [
        "main.py",
        *sorted(path.relative_to(project).as_posix() for path in project.glob("game/**/*.py")),
    ]
    left_out = list(filter(_is_desktop_only, paths))
    sources = {path: (project / path).read_text("utf-8-sig") for path in paths if path not in left_out}
    files = {"main.py": sources["main.py"].encode()}  # pygbag insists on this one source file
    for path, code in checked_bytecode(sources, runtime_modules, left_out).items():
        files[path.removesuffix(".py") + _BYTECODE_SUFFIX] = code
    for file in (file for pattern in _DATA for file in project.glob(pattern)):
        if not _is_desktop_only(path := file.relative_to(project).as_posix()):
            # As text, so that a checkout's line endings do not make an update.
            files[path] = file.read_text("utf-8").encode()
    return files


def pack(files: Mapping[str, bytes], template: Path, icon: Path) -> Packed:
    with tempfile.TemporaryDirectory() as temporary:
        staged = Path(temporary) / "game"
        for path, data in files.items():
            (staged / path).parent.mkdir(parents=True, exist_ok=True)
            (staged / path).write_bytes(data)
        options = ["--build", "--no_opt", "--title", TITLE, "--template", str(template), "--icon", str(icon)]
        command = [sys.executable, "-m", "pygbag", *options, str(staged)]
        result = subprocess.run(command, cwd=temporary, capture_output=True, check=False)
        if result.returncode:
            raise BuildError(f"pygbag failed: {result.stderr.decode(errors='replace').strip()[-1000:]}")
        output = staged / "build" / "web"
        packed = Packed((output / "index.html").read_text("utf-8"), {}, {})
        with tarfile.open(output / "game.tar.gz") as whole:
            if len(whole.getmembers()) != len(files):
                raise BuildError(f"pygbag packed {len(whole.getmembers())} of the game's {len(files)} files")
            for part, contents in _cut(whole).items():
                archive = archive_of(contents)
                name = f"game-{short_digest(archive)}.{part.name}.tar.gzip"
                (packed.later if part.later else packed.first)[name] = archive
        return packed


def archive_of(files: Mapping[str, bytes]) -> bytes:
    """In a fixed order and with no date, so that an unchanged archive is no update."""
    output = io.BytesIO()
    with tarfile.open(fileobj=output, mode="w") as archive:
        for path, data in sorted(files.items()):
            member = tarfile.TarInfo(_ROOT + path)
            if len(member.name) > tarfile.LENGTH_NAME or not member.name.isascii():
                raise BuildError(f"the runtime needs a shorter, ASCII name for {path}")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    plain = output.getvalue()

    def fill(folder: Path) -> None:
        # Some 7% smaller than gzip's, for a second of work, which is done once for each archive.
        (folder / "archive").write_bytes(zopfli.gzip.compress(plain, numiterations=1))

    return (entry(f"archive-{short_digest(plain)}", fill) / "archive").read_bytes()


def _cut(whole: tarfile.TarFile) -> dict[parts.Part, dict[str, bytes]]:
    contents: dict[parts.Part, dict[str, bytes]] = {part: {} for part in parts.PARTS}
    for member in whole:
        if file := whole.extractfile(member):
            path = member.name.removeprefix(_ROOT)
            contents[parts.part_of(path)][path] = file.read()
    return contents
