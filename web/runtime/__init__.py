"""The browser runtime: CPython, SDL and pygame-ce in one WebAssembly file."""
