"""The pygame-ce modules that the game uses, each built into the interpreter."""

import sys
from pathlib import Path

from web.runtime.recipe.sources import PYGAME
from web.runtime.recipe.toolchain import SMALL, Toolchain, Unit, files, includes, patch

# Module name to source files under src_c/.
_C_MODULES = {
    "base": "base.c",
    "bufferproxy": "bufferproxy.c",
    "color": "color.c",
    "constants": "constants.c",
    "display": "display.c",
    "draw": "draw.c",
    "font": "font.c",
    "rect": "rect.c pgcompat_rect.c",
    "rwobject": "rwobject.c",
    "surface": "surface.c alphablit.c surface_fill.c simd_blitters_*.c",
    "surflock": "surflock.c",
    "transform": "transform.c rotozoom.c scale2x.c",
    "window": "window.c",
}
_CYTHON_MODULES = ["sdl2", "video"]

BUILTINS = {f"pygame.{name}": f"PyInit_{name}" for name in _C_MODULES} | {
    f"pygame._sdl2.{name}": f"PyInit_{name}" for name in _CYTHON_MODULES
}


def units(root: Path, headers: list[str], toolchain: Toolchain) -> list[Unit]:
    source = root / "src_c"
    _share_api_tables(source)
    _start_display_alone(source)
    _skip_window_icon(source)
    major, minor, micro = PYGAME.version.split(".")
    flags = [
        *headers,
        *includes(source, source / "include"),
        *(f"-DPG_MAJOR_VERSION={major}", f"-DPG_MINOR_VERSION={minor}", f"-DPG_PATCH_VERSION={micro}"),
        '-DPG_VERSION_TAG=""',
        "-DCYTHON_COMPRESS_STRINGS=0",
        SMALL,
    ]
    cython = [source / "cython/pygame/_sdl2" / f"{name}.pyx" for name in _CYTHON_MODULES]
    for path in cython:
        toolchain.run(
            *(sys.executable, "-m", "cython", "-3", "--no-docstrings", "-X", "binding=False"),
            *("--module-name", f"pygame._sdl2.{path.stem}", "-I", source / "cython", path),
        )
    paths = [*files(source, " ".join(_C_MODULES.values())), *(path.with_suffix(".c") for path in cython)]
    # Two modules define a function of this name, so each gets its own.
    return [Unit(path, [*flags, f"-Dpg_HasSSE_NEON=pg_HasSSE_NEON_{path.stem}"]) for path in paths]


def _share_api_tables(source: Path) -> None:
    """Patch: every module defines the same pointers to the others' functions, and we link them as one."""
    definition = "void **_PGSLOTS_##module = NULL"
    patch(source / "include/pgimport.h", definition, f"__attribute__((weak)) {definition}")


def _start_display_alone(source: Path) -> None:
    """Patch: the page supplies time and input, so those two modules are not there to be started."""
    for module in ("time", "event"):
        patch(source / "display.c", f'if (!pg_mod_autoinit(IMPPREFIX "{module}"))', "if (0)")


def _skip_window_icon(source: Path) -> None:
    """Patch: a canvas has no icon, and loading one needs the image module."""
    load = "PyObject *icon = pg_display_resource(icon_defaultname);"
    patch(source / "window.c", load, f"return 0; {load}")
