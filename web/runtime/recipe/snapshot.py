"""Bakes a started interpreter into the WebAssembly file, so that no player waits for it to start."""

import re
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path

from web.runtime.recipe import C_FOLDER, FOLDER
from web.runtime.recipe.library import TEMPORARY
from web.runtime.recipe.toolchain import Toolchain

_HEADER_SIZE = 8
_DATA_SECTION = 11
_DATA_COUNT_SECTION = 12  # optional, and wrong once the segments change


def bake(toolchain: Toolchain, glue: Path, modules: Iterable[str]) -> bytes:
    """The WebAssembly file beside `glue`, starting from the memory it has after importing `modules`."""
    wasm, memory = glue.with_suffix(".wasm"), glue.with_suffix(".memory")
    runner = shutil.copy(C_FOLDER / "take_snapshot.js", toolchain.work / "take_snapshot.mjs")
    script = f"MODULES, TEMPORARY = {list(modules)}, {TEMPORARY}\n"
    script += (FOLDER / "python/before_snapshot.py").read_text("utf-8")
    toolchain.run(toolchain.bin / "node", runner, glue, wasm, script, memory)
    return with_memory(wasm.read_bytes(), memory.read_bytes())


def with_memory(wasm: bytes, memory: bytes) -> bytes:
    parts = [wasm[:_HEADER_SIZE]]
    for kind, body in _sections(wasm):
        if kind != _DATA_COUNT_SECTION:
            parts.append(bytes([kind]) + _sized(_data_section(memory) if kind == _DATA_SECTION else body))
    return b"".join(parts)


def _sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    position = _HEADER_SIZE
    while position < len(wasm):
        kind, size = wasm[position], 0
        for shift in range(0, 35, 7):
            position += 1
            size |= (wasm[position] & 0x7F) << shift
            if wasm[position] < 0x80:
                break
        yield kind, wasm[position + 1 : position + 1 + size]
        position += 1 + size


def _data_section(memory: bytes) -> bytes:
    # Memory starts as zeros, so long runs of them are left out. Each segment reads:
    # active, at (i32.const address, end), contents.
    segments = [
        b"\x00\x41" + _leb128(run.start()) + b"\x0b" + _sized(run.group())
        for run in re.finditer(rb"[^\x00]+(?:\x00{1,255}[^\x00]+)*", memory)
    ]
    return _leb128(len(segments)) + b"".join(segments)


def _sized(data: bytes) -> bytes:
    return _leb128(len(data)) + data


def _leb128(number: int) -> bytes:
    """A non-negative number in a form that reads the same as signed and as unsigned."""
    return bytes([number]) if number < 0x40 else bytes([number & 0x7F | 0x80]) + _leb128(number >> 7)
