"""CPython, compiled from a fixed pyconfig.h: its configure script alone would take minutes."""

from pathlib import Path

from web.runtime.recipe import C_FOLDER
from web.runtime.recipe.toolchain import FAST, SMALL, Unit, files, includes, patch

# Import name to source files under Modules/.
MODULES = {
    "_abc": "_abc.c",
    "_codecs": "_codecsmodule.c",
    "_collections": "_collectionsmodule.c",
    "_functools": "_functoolsmodule.c",
    "_heapq": "_heapqmodule.c",
    "_io": "_io/*.c",
    "_json": "_json.c",
    "_operator": "_operator.c",
    "_sre": "_sre/sre.c",
    "_struct": "_struct.c",
    "_thread": "_threadmodule.c",
    "_typing": "_typingmodule.c",
    "_weakref": "_weakref.c",
    "array": "arraymodule.c",
    "atexit": "atexitmodule.c",
    "binascii": "binascii.c",
    "gc": "gcmodule.c",
    "itertools": "itertoolsmodule.c",
    "math": "mathmodule.c",
    "posix": "posixmodule.c",
    "time": "timemodule.c",
}

# Import name to init function. The interpreter sets up sys and builtins itself.
BUILTINS = {name: f"PyInit_{name}" for name in MODULES} | {
    "_imp": "PyInit__imp",
    "_warnings": "_PyWarnings_Init",
    "marshal": "PyMarshal_Init",
    "builtins": "NULL",
    "sys": "NULL",
}

_CORE = "Parser/*.c Parser/*/*.c Objects/*.c Python/*.c"
# The core calls into these even though they cannot be imported.
_CORE_MODULES = "faulthandler.c getbuildinfo.c signalmodule.c"
# Generator input, other systems' files, and what c/ and library.py replace.
_LEFT_OUT = """
    bytecodes optimizer_bytecodes dup2 dynload_hpux dynload_shlib dynload_win frozenmain winconsoleio
    Python-tokenize emscripten_signal emscripten_trampoline frozen
"""
# Where a running game spends its time. All else is compiled for size.
_HOT = """
    ceval frame gc abstract boolobject call dictobject enumobject floatobject genobject listobject
    longobject object obmalloc rangeobject setobject sliceobject tupleobject
"""


def headers(root: Path) -> list[str]:
    return includes(C_FOLDER, root / "Include")


def core_flags(root: Path) -> list[str]:
    internal = root / "Include" / "internal"
    return [*headers(root), *includes(internal, internal / "mimalloc"), "-std=c11"]


def units(root: Path) -> list[Unit]:
    _limit_c_recursion(root)
    _drop_ast_objects(root)
    flags = [*core_flags(root), '-DPLATFORM="emscripten"', '-DABIFLAGS=""']
    core = [*files(root, _CORE, _LEFT_OUT), *files(root / "Modules", _CORE_MODULES), C_FOLDER / "platform.c"]
    modules = files(root / "Modules", " ".join(MODULES.values()), _LEFT_OUT)
    hot = {*_HOT.split(), "platform"}
    return [
        *(Unit(path, [*flags, "-DPy_BUILD_CORE", FAST if path.stem in hot else SMALL]) for path in core),
        *(Unit(path, [*flags, "-DPy_BUILD_CORE_BUILTIN", SMALL]) for path in modules),
    ]


def _limit_c_recursion(root: Path) -> None:
    """Patch: deeply nested JSON must raise RecursionError before the browser's own stack runs out."""
    patch(root / "Include/cpython/pystate.h", "Py_C_RECURSION_LIMIT 10000", "Py_C_RECURSION_LIMIT 600")


def _drop_ast_objects(root: Path) -> None:
    """Patch: there is no ast module, yet the first compile() would create all of its classes."""
    for function, result in (
        ("int PyAST_Check(PyObject* obj)", "0"),
        ("PyObject* PyAST_mod2obj(mod_ty t)", 'PyErr_Format(PyExc_ValueError, "no ast module")'),
        ("mod_ty PyAST_obj2mod(PyObject* ast, PyArena* arena, int mode)", "NULL"),
        ("void _PyAST_Fini(PyInterpreterState *interp)", ""),
    ):
        patch(root / "Python/Python-ast.c", f"{function}\n{{", f"{function}\n{{ return {result};")
