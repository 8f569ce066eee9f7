"""Comments are written as JavaScript's `escape` writes text."""

from __future__ import annotations

_HEX = "0123456789abcdefABCDEF"


def escaped(text: str) -> str:
    data = text.encode("utf-16")[2:]
    units = (low | high << 8 for low, high in zip(data[::2], data[1::2], strict=True))
    return "".join(map(_escape, units))


def _escape(unit: int) -> str:
    if unit < 128 and (chr(unit).isalnum() or chr(unit) in "@*_+-./"):
        return chr(unit)
    return f"%{unit:02X}" if unit < 256 else f"%u{unit:04X}"


def unescaped(text: str) -> str:
    first, *parts = text.split("%")
    units = list(map(ord, first))
    for part in parts:
        start, end = (1, 5) if part.startswith("u") else (0, 2)
        is_code = len(part) >= end and not part[start:end].strip(_HEX)
        units += [int(part[start:end], 16), *map(ord, part[end:])] if is_code else map(ord, f"%{part}")
    return b"".join(unit.to_bytes(2, "little") for unit in (0xFEFF, *units)).decode("utf-16", "replace")
