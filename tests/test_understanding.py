"""Running a file again, causes, hints and the fix that is offered."""

import json

import pytest
from support import cli, require

import gridjudge
from gridjudge.languages import language_of

pytestmark = pytest.mark.slow
SUM = "input()\nprint(sum(map(int, input().split())))\n"
SKIPS_THE_FIRST = "input()\nprint(sum(map(int, input().split()[1:])))\n"
LIST = "n in 1..8; a[n] in 1..50"


@pytest.fixture
def hunted(write):
    def hunt(right, wrong, constraints, name="mine.py", **options):
        mine = write(name, wrong)
        require(language_of(mine).is_installed(), mine.suffix)
        reference = write("right.py", right)
        return gridjudge.hunt(None, mine, reference=reference, constraints=constraints, **options)

    return hunt


def test_run_takes_the_last_counterexample_from_any_folder(write, tmp_path):
    write("right.py", SUM)
    mine = write("mine.py", SKIPS_THE_FIRST)
    cli("hunt", "--reference", "right.py", "--constraints", LIST, "mine.py", cwd=tmp_path)
    write("mine.py", "import sys; print('look', file=sys.stderr)\n" + SKIPS_THE_FIRST)
    failed = cli("run", mine)
    assert failed.returncode == 1
    assert "stderr:   look\n  expected: 1\n  actual:   0" in failed.stdout
    write("mine.py", SUM)
    assert cli("run", mine).returncode == 0
    assert (
        json.loads(cli("run", mine, "--input", "-", "--json", stdin="2\r\n3 4").stdout)["expected"]
        == "7"
    )
    assert "not legal" in cli("run", mine, "--input", write("bad.txt", "1\n99\n")).stderr
    assert cli("run", mine, "--list").stdout.startswith("1. WA, ")
    cli("run", mine, "--forget")
    assert (cli("run", mine).returncode, "No hunt" in cli("run", mine, "--list").stdout) == (
        2,
        True,
    )


def test_a_function_is_run_on_arguments_as_they_are_shown(hunted, tmp_path):
    wrong = "def solution(a):\n    print('at', len(a))\n    return a[0]"
    hunted("def solution(a): return max(a)", wrong, "a[1..5] in 1..9")
    run = gridjudge.run(None, tmp_path / "mine.py", input="a = [3, 8]")
    assert (run.verdict, run.expected, run.actual, run.stderr) == ("WA", "8", "3", "at 2\n")


def test_hunt_and_judge_try_earlier_counterexamples_first(hunted, write, tmp_path):
    right, wide = "print(int(input()))", "n in 1..1000000"
    wrong = "n = int(input())\nprint(0 if n == 654321 else n)"
    hunted(right, wrong, "n in 654321..654321")
    again = hunted(right, wrong, wide)
    assert (again.tried, again.counterexamples[0].input) == ({"earlier": 1}, "654321\n")

    def verdict(constraints):
        options = {"reference": tmp_path / "right.py", "constraints": constraints, "rank": "none"}
        return gridjudge.judge(None, tmp_path / "mine.py", **options).solutions[0].verdict

    assert (verdict(wide), verdict("n in 1..9")) == ("WA", "AC")


def function(body):
    return f"def solution(a):\n    return {body}\n"


TOTALS = "total = 0\nfor _ in range(int(input())):\n    {}total += int(input())\n    print(total)"
COMPONENTS = """
def solution(n, edges):
    label = list(range(n))
    for a, b in edges * n:
        label[a] = label[b] = min(label[a], label[b])
    return {}
"""
DEEP = "def f(n):\n    return n and f(n - 1) + 1\nprint(f(int(input())))"
CAUSES = {
    "negative": (function("max(a)"), function("max(max(a), 0)"), "a[1..3] in -9..9"),
    "zero": (function("len(a)"), function("sum(map(bool, a))"), "a[1..6] in 0..9"),
    "repeats": (function("sum(a)"), function("sum(set(a))"), "a[1..6] in 1..12"),
    "ties": (
        function("min(a)"),
        function("min(a, key=lambda row: row[0])"),
        "a[2..3] in (x in 1..5, y in 1..30)",
    ),
    "least-input": (function("sum(a)"), function("a[0] + a[1] + sum(a[2:])"), "a[1..9] in 1..99"),
    "rows-and-columns": (
        function("len(a[0])"),
        function("len(a)"),
        "a[h in 1..4][w in 1..4] in 1..9",
    ),
    "disconnected": (
        COMPONENTS.format("len(set(label))"),
        COMPONENTS.format("1"),
        "n in 2..6; edges[1..8] in (u in 0..n-1, v in 0..n-1)",
    ),
    "order": (function("sorted(a)"), function("a"), "a[1..6] in 1..50"),
    "format": ("print(1, input())", "print([1, int(input())])", "n in 1..99"),
    "rounding": (
        "print(f'{int(input()) / 7:.4f}')",
        "print(f'{int(input()) / 7:.2f}')",
        "n in 1..99",
    ),
    "modulus": ("print(3 ** int(input()) % 10007)", "print(3 ** int(input()))", "n in 1..40"),
    "leftover-state": (
        TOTALS.format("total = 0; "),
        TOTALS.format(""),
        "t in 1..4; repeat t { n in 1..9 }",
    ),
    "recursion-depth": ("print(input())", DEEP, "n in 1..3000"),
    "division-by-zero": (function("1"), function("1 // (sum(a) % 3) * 0 + 1"), "a[2..6] in 1..99"),
    "unset": (function("1"), function("1 if sum(a) % 3 else best"), "a[2..6] in 1..99"),
    "special-answer": (
        function("sum(a) if sum(a) % 3 else -1"),
        function("sum(a)"),
        "a[2..6] in 1..99",
    ),
    None: (function("sum(a)"), function("sum(a) + (sum(a) % 3 == 0)"), "a[1..6] in -9..9"),
}


@pytest.mark.parametrize("cause", CAUSES)
def test_a_cause_is_named_only_by_evidence(hunted, cause):
    (found,) = hunted(*CAUSES[cause]).to_dict()["counterexamples"]
    assert (found["cause"] and found["cause"]["id"]) == cause
    assert not cause or set(found["cause"]) == {"id", "summary", "evidence"}


OVERFLOWS = {
    "Main.java": """
        public class Main { public static void main(String[] args) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            int sum = 0, hash = 1;
            for (int n = in.nextInt(); n > 0; n--) sum += in.nextInt();
            System.out.println("" + sum);
        } }""",
    "main.c": """
        #include <stdio.h>
        int main() { int n, x, sum = 0; scanf("%d", &n);
            while (n--) { scanf("%d", &x);
                sum += x; }
            printf("%d", sum); }""",
}


@pytest.mark.parametrize("name", OVERFLOWS)
def test_an_overflow_has_its_variable_and_its_value(hunted, name):
    (found,) = hunted(SUM, OVERFLOWS[name], "n in 1..4; a[n] in 1..2e9", name).counterexamples
    assert (found.cause.id, found.locations[0].line) == ("overflow", 5)
    assert "`sum`" in found.cause.summary
    assert f"= {int(found.expected):,}" in found.cause.evidence


LEAST_ODD = """
INF = 99999
def solution(a):
    best = INF
    for x in a:
        if x % 2 and x < best: best = x
    return best
"""


def test_a_mark_for_no_result_is_named_and_mended(hunted):
    right = function("min([x for x in a if x % 2], default=-1)")
    hunt = hunted(right, LEAST_ODD, "a[1..4] in 1..99", fix=True, fix_time=90)
    assert "gives 99999 for -1" in hunt.counterexamples[0].cause.evidence
    assert "+    return -1 if best >= INF else best" in hunt.fix.diff


# `litter` leaves numbers on the stack, so that it fails for certain.
UNSET = """#include <stdio.h>
void work() {
    int n, x, spare;
    int sum[2];
    scanf("%d", &n);
    if (n > 99) spare = 1;
    while (n--) { scanf("%d", &x); sum[x > 99] += x; }
    printf("%d", sum[x > 99] + (x > 99 ? spare : 0));
}
void litter() { volatile int a[64]; for (int i = 0; i < 64; i++) a[i] = 12345; }
void (*volatile calls[])() = {litter, work};
int main() { calls[0](); calls[1](); }
"""


def test_a_variable_that_is_never_set_is_named_and_given_a_value(hunted):
    hunt = hunted(SUM, UNSET, LIST, "main.c", fix=True, fix_time=90)
    (found,) = hunt.counterexamples
    assert (found.cause.id, "`sum`" in found.cause.summary) == ("unset", True)
    assert [each.line for each in found.locations if each.kind == "unset"] == [4]
    assert "+    int sum[2] = {0};" in hunt.fix.diff


def test_an_unset_variable_is_not_blamed_for_another_fault(hunted):
    wrong = UNSET.replace("sum[2];", "sum[2] = {1};")
    assert hunted(SUM, wrong, LIST, "main.c").counterexamples[0].locations == ()


LOOP = "def solution(a):\n    total = {}\n    for x in a:\n        if x {} 30: total += x\n"
LOOP += "    return total"
SLIPS = {"boundary": LOOP.format(0, ">="), "first-value": LOOP.format(1, ">")}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_hint_names_the_slip_that_one_edit_mends(hunted, slip):
    hunt = hunted(LOOP.format(0, ">"), SLIPS[slip], "a[1..9] in 1..60", hint=1, fix_time=90)
    (found,) = hunt.counterexamples
    assert (found.cause.id, found.locations, hunt.fix) == (slip, (), None)


UNSORTED = """#include <stdio.h>
int main() { int n, a[99]; scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", a + i);
    printf("%d", a[0] * a[n - 1]); }"""
SORTED_BY_TURNS = """
import sys
seed = int(sys.argv[1]) % 1000
a = list(range(seed + 1, seed + 21))
print(20, *a[seed % 2 :], *a[: seed % 2])
"""


def test_an_overflow_is_not_the_cause_if_it_also_fails_with_none(problem, write):
    require(language_of(mine := write("main.c", UNSORTED)).is_installed(), "C")
    right = "a = sorted(map(int, input().split()[1:]))\nprint(a[0] * a[-1])"
    files = {"correct.py": right, "generator.py": SORTED_BY_TURNS, "1.in": "3 99999 1 99999\n"}
    (found,) = gridjudge.hunt(problem(files), mine).counterexamples
    assert (found.locations[0].kind, found.cause) == ("overflow", None)


def test_a_generator_that_fails_late_does_not_cost_the_counterexample(problem, write):
    generator = "import sys\nseed = int(sys.argv[1])\nassert seed < 101\nprint(500 + seed)"
    folder = problem({"generator.py": generator, "correct.py": "print(input())"})
    hunt = gridjudge.hunt(folder, write("mine.py", "print(0)"))
    assert hunt.counterexamples[0].input == "500\n"


def test_slow_growth_is_told_from_slow_input(hunted):
    quadratic = function("sum(sum(1 for _ in a) for _ in a)")
    found = hunted(function("len(a) ** 2"), quadratic, "a[1..1e5] in 1..9").counterexamples[0]
    assert found.cause.id == "growth"
    right = "import sys\nprint(sum(map(int, sys.stdin.read().split()[1:])))"
    slow = "s = 0\nfor _ in range(int(input())):\n    s += int(input())\nprint(s)"
    options = {"time_limit": 0.7, "time": 2}
    found = hunted(right, slow, "n in 1..1e6; repeat n { x in 1..9 }", **options).counterexamples[0]
    assert found.cause.id == "slow-input"


OFF_BY_ONE = "n = int(input())\ntotal = 0\nfor i in range(1, n):\n    total += i\nprint(total)\n"
TRIANGLE = "n = int(input())\nprint(n * (n + 1) // 2)"


def test_hints_give_the_input_then_the_line_and_never_the_diff(write):
    words = ["--reference", write("right.py", TRIANGLE), "--constraints", "n in 1..30"]
    mine = write("mine.py", OFF_BY_ONE)
    first, second = (
        cli("hunt", *words, *hint, mine).stdout for hint in (["--hint"], ["--hint", 2])
    )
    assert ("line 3" in first, "--hint 2" in first) == (False, True)
    assert ("line 3: for i" in second, "n + 1" in second, "--fix" in second) == (True, False, True)
    assert "--hint 2" in cli("hunt", *words, mine).stdout
    crash = cli("hunt", *words, "--hint", "--json", write("crash.py", "\n[][int(input())]")).stdout
    assert ("line 2" in crash, json.loads(crash)["counterexamples"][0]["locations"]) == (False, [])


def test_with_few_inputs_passing_all_is_the_full_check(hunted):
    fix = hunted(TRIANGLE, OFF_BY_ONE, "n in 1..30", fix=True).fix
    assert (fix.lines, fix.checked.exhausted) == ((3,), True)


def test_on_samples_alone_an_edit_is_only_a_candidate(write, double):
    mine = write("mine.py", "print(3 * int(input()))")
    hunt = gridjudge.hunt(double, mine, fix=True)
    assert (hunt.fix, hunt.candidate.checked.suite, hunt.candidate.checked.new_inputs) == (
        None,
        2,
        0,
    )
    assert "A possible fix:" in cli("hunt", double, mine, "--fix").stdout


FIXES = {
    "the plainest": (
        function("sum(x <= 5 for x in a)"),
        function("sum(x < a[0] * 0 + 5 for x in a)"),
        "x <= a",
    ),
    "a first value": (
        function("min(a)"),
        "def solution(a):\n    low = 7\n    for x in a:\n        low = min(low, x)\n    return low",
        "low = ",
    ),
    "the least input": (
        function("abs(a[0] - a[-1]) if a[1:] else a[0]"),
        function("abs(a[0] - a[-1])"),
        "if len(a) == 1: return a[0]",
    ),
    "the type": (function("str(sum(a))"), function("sum(a)"), "str(sum(a))"),
    "a borrowed piece": (
        "def solution(a):\n    n = len(a)\n    return n * (n + 1) // 2 + 7",
        "def solution(a):\n    k = len(a)\n    return k * k",
        "k * (k + 1) // 2 + 7",
    ),
    "three edits": (
        "def solution(a):\n    return [0, 4, 9, 2][a[0] % 4]",
        "def solution(a):\n    return [0, 5, 8, 3][a[0] % 4]",
        "[0, 4, 9, 2]",
    ),
}


@pytest.mark.parametrize("kind", FIXES)
def test_more_kinds_of_fix(hunted, kind):
    right, wrong, expected = FIXES[kind]
    fix = hunted(right, wrong, "a[1..9] in 1..60", fix=True, fix_time=90).fix
    assert any(expected in line for line in fix.diff.splitlines() if line.startswith("+"))


RARE = """
def solution(a):
    if a[0] == 731 and a[1] == a[0] + 1 and a[2] == 408:
        return {}
    return a[0]
"""


def test_the_guided_search_finds_a_rare_branch_and_judge_gains_it(hunted, write, tmp_path):
    constraints = "a[3..6] in 1..1000"
    options = {"reference": write("right.py", RARE.format(-1)), "constraints": constraints}
    other = write("other.py", function("a[0]"))
    assert gridjudge.judge(None, other, rank="none", **options).accepted
    (found,) = hunted(RARE.format(-1), function("a[0] + 0"), constraints, time=90).counterexamples
    assert found.input == "[731,732,408]\n"
    assert not gridjudge.judge(None, other, rank="none", **options).accepted


BORDERED = """
import sys
(h, w), *rows = [list(map(int, line.split())) for line in sys.stdin]
assert 3 <= h <= 80 and 3 <= w <= 50 and len(rows) == h and {len(row) for row in rows} == {w}
assert not any(rows[0] + rows[-1] + [row[0] + row[-1] for row in rows])
assert all(0 < value < 10 for row in rows[1:-1] for value in row[1:-1])
"""
TOTAL = """
n, total = map(int, input().split())
a = list(map(int, input().split()))
assert 3 <= n == len(a) <= 5000 and sum(a) == total and min(a) > 1 and max(a) < 100
"""
COMMANDS = """
n, depth = int(input()), 0
assert 4 <= n <= 3000
for _ in range(n):
    depth += {"push": 1, "pop": -1}[input().split()[0]]
    assert depth >= 0
assert depth == 0
"""


@pytest.mark.parametrize(
    ("validator", "sample", "size"),
    [
        (BORDERED, "4 5\n0 0 0 0 0\n0 1 2 3 0\n0 4 5 6 0\n0 0 0 0 0\n", 80),
        (TOTAL, "3 14\n2 5 7\n", 5000),
        (COMMANDS, "4\npush 1\npush 2\npop\npop\n", 3000),
    ],
)
def test_a_sample_is_stretched_where_drawing_fails(problem, write, validator, sample, size):
    first = "print(input().split()[0])"
    folder = problem({"validator.py": validator, "correct.py": first, "1.in": sample})
    mine = write("mine.py", f"print(min(int(input().split()[0]), {size - 1}))")
    assert gridjudge.judge(folder, mine, rank="none").solutions[0].failure.expected == str(size)
