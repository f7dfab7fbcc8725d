"""The suites, cases from a folder, ranks and reports."""

import hashlib
import json
import os
import pty
import subprocess
from contextlib import suppress
from xml.etree import ElementTree

import learners
import pytest
from support import GRIDJUDGE, LINE_OF_FIVE, ROOT, SHARK, cli, tool

from gridjudge import UsageError, judge, puzzles
from gridjudge.judging.ranking import is_clearly_faster, places
from gridjudge.puzzles.lines.generate import is_fair
from gridjudge.puzzles.puzzle import numbered_suite

BUSY = """#include <stdio.h>
int main() {
    int n;
    for (volatile int i = 0; i < %d; i++);
    scanf("%%d", &n);
    printf("%%d", n - 2);
}"""


@pytest.mark.parametrize(("name", "digest"), [("shark", "b92845ee"), ("lines", "3d8a575b")])
def test_the_suite_is_small_named_fair_and_always_the_same(name, digest, tmp_path):
    puzzle = puzzles.load(name)
    suite = numbered_suite(puzzle)
    assert len({sample.text for sample in suite}) == len(suite) <= 150
    assert all(sample.about for sample in suite)
    for parsed in (puzzle.parse(sample.text.encode()) for sample in suite):
        assert is_fair(parsed) if name == "lines" else 2 <= len(parsed) <= 20
    cli("gen", name, "--suite", "--out", tmp_path)
    written = [path.read_text() for path in sorted(tmp_path.glob("*.in"))]
    assert written == sorted((sample.text for sample in suite), key=len)
    assert hashlib.sha256("".join(written).encode()).hexdigest()[:8] == digest


def test_right_solutions_pass(tmp_path):
    tool("gcc")
    styles = [learners.write(tmp_path, "lines", base=base) for base in ("lines", "lines_by_move")]
    assert judge("lines", styles, rank="none").accepted
    result = judge(
        "shark", [learners.write(tmp_path, "shark"), ROOT / "examples/solutions"], rank="none"
    )
    assert [each.verdict for each in result.solutions] == ["AC", "AC", "AC", "WA"]
    assert result.solutions[-1].path.endswith("first_found.py")


@pytest.mark.parametrize("puzzle", puzzles.NAMES)
@pytest.mark.slow
def test_the_suite_rejects_every_mistake(tmp_path, puzzle):
    mistakes = learners.MISTAKES[puzzle]
    paths = {str(learners.write(tmp_path, puzzle, [name])): name for name in mistakes}
    hangs = {"eats-itself", "waits-for-unreachable", "too-slow"}
    # The largest boards take the learner's program most of its time, and only these need them.
    slow = [path for path in paths if paths[path] in hangs]
    cli("gen", puzzle, "--suite", "--out", tmp_path / "small")
    for path in (tmp_path / "small").glob("*.in"):
        if path.stat().st_size > 300:
            path.unlink()
    results = judge(puzzle, set(paths) - set(slow), cases=tmp_path / "small", rank="none").solutions
    results += judge(puzzle, slow, time_limit=0.4, rank="none").solutions if slow else ()
    verdicts = {paths[each.path]: each.verdict for each in results}
    assert verdicts == {name: "TLE" if name in hangs else "WA" for name in mistakes}


def test_cases_in_every_layout_arrive_clean(write, tmp_path):
    pasted = ("Case 1:\n" + LINE_OF_FIVE.lower().replace("\n", "\r\n")).encode("utf-16")
    for name in "a.in", "b.in", "c.in", "d.1", "e.in":
        write(f"cases/{name}", pasted)
    for name, answer in ("a.out", "1\r\n"), ("b.ans", "1"), ("e.out", "5"), ("README.md", "hello"):
        write(f"cases/{name}", answer)
    solution = write("s.py", f"import sys; print(int(sys.stdin.read() == {LINE_OF_FIVE!r}))")
    result = judge("lines", solution, cases=tmp_path / "cases", sandbox="off")
    assert (result.solutions[0].passed, result.solutions[0].total) == (4, 5)
    [warning] = result.warnings
    assert "e.in" in warning
    assert "contradicts the engine" in warning


def test_ranks():
    steady, noisy = [0.010, 0.011, 0.011, 0.012, 0.050], [0.009, 0.010, 0.014, 0.020, 0.021]
    slow = [time * 10 for time in steady]
    assert places([steady, noisy, slow, slow], is_clearly_faster) == [1, 1, 3, 3]


@pytest.mark.parametrize("method", ["time", "instructions"])
def test_the_faster_solution_ranks_first(write, cases, method):
    tool("gcc"), tool("valgrind")
    rounds = 3 * 10**7 if method == "time" else 1000
    paths = [write("slow.c", BUSY % rounds), write("fast.c", BUSY % 0), write("wrong.py", "")]
    first = judge("shark", paths, cases=cases, rank=method).solutions
    assert [(os.path.basename(each.path), each.rank) for each in first] == [
        ("fast.c", 1),
        ("slow.c", 2),
        ("wrong.py", None),
    ]
    if method == "instructions":
        again = judge("shark", paths[1], cases=cases, rank=method).solutions
        assert again[0].instructions == first[0].instructions


def test_the_command_its_json_and_its_reports(write, cases, tmp_path):
    write("group/notes.txt", "not a solution")
    write("group/right.py", "print(int(input()) - 2)")
    write("group/<b>|@all\x1b.py", "print('```\\x1b[2J</pre><script>\\0'); raise KeyError(7)")
    words = ["judge", "shark", "group", "--cases", cases, "--cmd", f"{GRIDJUDGE} solve shark"]
    reports = [word for kind in ("md", "html", "xml") for word in ("--report", f"r.{kind}")]
    done = cli(*words, *reports, cwd=tmp_path)
    assert done.returncode == 1
    for text in "RE on a", "expected: 0", "KeyError: 7", "gridjudge hunt shark 'group/<b>":
        assert text in done.stdout
    markdown, page = (tmp_path / "r.md").read_text(), (tmp_path / "r.html").read_text()
    assert not {"\x1b", "\0"} & set(done.stdout + markdown + page)
    assert "| group/&#60;b&#62;&#124;&#64;all" in markdown
    assert "````text" in markdown
    assert "<b>" not in page
    assert "&lt;/pre&gt;&lt;script&gt;" in page
    suite = ElementTree.parse(tmp_path / "r.xml").find("testsuite")
    assert (suite.get("tests"), suite.find("*/failure").get("type")) == ("3", "RE")

    solutions = json.loads(cli(*words, "--json", cwd=tmp_path).stdout)["solutions"]
    assert [(s["verdict"], s["passed"], s["total"], s["rank"] is None) for s in solutions] == [
        ("AC", 2, 2, False),
        ("AC", 2, 2, False),
        ("RE", 0, 2, True),
    ]
    assert all(s["cpu_ms"] > 0 and s["peak_mib"] > 1 for s in solutions)


def test_a_terminal_gets_a_progress_bar(write, cases):
    screen, terminal = pty.openpty()
    command = [GRIDJUDGE, "judge", "shark", "--cases", cases, "--cmd", "read n; echo $((n - 2))"]
    env, drawn = os.environ | {"TERM": "xterm"}, b""
    with subprocess.Popen(command, stderr=terminal, stdout=subprocess.DEVNULL, env=env) as process:
        os.close(terminal)
        with suppress(OSError):  # which is how a terminal ends
            while chunk := os.read(screen, 4096):
                drawn += chunk
    os.close(screen)
    assert (process.returncode, b"Running" in drawn) == (0, True)


def test_bad_usage(write, tmp_path):
    solution, bad = write("s.py", ""), write("bad/1.in", SHARK + "1 1 1")
    for paths, options, cause in [
        (tmp_path / "absent", {}, "no such file"),
        (bad.parent, {}, "no solution found"),
        (bad, {}, "not a source file"),
        (solution, {"cases": bad.parent}, "1.in: line 5, column 1"),
        (solution, {"time_limit": 0}, "above 0"),
        ([], {"cmd": "absent-program"}, "no such program"),
        ([], {"cmd": "sh absent.py"}, "absent.py: no such file"),
    ]:
        with pytest.raises(UsageError, match=cause):
            judge("shark", paths, **options)


def test_a_failure_while_being_timed_counts(write, cases, tmp_path):
    tally = write("tally", "")
    script = f"read n; echo x >> {tally}; test $(wc -l < {tally}) -le 2 && echo $((n - 2))"
    [solution] = judge("shark", cmd=script, cases=cases, sandbox="off").solutions
    assert (solution.verdict, solution.rank) == ("RE", None)
    assert "flaky" in solution.notes[0]


def test_a_slow_crash_is_not_repeated_on_every_case(write):
    code = "import time\nwhile time.process_time() < 0.6: pass\nraise RecursionError"
    [result] = judge("shark", write("s.py", code), time_limit=5).solutions
    assert (result.verdict, result.ran) == ("RE", 1)
