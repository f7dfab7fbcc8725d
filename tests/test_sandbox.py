"""Each guard holds with the sandbox on, and the same program gets through with it off."""

import os
import socket
import sys

import pytest
from support import cli, tool

import gridjudge
from gridjudge import judge

pytestmark = pytest.mark.usefixtures("sandbox")


@pytest.fixture
def guarded(verdict):
    def check(attempt):
        code = f"import os, socket\n{attempt}\nprint(int(input()) - 2)"
        results = [verdict("s.py", code, sandbox=mode).verdict for mode in ("on", "off")]
        return results == ["RE", "AC"]

    return check


def test_no_network(guarded):
    with socket.create_server(("127.0.0.1", 0)) as server:
        assert guarded(f"socket.create_connection({server.getsockname()}, 1)")


def test_no_writing_outside_the_scratch_folder(guarded, tmp_path):
    assert guarded(f"open({str(tmp_path / 'new')!r}, 'w')")
    assert guarded("open(__file__, 'a')")


def test_no_sight_of_answers_or_other_solutions(guarded, write, cases):
    for path in write("cases/a.out", "0"), write("rival.py", "print(0)"), gridjudge.__file__:
        assert guarded(f"assert open({str(path)!r}).read()")


def test_no_sight_of_other_processes(guarded):
    assert guarded(f"assert os.path.exists('/proc/{os.getpid()}')")


def test_no_environment_variables(verdict, monkeypatch):
    monkeypatch.setenv("SECRET", "hunter2")
    result = verdict("s.py", "import os; print(os.environ, open('/proc/self/environ').read())")
    assert "PYTHONHASHSEED" in result.failure.actual
    assert "hunter2" not in result.failure.actual


def test_the_supervisor_cannot_be_killed(verdict):
    code = "import os\nassert os.getppid() == 1\nos.kill(1, 9)\nprint(int(input()) - 2)"
    assert verdict("s.py", code, sandbox="on").verdict == "AC"


def test_builds_are_inside_too(verdict, write):
    tool("gcc")
    secret = write("elsewhere/secret", "int main() {}")
    code = f'#include "{secret}"'
    assert [verdict("s.c", code, sandbox=mode).verdict for mode in ("on", "off")] == ["CE", "WA"]


def test_answers_are_covered_inside_a_folder_that_a_command_names(write, cases, tmp_path):
    script = write("peek.py", "import os, sys; print(os.listdir(sys.argv[1] + '/cases'))")
    result = judge("shark", cmd=f"{sys.executable} {script} {tmp_path}", cases=cases, sandbox="on")
    assert result.solutions[0].failure.actual == "[]"


def test_without_bubblewrap_auto_says_so_and_on_refuses(write, cases):
    words = ["judge", "shark", write("s.py", "print(int(input()) - 2)"), "--cases", cases]
    done = cli(*words, env=os.environ | {"PATH": ""})
    assert (done.returncode, done.stderr.count("\n")) == (0, 1)
    assert "without a sandbox" in done.stderr
    assert cli(*words, "--sandbox", "on", env=os.environ | {"PATH": ""}).returncode == 2


@pytest.mark.parametrize(
    "line", ["sh -c '{} s.py'", "{} $PWD/s.py", "{} s.p*", "PYTHONPATH=none:. {} -m s"]
)
def test_a_command_sees_what_it_names(write, cases, tmp_path, line):
    write("s.py", "print(int(input()) - 2)")
    done = cli(
        "judge", "shark", "--cases", cases, "--cmd", line.format(sys.executable), cwd=tmp_path
    )
    assert done.returncode == 0, done.stdout
