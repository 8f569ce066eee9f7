import re
import socket
import subprocess
import sys

import pytest

from web import server
from web.errors import BuildError
from web.site.release import PROJECT

COMMAND = [sys.executable, "-m", "game.cli"]


def run(*arguments, **options):
    return subprocess.run([*COMMAND, *arguments], cwd=PROJECT, capture_output=True, text=True, **options)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["fly"], "invalid choice"),
        (["serve", "--port", "70000"], "not a port"),
        (["build", "--base-url", "example.org"], "https://"),
        (["build", "--relay", "https://relay.example"], "wss://"),
        (["build", "--turn", "turn.example"], "turn:USER"),
        (["build", "--runtime-from", "no-such-site"], "runtime.json"),
        (["simulate", "no-such-file"], "no-such-file"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(arguments, cause):
    result = run(*arguments)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_a_closed_pipe_is_not_a_traceback():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "simulate", "-"], cwd=PROJECT, **pipes) as process:
        process.stdout.close()
        process.stdin.write(b'{"mode":"classic","board":[],"queue":"I","moves":[]}\n')
        process.stdin.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


def test_runtime_from_builds_the_same_site(site, tmp_path):
    assert run("build", "--runtime-from", site, "--out", tmp_path / "fork").returncode == 0
    # The tests' own site names no servers for live play, and its page names that part's folder.
    fork, own = (
        re.sub(r'.*"(live-|index.html).*', "", (each / "sw.js").read_text())
        for each in (tmp_path / "fork", site)
    )
    assert fork == own


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(BuildError, match=f"cannot listen on 127.0.0.1, port {port}"):
            server.serve(tmp_path, "127.0.0.1", port)
