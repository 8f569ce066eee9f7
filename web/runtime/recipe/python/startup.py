"""The `_startup` module: runs the packed game. Importing from memory is faster than from files."""

import gc
import marshal
import posix
import sys
from _frozen_importlib import BuiltinImporter, ModuleSpec

BLOCK = 512
ROOT = "assets/"  # pygbag puts every file under it
BYTECODE = ".bytecode"  # pygbag would drop .pyc files


def tar_files(archive):
    """The name and contents of each member of a tar archive of plain files with short names."""
    header = 0
    while archive[header]:
        size = int(archive[header + 124 : header + 135], 8)
        start = header + BLOCK
        yield archive[header : header + 100].rstrip(b"\0").decode(), archive[start : start + size]
        header = start + -(-size // BLOCK) * BLOCK


class GameImporter:
    def __init__(self):
        self.code = {}  # marshalled, by path without the suffix

    def find_spec(self, name, path=None, target=None):
        stem = name.replace(".", "/")
        for origin in (stem, f"{stem}/__init__"):
            if origin in self.code:
                return ModuleSpec(name, self, origin=origin, is_package=origin != stem)
        return None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        exec(marshal.loads(self.code[module.__spec__.origin]), vars(module))


def write_file(path, data):
    folder = "."
    for part in path.split("/")[:-1]:
        if part not in posix.listdir(folder):
            posix.mkdir(f"{folder}/{part}")
        folder += f"/{part}"
    with open(path, "wb", buffering=0) as file:
        file.write(data)


def run(archive):
    """Unpack the game, its data files into the working folder, and run main.py as __main__."""
    importer = GameImporter()
    sys.meta_path[:] = [importer, BuiltinImporter]
    for name, data in tar_files(archive):
        path = name.removeprefix(ROOT)
        if path.endswith(BYTECODE):
            importer.code[path.removesuffix(BYTECODE)] = data
        else:
            write_file(path, data)
    gc.disable()  # nearly everything made during start-up is there to stay
    exec(marshal.loads(importer.code["main"]), vars(sys.modules["__main__"]))
    gc.enable()
    return ""
