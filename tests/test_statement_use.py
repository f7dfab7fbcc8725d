"""A statement as the problem, and a problem with no answers, in each command."""

import pytest
from support import cli, tool
from test_statements import leetcode

import gridjudge

BOUNDS = ["1 <= nums.length <= 3", "0 <= nums[i] <= 2", "1 <= k <= 2"]
STATEMENT = leetcode(BOUNDS)
FUNCTION = "class Solution:\n    def add(self, nums, k):\n        return {}\n"
RIGHT = FUNCTION.format("sum(nums) * k")
IGNORES_K = FUNCTION.format("sum(nums)")
CRASHES = FUNCTION.format("nums[0] + nums[1]")
WRONG = FUNCTION.format("0")


@pytest.fixture
def judged(write):
    def judge(code, text=STATEMENT, **options):
        statement, mine = write("page.html", text), write("mine.py", code)
        return gridjudge.judge(None, mine, statement=statement, rank="none", **options)

    return judge


def test_an_example_gives_a_verdict(judged):
    (result,) = judged(WRONG).solutions
    assert (result.verdict, result.failure.expected, result.rests_on) == ("WA", "3", "examples")


def test_a_crash_within_bounds_that_were_read_is_a_finding(judged):
    judgement = judged(CRASHES)
    assert (judgement.accepted, judgement.findings[0].input) == (True, "[0]\n1\n")
    assert "nums[1..3] in 0..2" in judgement.findings[0].message


def test_so_is_another_answer_until_the_user_gives_the_bounds(judged, write):
    right = write("right.py", RIGHT)
    guessed = judged(IGNORES_K, reference=right)
    assert (guessed.accepted, guessed.findings[0].others) == (True, "2")
    sure = judged(IGNORES_K, reference=right, constraints="nums[1..3] in 0..2; k in 1..2")
    assert (sure.solutions[0].verdict, sure.solutions[0].rests_on) == ("WA", "reference")


def test_nothing_is_drawn_if_a_line_was_left_out(judged):
    judgement = judged(CRASHES, leetcode([*BOUNDS, "A pair exists."]))
    assert (judgement.solutions[0].total, judgement.findings) == (1, ())
    assert "A pair exists." in judgement.warnings[0]


def test_one_of_several_right_answers_is_not_rejected(judged):
    text = leetcode(BOUNDS, prose="Return any sum.")
    assert judged(WRONG, text).solutions[0].verdict is None


def test_nor_is_it_in_the_folder_that_new_writes(write, tmp_path):
    page = write("a.txt", leetcode(BOUNDS, prose="Return any sum."))
    cli("new", tmp_path / "any", "--statement", page)
    (result,) = gridjudge.judge(tmp_path / "any", write("mine.py", WRONG), rank="none").solutions
    assert (result.verdict, "several answers" in result.message) == (None, True)


def test_check_takes_the_statement_beside_a_solution(problem):
    files = {"7-adding/7-adding.py": RIGHT, "8-adding/8-adding.py": WRONG}
    files |= {"mixed/other.py": WRONG, "mixed/adding.py": RIGHT}
    files |= {f"{name.split('/')[0]}/README.md": STATEMENT for name in files}
    study = problem(files | {".git/HEAD": ""}, "study")
    done = cli("check", "--report", "table.md", cwd=study)
    assert (done.returncode, "examples alone: 2." in " ".join(done.stdout.split())) == (1, True)
    assert "AC (examples only)" in (study / "table.md").read_text().replace("\\", "")
    again = gridjudge.check(study)
    assert [(each.verdict, each.cached) for each in again.solutions] == [
        ("AC", True),
        ("WA", True),
        ("AC", True),
    ]
    assert [each.path.endswith("other.py") for each in again.skipped] == [True]
    (study / "8-adding/README.md").write_text(leetcode(BOUNDS, output="0"))
    assert gridjudge.check(study).accepted
    assert cli("hunt", "7-adding/7-adding.py", cwd=study).returncode == 0


def test_new_writes_out_what_was_read(write, tmp_path):
    mine, right = write("mine.py", IGNORES_K), write("right.py", RIGHT)
    cli("new", tmp_path / "whole", "--statement", write("a.txt", STATEMENT), "--reference", right)
    assert gridjudge.judge(tmp_path / "whole", mine, rank="none").solutions[0].verdict == "WA"

    partial = write("b.txt", leetcode([*BOUNDS, "It's '''odd'''."]))
    cli("new", tmp_path / "part", "--statement", partial)
    assert "# NOT UNDERSTOOD: It's" in (tmp_path / "part/problem.toml").read_text()
    assert gridjudge.judge(tmp_path / "part", mine, rank="none").solutions[0].total == 1


@pytest.mark.parametrize(
    ("code", "constraints", "least"),
    [
        (CRASHES, "nums[1..50] in 0..9; k in 1..9", "[0]\n1\n"),
        ("print(100 // (int(input()) % 7))", "n in 1..1000", "7\n"),
    ],
)
def test_with_no_answers_a_crash_is_still_found(write, code, constraints, least):
    (found,) = gridjudge.hunt(None, write("mine.py", code), constraints=constraints).counterexamples
    assert (found.verdict, found.input) == ("RE", least)


def test_with_no_answers_nothing_is_accepted(write):
    done = cli("judge", write("mine.py", "print(input())"), "--constraints", "n in 1..5")
    assert "nothing says whether its answers are right" in " ".join(done.stdout.split())


KEEPS_A_TOTAL = {
    "mine.py": (
        "class Solution:\n    {}\n    def add(self, nums, k):\n"
        "        self.seen.extend(nums)\n        return sum(self.seen) * k\n",
        "seen = []",
        "def __init__(self): self.seen = []",
    ),
    "mine.js": (
        "let sum = 0;\nvar add = function(nums, k) {{ {} for (const x of nums) sum += x * k;"
        " return sum; }};",
        "",
        "sum = 0;",
    ),
    "Mine.java": (
        "class Solution {{ {} int sum; public int add(int[] nums, int k) {{"
        " for (int x : nums) sum += x * k; return sum; }} }}",
        "static",
        "",
    ),
}


@pytest.mark.parametrize(
    "name", ["mine.py", "mine.js", pytest.param("Mine.java", marks=pytest.mark.slow)]
)
def test_what_one_call_leaves_for_the_next_is_a_finding(write, name):
    tool({"mine.py": "python3", "mine.js": "node", "Mine.java": "javac"}[name])
    code, shared, own = KEEPS_A_TOTAL[name]
    statement = write("page.html", STATEMENT)

    def judge(declaration):
        mine = write(name, code.format(declaration))
        return gridjudge.judge(None, mine, statement=statement, rank="none")

    judgement = judge(shared)
    [found] = judgement.findings
    assert (judgement.accepted, found.others, found.actual) == (True, "3", "6")
    assert "after a call on [1,2], 1 in the same process" in found.message
    assert judge(own).findings == ()


def test_a_hunt_finds_that_too(write):
    code, shared, _ = KEEPS_A_TOTAL["mine.py"]
    options = {"reference": write("right.py", RIGHT), "constraints": "nums[1] in 1..2; k in 1..2"}
    result = gridjudge.hunt(None, write("mine.py", code.format(shared)), **options)
    assert (result.counterexamples, "static" in result.findings[0].message) == ((), True)
