"""The command, installed outside the checkout."""

import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import urllib.request
import venv

import pytest

from tests.web.sites import copy_project
from web.runtime import store
from web.site.release import PROJECT


def call(*command, cwd=None):
    subprocess.run(command, cwd=cwd, check=True, timeout=900)


def wheel(project):
    call(sys.executable, "-m", "build", "--outdir", project / "dist", project)
    return next((project / "dist").glob("*.whl"))


def git_url(project):
    call("git", "init", "--quiet", cwd=project)
    call("git", "add", ".", cwd=project)
    call("git", "-c", "user.name=test", "-c", "user.email=test@invalid", "commit", "-qm", "All", cwd=project)
    return f"git+{project.as_uri()}"


@pytest.fixture(params=[wheel, git_url])
def command(request, tmp_path):
    project = copy_project(tmp_path / "project")
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(PROJECT / name, project)
    environment = tmp_path / "venv"
    venv.create(environment, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", environment / "bin/python"]
    call(*pip, "install", "--quiet", "--no-deps", request.param(project))
    shutil.rmtree(project)
    # Borrows our dependencies. A plain path does not bring this checkout's editable install with it.
    (next(environment.glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return environment / "bin/tumblewell"


def test_it_builds_serves_and_opens_a_window(command, tmp_path, monkeypatch):
    runtime = store.compiled()
    call(command, "build", cwd=tmp_path)
    assert store.from_site(str(tmp_path / "build/web")) == runtime
    assert "MIT License" in (tmp_path / "build/web/licenses.txt").read_text("utf-8")

    with subprocess.Popen([command, "serve", "--port", "0"], cwd=tmp_path, stdout=subprocess.PIPE) as server:
        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http\S+", line.decode())))
            with urllib.request.urlopen(url) as response:
                assert b"<title>Tumblewell</title>" in response.read()
        finally:
            server.send_signal(signal.SIGTERM)
    assert server.returncode == 0

    for name, value in {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "XDG_DATA_HOME": tmp_path,
    }.items():
        monkeypatch.setenv(name, str(value))
    with pytest.raises(subprocess.TimeoutExpired):  # the game runs until it is closed
        subprocess.run([command], cwd=tmp_path, timeout=4)
