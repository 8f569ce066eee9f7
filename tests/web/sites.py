"""Real builds of this checkout, and of altered copies of it."""

import shutil

from game.live.servers import Servers
from web.runtime import store
from web.site import output, release

NO_SERVERS = Servers([], [])
"""So that not even random taps can dial one."""


def build_site(out, project=release.PROJECT):
    output.write(release.assemble(store.compiled(), project=project, servers=NO_SERVERS), out)
    return out


def copy_project(target):
    """A copy of all that goes into a site, for a test to alter."""
    for folder in ("game", "web"):
        shutil.copytree(
            release.PROJECT / folder, target / folder, ignore=shutil.ignore_patterns("__pycache__")
        )
    shutil.copy(release.PROJECT / "main.py", target)
    return target


def build_variant(folder, path, addition):
    """Build the site with `addition` appended to one source file, and return the site's folder."""
    project = copy_project(folder / "project")
    with (project / path).open("a", encoding="utf-8") as source:
        source.write(f"\n{addition}\n")
    return build_site(folder / "site", project)
