"""The Python modules that are frozen into the runtime, and the table of built-in ones."""

from collections.abc import Mapping
from pathlib import Path

from web.bytecode import compile_sources
from web.runtime.recipe import FOLDER

# What the game may import, and what those modules import in turn.
_STANDARD_LIBRARY = """
    __future__ _collections_abc _py_abc _weakrefset abc codecs collections copyreg enum functools heapq io
    json json.decoder json.encoder json.scanner keyword operator reprlib struct types typing warnings
    encodings encodings.aliases encodings.ascii encodings.latin_1 encodings.utf_8 encodings.utf_8_sig
    re re._casefix re._compiler re._constants re._parser
"""
# Importable names that have no file of their own.
ALIASES = ["collections.abc"]


def modules(cpython: Path, pygame: Path) -> dict[str, Path]:
    """Import name to source file."""
    lib = cpython / "Lib"
    found = {
        "_frozen_importlib": lib / "importlib/_bootstrap.py",
        "_frozen_importlib_external": lib / "importlib/_bootstrap_external.py",
        "pygame": FOLDER / "python/pygame_init.py",
        "pygame._sdl2": pygame / "src_py/_sdl2/__init__.py",
        "pygame.colordict": pygame / "src_py/colordict.py",
    }
    for name in _STANDARD_LIBRARY.split():
        path = lib.joinpath(*name.split("."))
        found[name] = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    return found


def write_tables(target: Path, frozen: Mapping[str, Path], builtins: Mapping[str, str]) -> None:
    """Write the C file that stands in for CPython's generated frozen.c and config.c."""
    code = compile_sources({f"<frozen {name}>": path.read_text("utf-8") for name, path in frozen.items()})
    lines = ['#include "Python.h"', '#include "pycore_import.h"']
    rows = []
    for index, (name, path) in enumerate(frozen.items()):
        data = code[f"<frozen {name}>"]
        lines.append(f"static const unsigned char code{index}[] = {{{','.join(map(str, data))}}};")
        rows.append(f'{{"{name}", code{index}, {len(data)}, {int("init" in path.stem)}}},')
    lines += [f"PyObject *{init}(void);" for init in builtins.values() if init != "NULL"]
    lines += [
        "static const struct _frozen frozen[] = {",
        *rows,
        "{0}}, none[] = {{0}};",
        "static const struct _module_alias no_aliases[] = {{0}};",
        "const struct _frozen *_PyImport_FrozenBootstrap = frozen, *PyImport_FrozenModules = NULL;",
        "const struct _frozen *_PyImport_FrozenStdlib = none, *_PyImport_FrozenTest = none;",
        "const struct _module_alias *_PyImport_FrozenAliases = no_aliases;",
        "struct _inittab _PyImport_Inittab[] = {",
        *(f'{{"{name}", {init}}},' for name, init in builtins.items()),
        "{0}};",
    ]
    target.write_text("\n".join(lines))
