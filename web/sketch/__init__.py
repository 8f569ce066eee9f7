"""Home as a first visit has it, traced from the game's own screen. The page shows it while it loads."""

import os
import subprocess
import sys
from pathlib import Path

from web import cache
from web.errors import BuildError
from web.languages import catalogues, packs

_SOURCES = ["game/**/*.py", "web/sketch/*.py"]


def files(project: Path) -> dict[str, bytes]:
    """`LANGUAGE.THEME.json.gzip`, as web/page/loader/sketch.js reads them."""
    root, languages = Path(__file__).parents[2], [packs.folder_of(code, project) for code in catalogues.CODES]
    sources = [path.read_bytes() for pattern in _SOURCES for path in sorted(root.glob(pattern))]
    key = cache.short_digest(*sources, *(folder.name.encode() for folder in languages))

    def fill(folder: Path) -> None:
        # It opens a display and changes the language, which are both a whole process's.
        command = [sys.executable, "-m", "web.sketch.home", str(project), str(folder)]
        variables = os.environ | {"SDL_VIDEODRIVER": "dummy"}
        result = subprocess.run(command, cwd=root, env=variables, capture_output=True, text=True, check=False)
        if result.returncode:
            raise BuildError(f"home could not be drawn: {result.stderr.strip()[-1000:]}")

    return {
        path.name: path.read_bytes() for path in sorted(cache.entry(f"sketch-{key}", fill).glob("*.gzip"))
    }
