"""Reading statements. All of these are our own, in the forms that the sites use."""

import pytest

from gridjudge import UsageError
from gridjudge.problem.statements.statement import Statement


def leetcode(bounds, given="nums = [1,2], k = 1", output="3", prose="Add them."):
    items = "".join(f"<li>{line.replace('<', '&lt;')}</li>\n" for line in bounds)
    example = f"<pre>\n<strong>Input:</strong> {given}\n<strong>Output:</strong> {output}\n</pre>"
    return f"<h2>7. Adding</h2><p>{prose}</p>{example}<p>Constraints:</p><ul>{items}</ul>"


def programmers(bounds, rows):
    items = "".join(f"<li>{line.replace('<', '&lt;')}</li>\n" for line in bounds)
    cells = ("".join(f"<td>{cell}</td>\n" for cell in row) for row in rows)
    table = "".join(f"<tr>\n{row}</tr>\n" for row in cells)
    head = "# [level 1] 더하기 - 999999\n\n<p>더하세요.</p>"
    return f"{head}<h5>제한사항</h5><ul>{items}</ul><h5>입출력 예</h5><table>{table}</table>"


@pytest.fixture
def read(write):
    return lambda text: Statement(write("README.md", text.encode()))


@pytest.mark.parametrize(
    ("given", "bounds", "constraints"),
    [
        (
            "nums = [1,2], k = 1",
            ["1 <= k <= nums.length <= 10^5", "0 <= nums[i] < 100", "nums is sorted."],
            "nums[1..10^5] in 0..99 sorted; k in 1..len(nums)",
        ),
        ('s = "b(a"', ["1 <= s.length <= 9"], "s[1..9] in [\\(ab]"),
        (
            "grid = [[0,1]]",
            [
                "1 <= m, n <= 9",
                "m == grid.length",
                "n == grid[i].length",
                "grid[i][j] is either 0 or 1.",
            ],
            "grid[m in 1..9][n in 1..9] in {0, 1}",
        ),
        (
            "n = 2, edges = [[0,1]]",
            [
                "2 <= n <= 9",
                "edges.length == n - 1",
                "edges[i] == [u, v]",
                "0 <= u, v < n",
                "edges represents a valid tree.",
            ],
            "n in 2..9; edges[n - 1] in (u in 0..n - 1, v in 0..n - 1) tree",
        ),
        (
            'words = ["a","bc"]',
            [
                "1 <= words.length, words[i].length <= 1,000",
                "words[i] consists of lowercase English letters and '-'.",
            ],
            r"words[1..1000][1..1000] in [a-z\-] ragged",
        ),
        (
            "root = [1,null,2]",
            ["The number of nodes in the tree is in the range [0, 50].", "-5 <= Node.val <= 5"],
            "root[0..50] in -5..5 binary tree",
        ),
        (
            "xs = [1,-2]",
            ["2 <= xs.length <= 9", "xs.length % 2 == 0", "-5 <= xs[i] <= 5", "xs[i] != 0"],
            "xs[2..9 multiple of 2] in -5..-1 | 1..5",
        ),
        (
            "xs = [1,2], ys = [2,1]",
            [
                "1 <= xs.length <= 9",
                "0 <= xs[i] < xs[i + 1] <= 20",
                "sum(xs[i]) <= 50",
                "It is guaranteed that ys is a permutation of xs.",
            ],
            "xs[1..9] in 0..20 sorted distinct sum <= 50; ys[len(xs)] from xs",
        ),
        (
            's = "(]"',
            ["1 <= s.length <= 9", "s consists of parentheses only '()[]'."],
            r"s[1..9] in [\(\)\[\]]",
        ),
        ("a = 1, b = 2", ["0 <= a, b <= 9", "a != b"], "a in 0..9; b in 0..9; where a != b"),
    ],
)
def test_english_bounds(read, given, bounds, constraints):
    assert read(leetcode(bounds, given)).bounds == (constraints.split("; "), [])


@pytest.mark.parametrize(
    ("bounds", "constraints"),
    [
        (
            ["1 ≤ k ≤ xs의 길이 ≤ 100,000", "0 ≤ xs의 원소 ≤ 9"],
            "xs[1..100000] in 0..9; k in 1..len(xs)",
        ),
        (
            [
                "xs는 길이 1 이상 20 이하인 배열입니다.",
                "xs의 각 원소는 1,000 이하의 자연수입니다.",
                "xs는 중복된 원소를 갖지 않습니다.",
                "고르는 개수 k는 1 이상 5 미만인 정수입니다.",
                "k는 고르는 개수를 의미합니다.",
            ],
            "xs[1..20] in 1..1000 distinct; k in 1..4",
        ),
        (
            [
                "xs의 길이는 2입니다.",
                "xs의 원소는 0보다 크거나 같고 9보다 작거나 같은 정수입니다.",
                "xs에 중복된 숫자는 없습니다.",
                "1 ≤ k ≤ 5",
            ],
            "xs[2] in 0..9 distinct; k in 1..5",
        ),
        (
            [
                "1 ≤ \bxs의 길이 ≤ 9",
                "xs의 원소는 60,000이하의 자연수 입니다.",
                "xs는 비내림차순으로 정렬되어 있습니다.",
                "1 ≤ k ≤ 5",
                "k 이상인 원소가 없는 경우에는 -1을 return 합니다.",
            ],
            "xs[1..9] in 1..60000 sorted; k in 1..5",
        ),
    ],
)
def test_korean_bounds(read, bounds, constraints):
    statement = read(programmers(bounds, [("xs", "k", "result"), ("[1, 2]", 1, "1,000")]))
    assert statement.bounds == (constraints.split("; "), [])
    assert (statement.title, statement.examples) == ("더하기", [(b"[1,2]\n1\n", b"1000\n")])


def test_a_tree_that_only_the_description_promises(read):
    bounds = ["2 <= n <= 9", "edges.length == n - 1", "edges[i] == [u, v]", "0 <= u, v < n"]
    statement = read(leetcode(bounds, "n = 2, edges = [[0,1]]", prose="Walk this tree."))
    assert statement.bounds.constraints[1].endswith(" tree")


WHOLE = ["1 <= nums.length <= 9", "1 <= nums[i] <= 9", "1 <= k <= 9"]


@pytest.mark.parametrize(
    ("bounds", "prose", "left_out"),
    [
        ([*WHOLE, "Only one pair fits."], "Add them.", "Only one pair fits."),
        ([*WHOLE, "k <= __import__('os').getpid()"], "Add them.", "__import__"),
        (WHOLE, "You may assume that a pair exists.", "a pair exists"),
        (WHOLE[:2], "Add them.", "no bounds were read for k"),
        ([*WHOLE, "2 <= k"], "Add them.", "an example breaks these constraints"),
        ([*WHOLE[:2], "1 <= k <= 105"], "Add them.", "1 <= k <= 105"),  # perhaps 10^5
    ],
)
def test_what_is_not_understood_is_named(read, bounds, prose, left_out):
    assert left_out in read(leetcode(bounds, prose=prose)).bounds.left_out[0]


@pytest.mark.parametrize(
    "text",
    [
        leetcode([], "nums = [1,\n2], k = 1", "3\n<b>Explanation:</b> 1 + 2"),
        "<div><p><b>Input:</b> <span>nums = [1,2], k = 1</span></p>\n<p><b>Output:</b> 3</p></div>",
        "**Example 1:**\n\n```\nInput: nums = [1,2], k = 1\nOutput: 3\n```\n",
        "\ufeff입출력 예\r\nnums\tk\tresult\r\n[1, 2]\t1\t3\r\n입출력 예 설명\r\n",
        "##### 입출력 예\n\n| nums | k | return |\n|---|---|---|\n| `[1, 2]` | 1 | 3 |\n",
        "Example 1:\rInput: nums = [1,2], k = 1\rOutput: 3\r",
    ],
    ids=["pre", "block", "leetgo", "pasted", "markdown", "cr"],
)
def test_each_form_gives_the_same_example(read, text):
    statement = read(text)
    assert (statement.parameters, statement.examples) == (("nums", "k"), [(b"[1,2]\n1\n", b"3\n")])


def test_the_examples_of_a_program(read):
    page = "<h2>예제 {} 1 <button>복사</button></h2><pre>{}</pre>"
    statement = read(page.format("입력", "2\n\n1 2\n") + page.format("출력", " *\n"))
    assert (statement.parameters, statement.examples) == (None, [(b"2\n\n1 2\n", b" *\n")])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no example"),
        (leetcode([], output="2, nums = [1,2,_]"), "no example"),
        (leetcode([], "nums = " + "[" * 100_000), "no example"),
        (programmers([], [("s", "result"), ("a1", 0), ("12", 1)]), "no example"),
        (leetcode([]) + " " * 2**20, "too large"),
    ],
    ids=["empty", "no value", "deep", "unquoted", "huge"],
)
def test_what_cannot_be_read_is_refused(read, text, cause):
    with pytest.raises(UsageError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("output", "layout"), [("[[1,2],[2,1]]", "any-order"), ("[[1,2],[3]]", "any-order-nested")]
)
def test_any_order(read, output, layout):
    statement = read(leetcode([], output=output, prose="Return them in any order."))
    assert statement.comparison.layout.value == layout


@pytest.mark.parametrize(
    ("prose", "output", "several"),
    [
        ("Return the index of any of the tallest.", "3", True),
        ("Return the least cost of any valid split. Another split is also correct.", "3", False),
        ("Split it. Another split is also correct.", "[1,2]", True),
        ("Give a peak. [1,2] and [2,1] are both acceptable.", "[1,2]", True),
    ],
)
def test_several_answers(read, prose, output, several):
    assert read(leetcode([], output=output, prose=prose)).takes_several_answers is several
