"""The fonts that a language needs beyond the game's own two."""

import tarfile
from pathlib import Path
from typing import NamedTuple

from web import cache, fonts, npm


class Package(NamedTuple):
    """One of Fontsource's, on npm."""

    name: str
    version: str
    sha256: str
    files: tuple[str, ...]


NUNITO = Package(
    "nunito",
    "5.3.1",
    "dd5e0f0375ebfaf534354807743d83b196d4a4622f48ef7986fcc3d707621505",
    ("latin-800", "latin-ext-800", "cyrillic-800"),
)
M_PLUS = Package(
    "m-plus-rounded-1c",
    "5.3.0",
    "cc0c7c9e48e6e71e4b4f9ef1f1e56044b7ac32989232d08a1f076c8ac1fcb1c3",
    ("japanese-700",),
)
JUA = Package(
    "jua", "5.3.0", "71e6a7f9d472ebecf36a7067d4c061a1ff1c9beeb83617cf418200619a928a94", ("korean-400",)
)
KUAILE = Package(
    "zcool-kuaile",
    "5.3.0",
    "1e708b9f87a9e933e11c9137b4aa891c3e3105beee047ddfe75d23466c887dc1",
    ("chinese-simplified-400",),
)
HUNINN = Package(
    "huninn",
    "5.3.0",
    "affd14350baaa0d0da2350700e29d0f363b98e8fa31b99afbb571b84fe431ea9",
    # The numbered slices hold its full-width punctuation.
    ("chinese-traditional-400", "119-400", "122-400", "123-400"),
)
PACKAGES = NUNITO, M_PLUS, JUA, KUAILE, HUNINN
BOTH_FACES = {"ja": M_PLUS, "ko": JUA, "zh-CN": KUAILE, "zh-TW": HUNINN}
WITHOUT_FREDOKA = ("pl", "tr", "ru")
"""It lacks some of their letters."""


def _folder(package: Package) -> Path:
    def fill(folder: Path) -> None:
        archive = npm.download(f"@fontsource/{package.name}", package.version, package.sha256, folder)
        wanted = {f"package/files/{package.name}-{name}-normal.woff": name for name in package.files}
        wanted["package/LICENSE"] = "LICENSE"
        with tarfile.open(archive) as tar:
            for member in tar:
                if member.name in wanted and (file := tar.extractfile(member)):
                    (folder / wanted[member.name]).write_bytes(file.read())
        archive.unlink()

    return cache.entry(f"font-{package.name}-{cache.short_digest(repr(package).encode())}", fill)


def files_of(package: Package) -> list[Path]:
    return [_folder(package) / name for name in package.files]


def candidates(code: str, face: str) -> list[Path]:
    """Each character goes to the first of these that has it."""
    if code in BOTH_FACES:
        return [*files_of(BOTH_FACES[code]), fonts.TEXT]
    if face == "text":
        return [fonts.TEXT]
    return [*(files_of(NUNITO) if code in WITHOUT_FREDOKA else [fonts.DISPLAY]), fonts.TEXT]


def licences() -> bytes:
    return b"".join(fonts.licence(files_of(package)[0], _folder(package) / "LICENSE") for package in PACKAGES)
