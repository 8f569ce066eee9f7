"""The Python modules that are frozen into the runtime, and the table of built-in ones."""

from collections.abc import Mapping
from pathlib import Path

from web.runtime.recipe import FOLDER
from web.runtime.recipe.bytecode import compile_sources
from web.runtime.recipe.toolchain import patch

# What the game may import, and what those modules import in turn.
_STANDARD_LIBRARY = """
    __future__ _collections_abc abc codecs collections copyreg functools heapq io
    json json.decoder json.encoder json.scanner keyword operator reprlib struct types typing warnings
    encodings encodings.aliases encodings.ascii encodings.latin_1 encodings.utf_8 encodings.utf_8_sig
"""
_FOR_JSON = ["enum", "re", "re._casefix", "re._compiler", "re._constants", "re._parser"]
# Needed only on the way to the snapshot, and gone from it.
TEMPORARY = [*_FOR_JSON, "_frozen_importlib_external"]
# Importable names that have no file of their own.
ALIASES = ["collections.abc"]


def modules(cpython: Path, pygame: Path) -> dict[str, Path]:
    """Import name to source file."""
    lib = cpython / "Lib"
    found = {
        "_frozen_importlib": lib / "importlib/_bootstrap.py",
        "_frozen_importlib_external": lib / "importlib/_bootstrap_external.py",
        "_startup": FOLDER / "python/startup.py",
        "pygame": FOLDER / "python/pygame_init.py",
        "pygame._sdl2": pygame / "src_py/_sdl2/__init__.py",
        "pygame.colordict": pygame / "src_py/colordict.py",
    }
    for name in [*_STANDARD_LIBRARY.split(), *_FOR_JSON]:
        path = lib.joinpath(*name.split("."))
        found[name] = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    return found


def make_named_tuples_without_compiling(cpython: Path) -> None:
    """Patch: namedtuple compiles a constructor for each class. Renaming a ready one's arguments is faster."""
    path = cpython / "Lib/collections/__init__.py"
    arguments = ["".join(f"a{index}, " for index in range(count)) for count in range(24)]
    ready = ", ".join(f"lambda _cls, {names}: _tuple_new(_cls, ({names}))" for names in arguments)
    patch(path, "\ndef namedtuple(", f"\n_ready = [{ready}]\ndef namedtuple(")
    patch(
        path,
        "__new__ = eval(code, namespace)",
        "__new__ = eval(code, namespace) if num_fields >= len(_ready) else type(namedtuple)("
        "_ready[num_fields].__code__.replace(co_varnames=('_cls', *field_names)), namespace)",
    )


def write_tables(target: Path, frozen: Mapping[str, Path], builtins: Mapping[str, str]) -> None:
    """Write the C file that stands in for CPython's generated frozen.c and config.c."""
    code = compile_sources({f"<frozen {name}>": path.read_text("utf-8") for name, path in frozen.items()})
    lines = ['#include "Python.h"', '#include "pycore_import.h"']
    rows = []
    for index, (name, path) in enumerate(frozen.items()):
        data = code[f"<frozen {name}>"]
        is_package = path.stem in {"__init__", "pygame_init"}
        lines.append(f"static unsigned char code{index}[] = {{{','.join(map(str, data))}}};")
        rows.append(f'{{"{name}", code{index}, {len(data)}, {int(is_package)}}},')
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
