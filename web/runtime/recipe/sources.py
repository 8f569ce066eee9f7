"""The upstream releases that go into the runtime."""

from web.runtime.download import Archive, Source

_CPYTHON_SHA256 = "93e583f243454e6e9e4588ca2c2662206ad961659863277afcdb96801647d640"

CPYTHON = Source(
    "CPython",
    "3.13.5",
    upstream=Archive("https://www.python.org/ftp/python/3.13.5/Python-3.13.5.tar.xz", _CPYTHON_SHA256),
    debian=Archive("p/python3.13/python3.13_3.13.5.orig.tar.xz", _CPYTHON_SHA256),
)
SDL = Source(
    "SDL",
    "2.32.4",
    upstream=Archive(
        "https://github.com/libsdl-org/SDL/releases/download/release-2.32.4/SDL2-2.32.4.tar.gz",
        "f15b478253e1ff6dac62257ded225ff4e7d0c5230204ac3450f1144ee806f934",
    ),
    debian=Archive(
        "libs/libsdl2/libsdl2_2.32.4+dfsg.orig.tar.gz",
        "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",
    ),
)
SDL_TTF = Source(
    "SDL_ttf",
    "2.24.0",
    upstream=Archive(
        "https://github.com/libsdl-org/SDL_ttf/releases/download/release-2.24.0/SDL2_ttf-2.24.0.tar.gz",
        "0b2bf1e7b6568adbdbc9bb924643f79d9dedafe061fa1ed687d1d9ac4e453bfd",
    ),
    debian=Archive(
        "libs/libsdl2-ttf/libsdl2-ttf_2.24.0+dfsg.orig.tar.gz",
        "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8",
    ),
)
FREETYPE = Source(
    "FreeType",
    "2.13.3",
    upstream=Archive(
        "https://download.savannah.gnu.org/releases/freetype/freetype-2.13.3.tar.xz",
        "0550350666d427c74daeb85d5ac7bb353acba5f76956395995311a9c6f063289",
    ),
    debian=Archive(
        "f/freetype/freetype_2.13.3+dfsg.orig.tar.xz",
        "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de",
    ),
)
PYGAME = Source(
    "pygame-ce", "2.5.8", sdist_sha256="3c8e69088ead310037972c391306ea58e74d7296b35d1890067749235fd554ba"
)

LICENCE_FILES = {
    CPYTHON: ["LICENSE", "Doc/license.rst"],
    SDL: ["LICENSE.txt"],
    SDL_TTF: ["LICENSE.txt"],
    FREETYPE: ["docs/FTL.TXT"],
    PYGAME: ["docs/LGPL.txt"],
}
