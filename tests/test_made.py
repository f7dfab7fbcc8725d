"""Inputs that are made from a validator: that they are large, legal and fair, and said to be so."""

import json
import random
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest
from problems import SHAPES, program
from support import ROOT, cli, require, tool

from gridjudge import Size, hunt, judge
from gridjudge.inputs.from_validator import allowance, makers
from gridjudge.inputs.from_validator.constants import bounds_named_in
from gridjudge.inputs.from_validator.stretching import LARGEST, stretched
from gridjudge.inputs.mutating import mutated
from gridjudge.model.events import Stage

FIRST = "the input's 1st value"
QUEUE = ROOT / "examples/queue"
SUM = "input()\nprint(sum(map(int, input().split())))\n"
VALIDATOR = """
import sys
first, second = sys.stdin.read().splitlines()
values = list(map(int, second.split(" ")))
assert 1 <= int(first) == len(values) <= %d and all(1 <= x <= 10**9 for x in values)
"""
SMALL_ARRAY = "input()\nprint(sum(list(map(int, input().split()))[:100]))\n"

# A connected graph with no loop and no double edge, which few random choices are.
GRAPH_VALIDATOR = """
#include "testlib.h"
int leader[3001];
int find(int v) { return leader[v] ? leader[v] = find(leader[v]) : v; }
int main(int argc, char *argv[]) {
    registerValidation(argc, argv);
    int n = inf.readInt(2, 3000, "n");
    inf.readSpace();
    int m = inf.readInt(n - 1, std::min(5000, n * (n - 1) / 2), "m");
    inf.readEoln();
    std::set<std::pair<int, int>> edges;
    int parts = n;
    for (int i = 0; i < m; i++) {
        int a = inf.readInt(1, n, "a");
        inf.readSpace();
        int b = inf.readInt(1, n, "b");
        inf.readEoln();
        ensure(a != b && edges.insert(std::minmax(a, b)).second);
        if (find(a) != find(b)) leader[find(a)] = find(b), parts--;
    }
    ensure(parts == 1);
    std::vector<int> labels = inf.readInts(n, 1, 1000000, "label");
    inf.readEoln();
    ensure(int(std::set<int>(labels.begin(), labels.end()).size()) == n);
    inf.readLine("[a-c]{1,700}", "word");
    inf.readEof();
}
"""
SHARES_VALIDATOR = """
#include "testlib.h"
int main(int argc, char *argv[]) {
    registerValidation(argc, argv);
    int n = inf.readInt(2, 11, "n");
    inf.readEoln();
    inf.readInts(n, 1, 100, "a");
    std::vector<int> order;
    for (const char *name : {"w", "x", "y", "z"}) {
        inf.readEoln();
        order.insert(order.end(), inf.readInt(0, n - 1, name), name[0]);
    }
    inf.readEoln();
    ensure(int(order.size()) == n - 1);
    while (std::next_permutation(order.begin(), order.end())) {}
    inf.readEof();
}
"""
WALK = """
import sys
sys.setrecursionlimit(%d)
n, m = map(int, input().split())
near = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    near[a].append(b)
    near[b].append(a)
seen = set()
def walk(v):
    seen.add(v)
    for other in near[v]:
        if other not in seen:
            walk(other)
walk(1)
print(len(seen))
"""


@pytest.fixture
def sums(problem):
    def write_sums(bound=500, **files):
        files = {name.replace("_py", ".py"): text for name, text in files.items()}
        usual = {"correct.py": SUM, "validator.py": VALIDATOR % bound}
        return problem(usual | {"1.in": "3\n4 5 6\n", "1.out": "15\n"} | files)

    return write_sums


def only(folder, path, **options):
    result = judge(folder, path, rank="none", **options)
    return result.solutions[0], result


@pytest.mark.slow
def test_the_manual_catches_an_overflow_that_the_sample_misses():
    tool("g++")
    solution = ROOT / "examples/queue.cpp"
    done = cli("judge", QUEUE, solution)
    assert done.returncode == 1
    manual = (ROOT / "docs/inputs.md").read_text()
    for line in "expected: 4999950000", "actual:   704982704", "reached 100,000 of 100,000.":
        assert line in done.stdout
        assert line in manual
    assert "within the problem's bounds" in done.stdout

    own, result = only(QUEUE, solution, tests="own")
    assert own.verdict == "AC"
    assert result.sizes == (Size(FIRST, 3, 100_000),)
    assert "--tests all" in result.warnings[0]


@pytest.mark.slow
def test_a_testlib_validator_is_run_backwards_with_no_sample(problem, write):
    tool("g++")
    package = require(find_spec("p2d"), "p2d, for its testlib.h")
    folder = problem({"correct.py": WALK % 10**5, "validator.cpp": GRAPH_VALIDATOR})
    shutil.copy(Path(package.origin).with_name("testlib") / "testlib.h", folder)
    shallow, result = only(folder, write("shallow.py", WALK % 2900))
    assert (shallow.verdict, shallow.failure.made) == ("RE", True)
    assert "path" in shallow.failure.case
    assert result.sizes == (
        Size("n", 3000, 3000),
        Size("m", 5000, 5000),
        Size("the length of word", 700, 700),
    )
    assert result.warnings == ()


@pytest.mark.parametrize("name", ["grid", "graph", "string", "several cases"])
@pytest.mark.slow
def test_a_sample_of_any_shape_grows_to_its_bounds(name, problem):
    shape = SHAPES[name]
    sample, bound = {
        "grid": ("2 3\n#..\n.#.\n", "h <= 70 and w <= 80"),
        "graph": ("4 5\n1 2\n2 3\n1 3\n3 4\n1 4\n", "n <= 70 and m <= 80"),
        "string": ("4\nabca\n", "n <= 70"),
        "several cases": ("2\n1\n3 4\n3\n5 6\n7 8\n9 9\n", "t <= 70 and max(map(len, tests)) < 9"),
    }[name]
    validator = program(shape, "validator").replace("sys.exit", f"assert {bound}\nsys.exit")
    folder = problem(
        {"correct.py": program(shape, "right"), "validator.py": validator, "1.in": sample}
    )
    done = cli("gen", folder, "--largest")
    assert done.stdout.split()[0] == "70"
    assert cli("solve", folder, stdin=done.stdout).returncode == 0


@pytest.mark.parametrize(
    ("rule", "sample", "wanted"),
    [
        (
            "(n, k), a = rows\nassert 1 <= k <= n == len(a) <= 50 and 1 <= min(a) <= max(a) <= 90",
            "3 2\n4 5 6\n",
            [50, 1, *[90] * 50],
        ),
        (
            "[n], *a = rows\nassert n == len(a) <= 9 and a == list(map(list, zip(*a)))\n"
            "assert all(0 <= x <= 6 and (x > 0) == (i != j)"
            " for i, row in enumerate(a) for j, x in enumerate(row))",
            "3\n0 4 5\n4 0 6\n5 6 0\n",
            [9, *(6 * (row != column) for row in range(9) for column in range(9))],
        ),
    ],
    ids=["heavy items and one box", "a symmetric matrix"],
)
@pytest.mark.slow
def test_values_reach_their_bounds_beside_other_rules(problem, tmp_path, rule, sample, wanted):
    validator = f"import sys\nrows = [list(map(int, row.split())) for row in sys.stdin]\n{rule}"
    folder = problem({"correct.py": "print(0)", "validator.py": validator, "1.in": sample})
    assert cli("gen", folder, "--suite", "--out", tmp_path / "suite").returncode == 0
    made = [path.read_text().split() for path in (tmp_path / "suite").glob("*.in")]
    assert list(map(str, wanted)) in made


@pytest.mark.slow
def test_the_suite_is_legal_and_the_same_every_time(sums, tmp_path, monkeypatch):
    folder, suites = sums(), []
    for name in "first", "second":
        monkeypatch.setenv("GRIDJUDGE_CACHE", str(tmp_path / f"{name}-cache"))
        assert cli("gen", folder, "--suite", "--out", tmp_path / name).returncode == 0
        suites.append({path.name: path.read_text() for path in (tmp_path / name).glob("*.in")})
    assert suites[0] == suites[1]
    assert 10 < len(suites[0]) <= 31
    lists = [list(map(int, text.split()))[1:] for text in suites[0].values()]
    assert all(1 <= len(each) <= 500 and 1 <= min(each) <= max(each) <= 10**9 for each in lists)
    assert {(1,), (10**9,), (1,) * 500, (10**9,) * 500} <= set(map(tuple, lists))
    varied = [each for each in lists if len(set(each)) == 500]
    assert any(each == sorted(each) for each in varied)
    assert any(each == sorted(each, reverse=True) for each in varied)


def test_an_input_that_the_reference_cannot_answer_is_made_smaller(sums, write):
    fragile = "n = int(input())\nassert n <= 60\nprint(sum(map(int, input().split())))\n"
    solution, result = only(sums(correct_py=fragile), write("a.py", SMALL_ARRAY))
    assert solution.verdict == "AC"
    assert result.sizes == (Size(FIRST, 50, 500),)


@pytest.mark.slow
def test_an_input_on_which_the_references_disagree_is_not_used(sums, write):
    solution, _ = only(sums(correct_other_py=SMALL_ARRAY), write("a.py", SMALL_ARRAY))
    assert solution.verdict == "AC"
    assert "the references correct.py and correct_other.py disagree" in solution.notes[0]


@pytest.mark.slow
def test_official_tests_get_no_more_unless_asked(problem, write):
    folder = problem(
        {
            "problem.yaml": "limits: {time_limit: 1}",
            "data/secret/1.in": "3\n4 5 6\n",
            "data/secret/1.ans": "15\n",
            "submissions/accepted/right.py": SUM,
            "input_validators/check.py": VALIDATOR % 500 + "sys.exit(42)",
        }
    )
    path = write("a.py", SMALL_ARRAY)
    assert only(folder, path)[0].verdict == "AC"
    assert only(folder, path, tests="all")[0].verdict == "WA"


@pytest.mark.parametrize("trouble", ["while True: pass", "while True: print('x' * 9999)"])
@pytest.mark.slow
def test_a_validator_that_hangs_or_floods_costs_only_a_note(trouble, sums, write, monkeypatch):
    monkeypatch.setattr(makers, "MOST_HANGS", 1)
    validator = VALIDATOR % 500 + f"if len(values) > 3:\n    {trouble}\n"
    solution, result = only(sums(validator_py=validator), write("a.py", SUM))
    assert solution.verdict == "AC"
    assert any("hangs or floods" in warning for warning in result.warnings)


def test_a_validator_that_takes_anything_gives_no_inputs(sums, write):
    solution, result = only(sums(validator_py="pass"), write("a.py", SMALL_ARRAY))
    assert (solution.verdict, solution.total) == ("AC", 1)
    assert "could not work out the input's format" in result.warnings[0]


@pytest.mark.parametrize(
    ("rule", "size"),
    [
        pytest.param("len(values) <= 437", Size(FIRST, 437, 437), id="an odd bound"),
        pytest.param("sum(values) <= 300", Size(FIRST, 0, None), id="another rule stops it first"),
    ],
)
@pytest.mark.slow
def test_a_bound_is_given_only_where_it_is_shown(sums, write, rule, size):
    folder = sums(validator_py=VALIDATOR % 500 + f"assert {rule}")
    [found] = only(folder, write("a.py", SUM))[1].sizes
    assert found.bound == size.bound
    assert found.reached >= size.reached


@pytest.mark.slow
def test_sixty_thousand_distinct_values_are_reached(sums):
    validator = VALIDATOR % 60_000 + "assert len(set(values)) == len(values)"
    assert cli("gen", sums(validator_py=validator), "--largest").stdout.split()[0] == "60000"


@pytest.mark.slow
def test_numbers_that_add_up_to_a_size_reach_its_bound(problem):
    tool("g++")
    package = require(find_spec("p2d"), "p2d, for its testlib.h")
    folder = problem({"correct.py": "print(0)", "validator.cpp": SHARES_VALIDATOR})
    shutil.copy(Path(package.origin).with_name("testlib") / "testlib.h", folder)
    assert cli("gen", folder, "--largest").stdout.split()[0] == "11"


def test_a_search_that_runs_out_of_time_says_so_and_is_not_kept(sums, write, monkeypatch):
    folder, path = sums(123), write("a.py", SUM)
    with monkeypatch.context() as patch:
        patch.setattr(allowance, "SECONDS_FOR_A_STAGE", -1)
        assert "ran out of time" in only(folder, path)[1].warnings[0]
    _, result = only(folder, path)
    assert (result.sizes, result.warnings) == ((Size(FIRST, 123, 123),), ())


@pytest.mark.parametrize(
    ("code", "bounds"),
    [
        ("n <= 2 * 10**5", {200_000}),
        ("N = 200'000LL; M = 2e5, K = 1 << 4", {200_000, 16}),
        ("n < 60_001", {60_000, 60_001}),
        ("a1[3] == 4", set()),
    ],
)
def test_a_validators_constants_are_read(code, bounds):
    assert bounds_named_in(code.encode()) == bounds


@pytest.mark.slow
def test_a_hunt_needs_no_generator(sums, write):
    overflow = write("a.py", SUM.replace("print(", "print(0x7FFFFFFF & "))
    [found] = hunt(sums(), overflow).counterexamples
    assert (found.made, found.validated) == (True, True)
    assert len(found.input.split()) == 4


@pytest.mark.slow
def test_a_clean_hunt_says_how_large_its_inputs_were(sums, write):
    done = cli("hunt", sums(), write("a.py", SUM), "--time", 2, "--json")
    assert json.loads(done.stdout)["sizes"] == [{"name": FIRST, "reached": 500, "bound": 500}]


@pytest.mark.slow
def test_a_large_case_is_cut_to_the_few_lines_that_matter(sums, write):
    values = ["7"] * 20_000
    values[12_345] = "424242"
    large = f"20000\n{' '.join(values)}\n"
    folder = sums(20_000, **{"1.in": large, "1.out": f"{sum(map(int, values))}\n"})
    wrong = write("a.py", "input()\nprint(sum(int(x) for x in input().split() if x != '424242'))")
    assert hunt(folder, wrong).counterexamples[0].input == "1\n424242\n"


@pytest.mark.slow
def test_a_slow_solution_gets_its_growth(sums, write):
    quadratic = """
        n = int(input())
        for i in range(n):
            for j in range(n):
                pass
        print(sum(map(int, input().split())))
    """
    result = hunt(sums(30_000), write("a.py", quadratic), time_limit=0.5, time=60)
    [found] = result.counterexamples
    assert (found.verdict, found.growth.sizes) == ("TLE", (FIRST,))
    assert found.growth.time_factor > found.growth.size_factor


@pytest.mark.slow
def test_guessed_inputs_are_asked_for_and_marked(problem, write):
    small = "2\n1\n3 4\n3\n-5 6\n7 8\n9 -9\n"
    folder = problem({"correct.py": program(SHAPES["several cases"], "right"), "1.in": small})
    wrong = write("a.py", program(SHAPES["several cases"], "wrong"))
    plain = hunt(folder, wrong)
    assert not plain.counterexamples
    assert "--guess-inputs" in plain.warnings[0]
    done = cli("hunt", folder, wrong, "--guess-inputs", "--time", 3)
    assert done.returncode == 1
    assert "not validated" in done.stdout


def test_solve_validates_and_answers(sums, write):
    folder = sums()
    assert cli("solve", folder, stdin="2\r\n20 22").stdout == "42\n"
    done = cli("solve", folder, write("bad.in", "2\n20 0\n"))
    assert (done.returncode, done.stdout) == (2, "")
    assert "bad.in: validator.py rejects it" in done.stderr


@pytest.mark.slow
def test_gen_follows_its_seed(sums):
    folder = sums()
    first, again, other = (cli("gen", folder, "--seed", seed).stdout for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.slow
def test_saved_counterexamples_join_any_suite(sums, write, tmp_path):
    write("saved/x.in", "1\n77\n")
    wrong = write("a.py", "input()\nprint(sum(map(int, input().split())) % 77)")
    solution, _ = only(sums(), wrong, tests="own", extra_cases=tmp_path / "saved")
    assert (solution.passed, solution.failure.case) == (1, "saved/x")

    write("boards/x.in", "2\n9 1\n0 0\n")
    usual, _ = only("shark", write("b.py", "print(0)"))
    extended, _ = only("shark", write("b.py", "print(0)"), extra_cases=[tmp_path / "boards"])
    assert extended.total == usual.total + 1


def test_a_square_board_is_not_stretched_past_the_limit():
    asked = []

    def is_legal(data):
        asked.append(len(data))
        return True

    [board] = stretched([b"3\n1 2 3\n4 5 6\n7 8 9\n"], is_legal, [10, 500, 2000])
    assert (board.split()[0], max(asked) <= LARGEST) == (b"500", True)


def test_variations_keep_a_count_true_and_keep_relations():
    rng = random.Random(0)
    found = {mutated(b"3\n1 2 3\n", rng) for _ in range(10_000)}
    assert {b"5\n1 2 1 2 3\n", b"3\n2 2 2\n"} <= found
    assert any(b"3\n%d %d %d\n" % (k, 2 * k, 3 * k) in found for k in range(10, 1000))
    assert any(b"3\n%d %d %d\n" % (k, k + 1, k + 2) in found for k in range(10, 1000))


LOOPLESS_VALIDATOR = """
#include "testlib.h"
int main(int argc, char *argv[]) {
    registerValidation(argc, argv);
    int m = inf.readInt(1, 5000, "m");
    inf.readEoln();
    for (int edge = 0; edge < m; edge++) {
        int tail = inf.readInt(1, 20, "tail");
        inf.readSpace();
        ensure(inf.readInt(1, 20, "head") != tail);
        inf.readEoln();
    }
    inf.readEof();
}
"""


@pytest.mark.slow
def test_a_rule_against_loops_leaves_every_other_edge_possible(problem, tmp_path):
    tool("g++")
    package = require(find_spec("p2d"), "p2d, for its testlib.h")
    folder = problem({"correct.py": "print(input())", "validator.cpp": LOOPLESS_VALIDATOR})
    shutil.copy(Path(package.origin).with_name("testlib") / "testlib.h", folder)
    cli("gen", folder, "--suite", "--out", tmp_path / "suite")
    inputs = [path.read_text().splitlines() for path in (tmp_path / "suite").glob("*.in")]
    assert max(len(set(edges)) for count, *edges in inputs if count == "5000") == 20 * 19


def test_a_small_counterexample_is_explained_with_no_input_of_full_size(sums, write):
    stages = []
    wrong = write("s.py", "input()\nprint(sum(set(map(int, input().split()))))\n")
    (found,) = hunt(sums(), wrong, on_event=stages.append).counterexamples
    assert found.cause
    assert Stage.MAKING_CASES not in [getattr(event, "stage", None) for event in stages]
