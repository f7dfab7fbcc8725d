"""The back end for Windows. `.ci/windows` runs this under Wine; elsewhere it is not collected."""

import json
import os
import shutil
import subprocess
import sys
import time
import urllib.request
from itertools import islice
from pathlib import Path

import pytest

import gridjudge
from gridjudge.sandbox.temporary import TemporaryFolder

EXAMPLES = Path(__file__).parents[2] / "examples"
DOUBLE = "print(2 * int(input()))"
GRIDJUDGE = [sys.executable, "-m", "gridjudge"]
BEAT = "import sys, time\nwhile True:\n    open(sys.argv[1], 'a').write('.')\n    time.sleep(0.05)"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A folder with a Hangul name, and a problem in it that doubles a number."""
    monkeypatch.setenv("GRIDJUDGE_CACHE", str(tmp_path.parent / "캐시"))
    monkeypatch.setenv("GRIDJUDGE_LANG", "en")
    folder = tmp_path / "알고리즘 공부"
    (folder / "p").mkdir(parents=True)
    for name, text in {"1.in": "1\n", "1.out": "2\n", "2.in": "21\n", "2.out": "42\n"}.items():
        (folder / "p" / name).write_text(text)
    monkeypatch.chdir(folder)
    return folder


def write(name, code):
    Path(name).write_text(code, encoding="utf-8")
    return name


def judged(*solutions, **options):
    options = {"rank": "none", "time_limit": 2, "memory_limit": 100, "compare": "exact"} | options
    return gridjudge.judge("p", solutions, **options).solutions[0]


def cli(*words, **env):
    return subprocess.run([*GRIDJUDGE, *words], capture_output=True, env=os.environ | env)


@pytest.fixture(scope="module")
def behaves(tmp_path_factory):
    if built := os.environ.get("WINDOWS_PROGRAMS"):
        return Path(built, "behaves.exe")
    from gridjudge.languages.native import MINGW_OPTIONS

    program = tmp_path_factory.mktemp("built") / "behaves.exe"
    source = Path(__file__).with_name("behaves.c")
    subprocess.run(["gcc", *MINGW_OPTIONS, source, "-o", program], check=True)
    return program


@pytest.mark.parametrize(
    ("code", "verdict"),
    [
        (DOUBLE + "  # 두 배", "AC"),
        ("print(2 * int(open('/dev/stdin').read()))", "AC"),
        ("import sys\nsys.stdin = open('input.txt')\n" + DOUBLE, "AC"),
        (
            "import threading as t\nt.stack_size(1 << 28)\nt.Thread(target=lambda: "
            + DOUBLE
            + ").start()",
            "AC",
        ),
        (
            "import functools, sys\nsys.setrecursionlimit(10**6)\n"
            "f = functools.cache(lambda n: n and f(n - 1))\nf(30000)\n" + DOUBLE,
            "AC",
        ),
        ("print(2)", "WA"),
        ("1 / 0", "RE"),
        ("exit(3)", "RE"),
        ("while True: pass", "TLE"),
        ("import time\ntime.sleep(999)", "TLE"),
        ("a = []\nwhile True: a.append(b'x' * (1 << 20))", "MLE"),
        ("while True: print('x' * 99999)", "OLE"),
        ("print(", "CE"),
    ],
    ids=range(13),
)
def test_python(code, verdict):
    solution = judged(write("풀이.py", code))
    assert solution.verdict == verdict, solution


def test_scratch_files_avoid_a_hangul_user_name(home):
    code = f"import os\nassert os.environ['TEMP'].isascii()\n{DOUBLE}"
    assert cli("judge", "p", write("a.py", code), TEMP=str(home), TMP=str(home)).returncode == 0


def test_scratch_space_has_a_quota():
    code = (
        "import os, time\nfor n in range(14): open(str(n), 'w').truncate(60 << 20)\n"
        f"time.sleep(9)\nfor n in range(14): os.remove(str(n))\n{DOUBLE}"
    )
    solution = judged(write("a.py", code), time_limit=20)
    assert (solution.verdict, "scratch folder" in solution.message) == ("OLE", True)


def test_the_folder_of_a_killed_command_is_removed_but_not_while_it_lives():
    code = f"from {TemporaryFolder.__module__} import *\nt = TemporaryFolder(); input(t.path.name)"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as process:
        name = process.stdout.read1().decode()
        ours = TemporaryFolder()
        ours.close()
        theirs = ours.path.with_name(name)
        assert (theirs.exists(), ours.path.exists()) == (True, False)
        process.kill()
    TemporaryFolder().close()
    assert not theirs.exists()


def test_a_crash_has_its_line():
    failure = judged(write("풀이.py", "\n\n[][0]")).failure
    assert (failure.locations[0].line, "launch.py" in failure.stderr) == (3, False)


@pytest.mark.parametrize(
    ("way", "verdict", "words"),
    [
        ("", "AC", ""),
        ("deep", "AC", ""),
        ("wrong", "WA", "token 1"),
        ("null", "RE", "memory that is not its own"),
        ("divide", "RE", "divided by zero"),
        ("spin", "TLE", "CPU time"),
        ("hog", "MLE", "100 MiB"),
        ("flood", "OLE", "wrote more"),
    ],
)
def test_c(behaves, way, verdict, words):
    shutil.copy(behaves, "풀이.exe")
    memory = 300 if way == "deep" else 100
    solution = judged(cmd=f"풀이.exe {way}", memory_limit=memory) if way else judged("풀이.exe")
    assert (solution.verdict, words in solution.message) == (verdict, True), solution


def has_stopped(beat):
    time.sleep(0.5)
    size = beat.stat().st_size
    time.sleep(1)
    return beat.stat().st_size == size


def with_a_child(beat, ending):
    start = f"subprocess.Popen([sys.executable, '-c', {BEAT!r}, {str(beat)!r}])"
    wait = f"while not os.path.exists({str(beat)!r}): time.sleep(0.05)"
    return write("a.py", f"import os, subprocess, sys, time\n{start}\n{wait}\n{ending}")


def test_no_process_outlives_its_run(home):
    assert judged(with_a_child(home / "beat", DOUBLE), time_limit=20).verdict == "AC"
    assert has_stopped(home / "beat")


def test_no_process_outlives_a_judge_that_is_killed(home):
    command = [*GRIDJUDGE, "judge", "p", with_a_child(home / "beat", "time.sleep(99)")]
    with subprocess.Popen([*command, "--time-limit", "99"]) as judge:
        while not (home / "beat").exists() and judge.poll() is None:
            time.sleep(0.1)
        judge.kill()
    assert has_stopped(home / "beat")


def test_a_shark_mistake_is_named_from_a_hangul_path():
    assert b"compiled kernels" in cli("--version").stdout
    shutil.copy(EXAMPLES / "solutions/first_found.py", "아기 상어.py")
    done = cli("hunt", "shark", "아기 상어.py", "--time", "90", "--json")
    assert json.loads(done.stdout)["counterexamples"][0]["mistakes"] == ["first-found"]


def test_check_on_a_long_path_and_a_cp949_pipe(home, tmp_path):
    write("gridjudge.toml", '[problems]\n"p" = "*.py"')
    deep = Path("\\\\?\\" + str(home), *["아주 긴 폴더 이름 " * 4 + "끝"] * 6)
    deep.mkdir(parents=True)
    write(deep / "풀이⚾.py", "print(2)")
    fresh = {
        "GRIDJUDGE_CACHE": str(tmp_path / "c"),
        "PYTHONIOENCODING": "cp949",
        "GRIDJUDGE_LANG": "ko",
    }
    first, second = cli("check", **fresh), cli("check", **fresh)
    assert (first.returncode, "풀이?.py" in first.stdout.decode("cp949")) == (1, True)
    warnings = [
        [line for line in done.stderr.decode("cp949").splitlines() if not line.endswith("초 지남")]
        for done in (first, second)
    ]
    assert list(map(len, warnings)) == [1, 0]  # on the sandbox, once


def test_an_interactor():
    talk = (
        "import sys\nn = int(open(sys.argv[1]).read())\nprint(n)\nsys.exit(int(input()) != 2 * n)"
    )
    options = {"interactor": write("talk.py", talk), "compare": None}
    assert judged(write("a.py", DOUBLE), **options).verdict == "AC"
    assert judged(write("b.py", "input()\nprint(2)"), **options).failure.dialogue == "< 21\n> 2"


def test_serve_hunts_pasted_code():
    words = [*GRIDJUDGE, "serve", "--no-browser", "--port", "0"]
    form = {"constraints": "n in 1..9", "reference": DOUBLE, "code": "print(int(input()) + 2)"}
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as server:
        try:
            link = server.stdout.readline().decode().strip()
            assert link, server.stderr.read().decode()
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b"Find a counterexample" in direct.open(link).read()
            with direct.open(link.replace("/?", "/hunt?"), json.dumps(form).encode()) as updates:
                assert any(b"It fails on this input" in line for line in updates)
        finally:
            server.kill()


def test_serve_keeps_a_repositorys_table_current(tmp_path):
    (tmp_path / "gridjudge.toml").write_text("version = 1\n")
    words = [*GRIDJUDGE, "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, cwd=tmp_path) as server:
        try:
            link = server.stdout.readline().decode().strip()
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(link.replace("/?", "/table?"), b"") as updates:
                assert any(b"no solution yet" in line for line in islice(updates, 200))
                (tmp_path / "shark.py").write_text("# gridjudge: shark\nprint(0)\n")
                assert any(b"shark.py" in line for line in islice(updates, 200))
        finally:
            server.kill()
