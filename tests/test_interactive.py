"""Interactive problems. The interactor says a number twice, and wants each doubled."""

import pytest
from support import cli
from test_layouts import POLYGON, POLYGON_FILES

from gridjudge import ProblemError, hunt, judge

INTERACTOR = """
import sys, time
n = int(open(sys.argv[1]).read())
def end(status, words=""):
    open(FEEDBACK, "w").write(words)
    print(words, file=sys.stderr)
    sys.exit(status)
for asked in n, n + 1:
    print(asked, flush=True)
    said = sys.stdin.readline().strip()
    if said != str(2 * asked):
        end(WRONG, f"wanted {2 * asked}, not {said!r}")
end(RIGHT, str(n))
"""
TESTLIB = "RIGHT, WRONG, FEEDBACK = 0, 1, __import__('sys').argv[2]" + INTERACTOR
ICPC = (
    "RIGHT, WRONG, FEEDBACK = 42, 43, __import__('sys').argv[3] + 'judgemessage.txt'" + INTERACTOR
)
RIGHT = "for _ in 1, 2:\n    print(2 * int(input()), flush=True)\n"
WRONG = RIGHT.replace("2 * int(input())", "min(2 * int(input()), 42)")


@pytest.fixture
def package(problem):
    files = {"data/secret/1.in": "21\n", "data/secret/1.ans": "", "output_validator/talk.py": ICPC}
    yaml = "problem_format_version: 2025-09\ntype: interactive\nlimits: {time_limit: 0.3}"
    return problem(files | {"problem.yaml": yaml})


@pytest.mark.parametrize(
    ("code", "verdict", "words"),
    [
        (RIGHT, "AC", ""),
        (WRONG, "WA", "wanted 44, not '42'"),
        ("pass", "WA", "not ''"),
        ("print(0, flush=True)\ninput()\ninput()", "WA", "not '0'"),  # it crashes second
        ("print(0, flush=True)\nwhile True: pass", "WA", "not '0'"),
        ("1 / 0", "RE", "status 1"),  # though the interactor would object to the silence
        (RIGHT + "1 / 0", "RE", "status 1"),
        (RIGHT + "while True: pass", "TLE", "CPU time"),
        (RIGHT + "while True: print('x' * 9999)", "OLE", "wrote more"),
    ],
)
def test_whoever_fails_first_decides(package, judged, code, verdict, words):
    solution = judged("a.py", code, package)
    assert (solution.verdict, words in solution.message) == (verdict, True)


def test_a_solution_that_does_not_flush_is_told_so(package, judged):
    code = "import sys\nfor _ in 1, 2:\n    sys.stdout.write(f'{2 * int(sys.stdin.readline())}\\n')"
    solution = judged("a.py", code, package)
    assert (solution.verdict, solution.failure.dialogue) == ("TLE", "< 21")
    assert "It wrote '42' only once its input was closed. Flush" in solution.notes[0]


def test_what_it_does_after_a_stall_does_not_count(package, judged):
    assert (
        judged("a.py", "open(0).read()\nwhile True: print('x' * 99999)", package).verdict == "TLE"
    )


def test_waiting_for_the_interactor_is_not_charged(package, judged, write):
    write("problem/output_validator/talk.py", ICPC.replace("n = int", "time.sleep(2)\nn = int"))
    solution = judged("a.py", RIGHT, package)
    assert (solution.verdict, solution.cpu_ms < 300) == ("AC", True)


def test_an_interactor_may_end_the_input_early(package, judged, write):
    talk = "import os\nos.write(1, b'1 2')\nos.close(1)\nexit(42 if input() == '3' else 43)"
    write("problem/output_validator/talk.py", talk)
    assert judged("a.py", "print(sum(map(int, open(0).read().split())))", package).verdict == "AC"


def test_an_interactor_that_crashes_is_the_problems_fault(package, write):
    write("problem/output_validator/talk.py", "1 / 0")
    with pytest.raises(ProblemError, match=r"its interactor .* failed on secret/1"):
        judge(package, write("a.py", RIGHT))


def test_an_interactor_of_your_own(problem, write, tmp_path):
    folder, interactor = problem({"1.in": "1\n", "2.in": "21\n"}), write("talk.py", TESTLIB)
    solutions = [write("right.py", RIGHT), write("wrong.py", WRONG)]
    page = tmp_path / "report.html"
    done = cli("judge", folder, *solutions, "--interactor", interactor, "--report", page)
    assert (done.returncode, "1 of 2 solutions accepted" in done.stdout) == (1, True)
    assert "    < 21\n    > 42\n    < 22\n    > 42\n" in done.stdout
    assert "&lt; 22\n&gt; 42" in page.read_text()

    programs = {"generator": write("gen.py", "print(777)"), "reference": solutions[0]}
    programs["validator"] = write("valid.py", "assert 1 <= int(input()) <= 999")
    found = hunt(None, solutions[1], interactor=interactor, tests="own", **programs)
    assert found.counterexamples[0].input == "21\n"
    assert found.counterexamples[0].dialogue.endswith("< 22\n> 42")


def test_a_polygon_interactor_reports_to_the_checker(problem):
    interactor = '<interactor><source path="files/talk.py"/></interactor><validators>'
    files = {"problem.xml": POLYGON.replace("<validators>", interactor), "files/talk.py": TESTLIB}
    files |= {"solutions/main.py": RIGHT, "solutions/wrong.py": WRONG}
    found = judge(problem(POLYGON_FILES | files), rank="none").solutions
    assert [(each.verdict, each.as_promised) for each in found] == [("AC", True), ("WA", True)]
    with pytest.raises(ProblemError, match="disagrees with its checker on test 1"):
        judge(problem({"tests/01.a": "5"}))
