"""`gridjudge check`, on a small repository of our own."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from study import ADD, ADD_WRONG_WHEN_LARGE, TIMES, commit, git, library_files
from support import GRIDJUDGE, ROOT, cli, eventually

from gridjudge.storage import cache

CRASH = "a, b = map(int, input().split())\nprint([a + b][a > 9])\n"


@pytest.fixture(autouse=True)
def no_earlier_results(monkeypatch, tmp_path):
    monkeypatch.setenv("GRIDJUDGE_CACHE", str(tmp_path / "cache"))


def check(folder, *words):
    done = cli("check", *words, "--json", cwd=folder)
    assert done.stdout, done.stderr
    found = json.loads(done.stdout)
    return done.returncode, {each["path"]: each for each in found["solutions"]}, found


def verdicts(solutions):
    return {path: solution["verdict"] for path, solution in solutions.items()}


@pytest.mark.slow
def test_from_getting_the_library_to_a_changed_file(problem, write, monkeypatch, tmp_path):
    monkeypatch.setenv("GRIDJUDGE_LIBRARY", str(tmp_path / "got"))
    origin = commit(problem(library_files(), "origin"))
    assert cli("library", "get", origin.as_uri()).returncode == 0
    files = {"sky/boj_2003.py": ADD, "sky/Q11404.py": TIMES, "README.md": "", "tools/x.py": "f()"}
    files |= {"sea/n2003/Main.py": ADD_WRONG_WHEN_LARGE, "sea/11404.py": ADD}
    study = commit(problem(files, "study"))

    status, solutions, found = check(study)
    assert status == 1
    assert [(each["problem"], each["member"], each["verdict"]) for each in solutions.values()] == [
        ("boj/2003", "sea", "WA"),
        ("boj/11404", "sky", "AC"),
        ("boj/2003", "sky", "AC"),
    ]
    assert [each["path"] for each in found["skipped"]] == ["sea/11404.py", "tools/x.py"]
    assert "does not pass the samples" in found["skipped"][0]["why"]

    _, again, _ = check(study)
    assert again == {path: each | {"cached": True} for path, each in solutions.items()}
    assert " gridjudge hunt boj/2003 sea/n2003/Main.py\n" in cli("check", cwd=study).stdout

    git(study, "switch", "-q", "-c", "topic")
    assert check(study, "--changed")[:2] == (0, {})
    write("study/sea/n2003/Main.py", ADD)
    commit(study)
    write("study/sky/새 파일 boj_11404.py", TIMES)
    assert list(check(study, "--changed")[1]) == ["sky/새 파일 boj_11404.py"]
    status, solutions, _ = check(study, "sea", "README.md", "--changed", "main")
    assert (status, verdicts(solutions)) == (0, {"sea/n2003/Main.py": "AC"})
    assert "git knows no commit" in cli("check", "--changed", "nowhere", cwd=study).stderr

    write("got/testcase/boj/2003/sample_2.out", "8\n")
    status, solutions, _ = check(study, "sky/boj_2003.py")
    assert (status, verdicts(solutions)) == (0, {"sky/boj_2003.py": None})
    assert "the problem is at fault" in solutions["sky/boj_2003.py"]["message"]


def test_watch_judges_a_file_when_it_is_saved(library, problem, write):
    study = problem({"boj_2003.py": ADD}, "study")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([GRIDJUDGE, "check", "--watch", "--json"], cwd=study, **pipes) as watch:
        try:
            assert "watching" in watch.stderr.readline()
            write("study/notes.txt", "")
            for code, expected in (TIMES, "WA"), (ADD, "AC"):
                os.replace(write("draft", code), study / "boj_2003.py")
                [solution] = json.loads(watch.stdout.readline())["solutions"]
                assert (solution["path"], solution["verdict"]) == ("boj_2003.py", expected)
        finally:
            watch.send_signal(signal.SIGINT)
        assert "Traceback" not in watch.stderr.read()
    assert watch.returncode == 130


def has_the_loop(path):
    return len(path.parent.name) == 32 and "while True" in path.read_text()


def test_an_interrupted_check_goes_on_where_it_stopped(library, problem):
    study = problem({"a/boj_2003.py": ADD, "b/boj_11404.py": "while True: pass"}, "study")
    command = [GRIDJUDGE, "check", "--json", "--time-limit", "9"]
    with subprocess.Popen(command, cwd=study, stdout=subprocess.PIPE) as first:
        assert eventually(
            lambda: any(map(has_the_loop, cache.users_folder().glob("builds/*/*.py")))
        )
        first.send_signal(signal.SIGINT)
        found = json.load(first.stdout)
    assert (first.returncode, found["interrupted"], len(found["solutions"])) == (130, True, 1)
    assert check(study, "a", "--time-limit", "9")[1]["a/boj_2003.py"]["cached"]


@pytest.mark.parametrize(("number", "verdict"), [(2629, "AC"), (11501, None)])
def test_with_no_reference_a_disagreement_is_no_verdict(library, problem, number, verdict):
    files = {f"a/boj_{number}.py": ADD, f"b/boj_{number}.py": ADD.replace("a + b", "b + a")}
    files[f"c/boj_{number}.py"] = ADD_WRONG_WHEN_LARGE
    study = problem(files, "study")
    status, solutions, found = check(study)
    assert (status, set(verdicts(solutions).values())) == (0, {verdict})
    [finding] = found["findings"]
    assert (finding["member"], finding["actual"], finding["agreeing"]) == ("c", "50", 2)
    assert int(finding["others"]) == sum(map(int, finding["input"].split()))
    assert "this is no verdict" in " ".join(cli("check", cwd=study).stdout.split())
    (study / f"a/boj_{number}.py").unlink()
    assert check(study)[2]["findings"] == []


def test_members_who_share_a_bug_are_each_rejected(library, problem):
    files = {f"{name}/boj_2003.py": f"{ADD_WRONG_WHEN_LARGE}# {name}" for name in "abc"}
    status, solutions, _ = check(problem(files, "study"))
    assert (status, set(verdicts(solutions).values())) == (1, {"WA"})


def test_a_groups_own_problem_needs_no_library(problem):
    files = {"gridjudge.toml": '[problems]\n"sum" = "*/sum.py"', "kim/sum.py": TIMES}
    study = problem(files | {"sum/1.in": "1 2\n", "sum/1.out": "3\n"}, "study")
    done = cli("check", cwd=study)
    assert (done.returncode, "gridjudge hunt ./sum kim/sum.py" in done.stdout) == (1, True)


def test_results_outlast_other_entries_in_a_full_cache(library, problem, monkeypatch):
    study = problem({"boj_2003.py": ADD}, "study")
    large = cache.users_folder() / "builds" / ("0" * 32) / "program"
    large.parent.mkdir(parents=True)
    large.write_bytes(bytes(1 << 20))
    os.utime(large.parent, (2**32, 2**32))
    monkeypatch.setenv("GRIDJUDGE_CACHE_MIB", "1")
    check(study)
    assert check(study)[1]["boj_2003.py"]["cached"]


def test_paths_and_names_stay_text(library, problem):
    name = "<b>|@all,%0A::x\n::error::[y](z)"
    shouts = f"# gridjudge: member <i>|@me\nprint('::error::shout ##[error]x ```')\n{CRASH}"
    study = problem({f"{name}/boj_2003.py": CRASH, "a/boj_11404.py": shouts, f"{name}.py": "f"})
    reports = [word for kind in ("md", "html", "xml") for word in ("--report", f"r.{kind}")]
    lines = cli("check", "--annotate", *reports, cwd=study).stdout.splitlines()

    commands = [line for line in lines if line.lstrip().startswith("::")]
    places = [
        re.match(r"::error file=([^,:]*),line=(\d+),title=[^,:]*::", each) for each in commands
    ]
    assert {place.groups() for place in places} == {
        ("<b>|@all%2C%250A%3A%3Ax%0A%3A%3Aerror%3A%3A[y](z)/boj_2003.py", "2"),
        ("a/boj_11404.py", "1"),
    }
    prose = re.sub(r"(?ms)^(`{3,})text\n.*?^\1$", "", (study / "r.md").read_text())
    assert not re.search(r"<[bi]>|@|\[y\]", prose)
    assert not re.search("<[bi]>", (study / "r.html").read_text())
    tests = ElementTree.parse(study / "r.xml").iter("testcase")
    assert name.replace("\n", "\\n") + "/boj_2003.py" in [test.get("name") for test in tests]


@pytest.mark.slow
def test_the_actions_steps_put_a_wrong_answer_on_its_line(problem, write, tmp_path, sandbox):
    wide = "import random, sys\nrandom.seed(sys.argv[1])\nprint(*random.sample(range(999), 2))"
    files = library_files() | {"testcase/boj/2003/generator.py": wide}
    origin = commit(problem(files, "origin"))
    study = commit(problem({"sky/boj_11404.py": "old and wrong"}, "study"))
    write("study/sea/boj_2003.py", "\n" + ADD.replace("+", "-"))
    commit(study)
    (tmp_path / "gridjudge").mkdir()
    (tmp_path / "gridjudge/venv").symlink_to(Path(sys.executable).parent.parent)
    summary = tmp_path / "summary"
    env = os.environ | {"RUNNER_TEMP": str(tmp_path), "GITHUB_STEP_SUMMARY": str(summary)}
    env |= {"URL": origin.as_uri(), "BASE": "HEAD^", "GITHUB_WORKSPACE": str(study)}

    steps = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"]
    scripts = [step["run"] for step in steps if "run" in step][2:]  # after the installs
    runs = [
        subprocess.run(["bash", "-eo", "pipefail", "-c", each], cwd=study, env=env, stdout=-1)
        for each in scripts
    ]
    assert [run.returncode for run in runs] == [0, 1]
    assert re.findall(rb"::error (.*?),title", runs[1].stdout) == [b"file=sea/boj_2003.py,line=3"]
    assert "| boj/2003 두 수의 합 | ❌ WA (boj_2003.py) |" in summary.read_text()


def test_the_workflow_replaces_nothing(problem):
    study = commit(problem({"a/README": ""}, "study"))
    assert cli("workflow", "club/gridjudge", cwd=study / "a").returncode == 0
    written = (study / ".github/workflows/gridjudge.yml").read_text()
    workflow = yaml.safe_load(written)
    assert workflow["permissions"] == {"contents": "read"}
    assert workflow["jobs"]["check"]["steps"][-1]["uses"] == "club/gridjudge@main"
    assert workflow["jobs"]["check"]["steps"][0]["with"]["fetch-depth"] == 0  # for the authors
    assert workflow[True] == ["pull_request", "push"]  # YAML reads `on` so
    assert "exists and differs" in cli("workflow", "club/other@v1", cwd=study).stderr
    assert cli("workflow", "a/b\nrun: x", cwd=study).returncode == 2
