"""Bytecode for the runtime's Python, whichever Python runs the build."""

import marshal
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from web import conda
from web.errors import BuildError

RUNTIME_PYTHON = (3, 13)
# That version's magic number, then flags, date and size, which Python ignores when there is no source.
PYC_HEADER = (3571).to_bytes(2, "little") + b"\r\n" + bytes(12)

_COMPILER = """
import marshal, sys
sources = marshal.load(sys.stdin.buffer)
try:
    code = {name: marshal.dumps(compile(text, name, "exec", optimize=2)) for name, text in sources.items()}
except SyntaxError as error:
    sys.exit(f"{error.filename}, line {error.lineno}: {error.msg}")
marshal.dump(code, sys.stdout.buffer)
"""


def _interpreter() -> Path:
    if sys.implementation.name == "cpython" and sys.version_info[:2] == RUNTIME_PYTHON:
        return Path(sys.executable)
    prefix = conda.prefix("python", ["python={}.{}".format(*RUNTIME_PYTHON)])
    return prefix / ("python.exe" if sys.platform == "win32" else "bin/python")


def compile_sources(sources: Mapping[str, str]) -> dict[str, bytes]:
    """Marshalled code without docstrings or column numbers, by the file name that tracebacks show."""
    command = [str(_interpreter()), "-I", "-S", "-X", "no_debug_ranges", "-c", _COMPILER]
    result = subprocess.run(command, input=marshal.dumps(dict(sources)), capture_output=True, check=False)
    if result.returncode:
        raise BuildError(result.stderr.decode(errors="replace").strip())
    code: dict[str, bytes] = marshal.loads(result.stdout)
    return code
