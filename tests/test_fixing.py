"""`hunt --fix`: the edits, the checks and the patch."""

import itertools
import json
import re
import subprocess

import pytest
from support import cli, require, tool

from gridjudge import hunt, judge
from gridjudge.debug.repair import budget, mutants, ranking, schema, verify
from gridjudge.debug.repair.edits import propose
from gridjudge.languages import BY_MODULE, language_of
from gridjudge.languages.syntax import dialect_of
from gridjudge.languages.syntax.analysis import Analysis
from gridjudge.languages.syntax.code import Code

# Of up to six numbers: how many are at least 5, and their sum.
PROBLEM = {
    "correct.py": "a = list(map(int, input().split()))[1:]\nprint(sum(x >= 5 for x in a), sum(a))",
    "generator.py": """
        import sys
        state = int(sys.argv[1]) * 2654435761 % 2**32
        n = 1 + state % 6
        print(n, *(state // 7 // 11**place % 11 for place in range(n)))""",
    "sample_1.in": "2 1 9\n",
    "sample_1.out": "1 10\n",
}
PYTHON = """\
n, *a = map(int, input().split())
count = total = 0
for x in a:
    if x >= 5:
        count += 1
    total += x
print(count, total)
"""
C = """\
#include <stdio.h>
#define LEAST 5
int max(int a, int b) { return a > b ? a : b; } /* and no min, which edits will try */
int main() {
    int n, x, count = 0, total = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &x);
        if (x >= LEAST) count++;
        total += x;
    }
    total = max(total, 0);
    printf("%d %d\\n", count, total);
}
"""
JAVA = """\
public class Main {
    public static void main(String[] args) throws Exception {
        String[] words = new String(System.in.readAllBytes()).trim().split(" ");
        int count = 0, total = 0, i = 1;
        while (i < words.length) {
            int x = Integer.parseInt(words[i]);
            if (x >= 5) count++;
            total += x;
            i++;
        }
        System.out.println(count + " " + total);
    }
}
"""

JAVASCRIPT = """\
const [n, ...a] = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);
let count = 0, total = 0;
a.forEach((x) => {
  if (x >= 5) count++;
  total += x;
});
console.log(count + " " + total);
"""


@pytest.fixture
def folder(problem, monkeypatch):
    monkeypatch.setattr(verify, "SECONDS_FOR_MORE_INPUTS", 0)
    return problem(PROBLEM)


def patched(path, diff, encoding="utf-8"):
    copy = path.with_name(f"patched{path.suffix}")
    subprocess.run([tool("patch"), "-s", "-o", copy, path], input=diff.encode(encoding), check=True)
    return copy.read_bytes()


@pytest.mark.parametrize(
    ("name", "right", "old", "new", "line"),
    [
        ("s.py", PYTHON, "x >= 5", "x > 5", 4),
        pytest.param("s.c", C, "total = 0", "total = 1", 5, marks=pytest.mark.slow),
        pytest.param("s.cpp", C, "total += x", "total += i", 10, marks=pytest.mark.slow),
        pytest.param("s.java", JAVA, "total += x", "total = x", 8, marks=pytest.mark.slow),
        pytest.param("s.js", JAVASCRIPT, "x >= 5", "x > 5", 4, marks=pytest.mark.slow),
    ],
    ids=["Python", "C", "C++", "Java", "JavaScript"],
)
def test_a_slip_is_fixed_and_the_file_is_left_alone(folder, write, name, right, old, new, line):
    path = write(name, right.replace(old, new))
    require(language_of(path).is_installed(), path.suffix)
    result = hunt(folder, path, fix=True, fix_time=200)
    assert (result.fix.lines, result.counterexamples[0].locations[0].line) == ((line,), line)
    assert patched(path, result.fix.diff).decode() == right
    assert result.fix.checked.new_inputs >= 500
    assert path.read_text() == right.replace(old, new)


@pytest.mark.slow
def test_two_slips_get_two_edits(folder, write):
    path = write("s.py", PYTHON.replace("x >= 5", "x > 5").replace("+= x", "+= min(x, 9)"))
    fix = hunt(folder, path, fix=True, fix_time=200).fix
    assert fix.lines == (4, 6)
    assert judge(folder, write("fixed.py", patched(path, fix.diff)), rank="none").accepted


@pytest.mark.slow
def test_the_patch_and_the_copy_keep_the_encoding_and_the_line_ends(folder, write, tmp_path):
    def saved(text):
        return f"# 합계\n{text}# 끝".replace("\n", "\r\n").encode("cp949")

    path = write("내 풀이.py", saved(PYTHON.replace("count, total)", "total, count)")))
    page = tmp_path / "page.html"
    done = cli("hunt", folder, path, "--fix", "--json", "--save", tmp_path / "out", "--html", page)
    fix = json.loads(done.stdout)["fix"]
    assert (done.returncode, fix["lines"]) == (1, [8])
    assert patched(path, fix["diff"]) == saved(PYTHON)
    assert (tmp_path / "out/내 풀이-fixed-1.py").read_bytes() == saved(PYTHON)
    assert "print(count, total)" in re.sub("<[^>]*>", "", page.read_text())


def long_program(lines):
    """It has a variable for each line, and then the slip."""
    padding = "".join(f"v{line + 1} = v{line} + 1\n" for line in range(lines))
    return f"v0 = 0\n{padding}{PYTHON.replace('>= 5', '> 5')}"


@pytest.mark.slow
def test_a_slip_is_fixed_among_five_thousand_lines(folder, write):
    result = hunt(folder, write("s.py", long_program(5000)), fix=True, fix_time=400)
    assert result.fix.lines == (5005,)


@pytest.mark.slow
def test_an_edit_that_has_failed_nothing_is_checked_past_the_time(folder, write, monkeypatch):
    """The time runs out as soon as an edit has passed its first input."""
    passes = mutants.Mutant.passes

    def passes_and_uses_up_the_time(mutant, timed):
        if has_passed := passes(mutant, timed):
            monkeypatch.setattr(budget.Budget, "has_time", lambda _: False)
        return has_passed

    monkeypatch.setattr(mutants.Mutant, "passes", passes_and_uses_up_the_time)
    path = write("s.py", PYTHON.replace("+= x", "+= xx"))
    assert hunt(folder, path, fix=True, fix_time=200, jobs=1).fix.lines == (6,)


def test_proposing_stops_when_the_time_is_up():
    code = Code(long_program(50).encode(), dialect_of(BY_MODULE["python"]))
    asked = itertools.count()
    assert propose(Analysis(code, code.nodes), has_time=lambda: next(asked) < 10) == []
    assert next(asked) < 20


def test_a_fix_may_do_far_more_work_than_the_original(problem, write, monkeypatch):
    """The slip skips the work, so the original's own time says nothing of a right run's."""
    monkeypatch.setattr(verify, "SECONDS_FOR_MORE_INPUTS", 0)
    right = """\
import time
n = int(input())
if n > 0:
    while n == 40 and time.process_time() < 0.3:
        pass
    print(n * n)
"""
    generator = "import sys; print(1 + int(sys.argv[1]) % 40)"
    folder = problem({"correct.py": "print(int(input()) ** 2)", "generator.py": generator})
    result = hunt(folder, write("s.py", right.replace("n > 0", "n < 0")), fix=True)
    assert result.fix.lines == (3,)


def test_an_edit_that_fits_the_samples_is_not_offered(problem, write):
    folder = problem({name: PROBLEM[name] for name in PROBLEM if name != "generator.py"})
    result = hunt(folder, write("s.py", PYTHON.replace(">= 5", ">= 10")), fix=True)
    [found] = result.counterexamples
    assert (result.fix, found.locations[0].kind) == (None, "candidate")
    assert result.candidate.checked.new_inputs == 0


@pytest.mark.slow
def test_an_edit_that_leaves_a_rare_fault_is_not_offered(folder, write):
    """The reference has a rule for one input in some hundreds, which no small edit can add."""
    rule = "\nif a[:2] == [3, 3] and len(a) > 3: print('rare')"
    write("problem/correct.py", PROBLEM["correct.py"] + rule)
    result = hunt(folder, write("s.py", PYTHON.replace(">= 5", "> 5")), fix=True, fix_time=6)
    assert (result.fix, result.counterexamples[0].locations[0].line) == (None, 4)


@pytest.mark.slow
def test_with_no_fix_and_no_suspect_it_says_so(folder, write):
    result = hunt(folder, write("s.py", "print()"), fix=True)
    [found] = result.counterexamples
    assert (result.fix, found.locations, found.notes[-1]) == (
        None,
        (),
        "No line is a suspect either.",
    )


def test_ctrl_c_keeps_the_counterexample(folder, write, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(ranking, "propose", interrupt)
    result = hunt(folder, write("s.py", "print()"), fix=True)
    assert (result.interrupted, result.fix, len(result.counterexamples)) == (True, None, 1)


@pytest.mark.slow
def test_another_language_is_told_that_no_fix_is_looked_for(folder, write):
    tool("ruby")
    [found] = hunt(folder, write("s.rb", "puts 0"), fix=True).counterexamples
    assert any(note.startswith("No fix was looked for") for note in found.notes)


def test_no_form_of_a_schema_begins_with_else():
    """The compiler would lose its place, and good edits further on would be blamed and lost."""
    chain = "int a = 1; if (a == 1) a++; if (a == 2) a++; if (a == 3) a++;"
    code = Code(in_main(chain).encode(), dialect_of(BY_MODULE["cpp"]))
    edits = propose(Analysis(code, code.nodes))
    assert any(edit.applied(code.data).count(b"else") == 2 for edit in edits)
    switched = [edit for edit in edits if schema.size_in_a_schema(code, edit)]
    assert b"{else" not in schema.Schema(code, switched).text()


def in_main(body):
    return f"int main() {{ {body} }}"


def in_class(body):
    return f"class A {{ void f() {{ {body} }} }}"


@pytest.mark.parametrize(
    ("language", "wrong", "right"),
    [
        ("python", "n = 3\nprint(range(n))", "n = 3\nprint(range(n + 1))"),
        ("python", "n = m = 3\nprint(n)", "n = m = 3\nprint(m)"),
        ("python", "f(a, b)", "f(b, a)"),
        ("python", "x = min(a, b)", "x = max(a, b)"),
        ("python", "best = 999", "best = 1000000000"),
        ("python", "x = 1\nprint(x)\nprint(2)\n", "x = 1\nprint(2)\n"),
        ("python", "MOD = x = 7\nx = x * 2", "MOD = x = 7\nx = (x * 2) % MOD"),
        ("python", "t = 0\nfor a in b:\n  t += a\n", "t = 0\nfor a in b:\n  t = 0\n  t += a\n"),
        ("python", "f()\n", "import sys\nsys.setrecursionlimit(10**6)\nf()\n"),
        ("python", "s = []\ns.append(1)\n1 in s", "s = set()\ns.add(1)\n1 in s"),
        ("python", "if a < 1: f()\nif b: g()", "if a < 1: f()\nif b and a >= 1: g()"),
        ("c", in_main("for (i = 1; i < n; i++);"), in_main("for (i = n - 1; i >= 1; i--);")),
        ("python", "u = v = 0\ng[u].append(v)", "u = v = 0\ng[u].append(v)\ng[v].append(u)"),
        ("python", "a = input()\nprint(a[0])", "a = input()\na.sort()\nprint(a[0])"),
        ("cpp", in_main("cout << 1;"), in_main("cout << 1 << '\\n';")),
        ("c", "int a[1001], b[1001];", "int a[10001], b[10001];"),
        ("c", "#define N 100\nint a[N];", "#define N 101\nint a[N];"),
        (
            "c",
            in_main('int n; int s = n + n; printf("%d %d", n, s);'),
            in_main('int n; long long s = n + n; printf("%d %lld", n, s);'),
        ),
        ("cpp", in_main("int a; f(a * a);"), in_main("int a; f((long long) a * a);")),
        ("cpp", in_main("int a, b; cin >> a >> b;"), in_main("int a, b; cin >> b >> a;")),
        (
            "java",
            in_class("int[] a = new int[3]; int s = a[0];"),
            in_class("long[] a = new long[3]; long s = a[0];"),
        ),
        ("python", "def f(a, i, j): return a[i] != a[j]", "def f(a, i, j): return i != j"),
        ("python", "i = j = 1\nif s[i] == t[j]: f()", "i = j = 1\nif s[i - 1] == t[j - 1]: f()"),
        (
            "python",
            "for i in range(n - 2):\n for j in range(m - 1): f(i, j)",
            "for i in range(n - 1):\n for j in range(m): f(i, j)",
        ),
        (
            "python",
            "a = b = 0\nfor i in x:\n for j in x: d[a][b] = d[a][0] + d[0][b]",
            "a = b = 0\nfor i in x:\n for j in x: d[i][j] = d[i][0] + d[0][j]",
        ),
        ("python", "a = max(a, b)\nb = min(a, b)", "a, b = max(a, b), min(a, b)"),
        (
            "java",
            in_class("String s, t; if (s != t) g();"),
            in_class("String s, t; if (!s.equals(t)) g();"),
        ),
        ("python", "a = f()\nb = g()\nb[0]\nlen(a)", "a = f()\nb = g()\nb[0]\nlen(b)"),
        (
            "python",
            "a, b = input()\nf(a, b)",
            "a, b = input()\nif a > b: a, b = b, a\nf(a, b)",
        ),
        ("java", in_class("map.put(k, map.get(k));"), in_class("map.put(k, map.get(k) + 1);")),
        ("java", in_class("a = new int[w][h];"), in_class("a = new int[h][w];")),
        ("python", "def f(a): a\ndef g(a): f(a)", "def f(a): a\ndef g(a): g(a)"),
        ("python", "print(1)\nprint(2)\nf()\n", "f()\n"),
        ("javascript", "for (const x in a) f(x)", "for (const x of a) f(x)"),
        ("java", in_class('if (s == "a") g();'), in_class('if (s.equals("a")) g();')),
    ],
)
def test_an_edit_is_among_those_proposed(language, wrong, right):
    code = Code(wrong.encode(), dialect_of(BY_MODULE[language]))
    edits = propose(Analysis(code, code.nodes))
    assert right in {edit.applied(code.data).decode() for edit in edits}
