"""Traces, held against what the programs print of themselves, and their player in a browser."""

import pytest
from browsers import Chromium, Firefox
from support import cli, require

import gridjudge
from gridjudge.languages import language_of
from gridjudge.report import pages, steps
from gridjudge.report.translation import Translator

pytestmark = pytest.mark.slow
# Each prints, at the line with "seen", the values that the trace must have there.
PROGRAMS = {
    "a.py": """
        from collections import deque
        def fill(board, k):
            board[k][1] = 7 * k + 1
            print(k, board[k][1], len(waiting), waiting[0])  # seen
            if k: fill(board, k - 1)
        n = int(input())
        waiting = deque([n, 4])
        fill([[0] * 2 for _ in range(n)], n - 1)
        """,
    "Main.java": """
        import java.util.*;
        public class Main {
            static Queue<Integer> waiting = new ArrayDeque<>();
            static void fill(int[][] board, int k) {
                int later;
                board[k][1] = 7 * k + 1;
                String rest = " " + waiting.size() + " " + waiting.peek();
                System.out.println(k + " " + board[k][1] + rest); // seen
                if (k > 0) fill(board, k - 1);
                later = 1;
            }
            public static void main(String[] args) {
                int n = new Scanner(System.in).nextInt();
                Arrays.asList(n, 4).forEach(each -> { waiting.add(each); });
                fill(new int[n][2], n - 1);
            }
        }
        """,
    "a.cpp": """
        #include <iostream>
        #include <map>
        #include <queue>
        #include <vector>
        using namespace std;
        #define int long long
        struct Point { int x, y; };
        queue<int> waiting;
        priority_queue<pair<int, int>> heap;
        map<string, vector<Point>> places = {{"a", {{1, 2}}}};
        void fill(vector<vector<int>> &board, int k) {
            board[k][1] = 7 * k + 1;
            cout << k << ' ' << board[k][1] << ' '; // seen
            cout << waiting.size() << ' ' << waiting.front() << endl;
            if (k) fill(board, k - 1);
        }
        signed main() {
            int n; cin >> n;
            int spare[n];
            waiting.push(n); waiting.push(4);
            vector<vector<int>> board(n, vector<int>(2));
            fill(board, n - 1);
        }
        """,
    "a.c": """
        #include <stdio.h>
        int board[1000][1000], waiting[2];
        struct point { int x; } unknown;
        void fill(int k, int *unused) {
            board[k][1] = 7 * k + 1;
            printf("%d %d 2 %d\\n", k, board[k][1], waiting[0]); // seen
            if (k) fill(k - 1, unused);
        }
        int main(void) {
            int n; scanf("%d", &n);
            waiting[0] = n;
            fill(n - 1, &n);
        }
        """,
}


@pytest.fixture
def traced(write, double):
    def run(name, code, given="3\n"):
        path = write(name, code)
        require(language_of(path).is_installed(), path.suffix)
        return gridjudge.run(double, path, input=given, trace=True)

    return run


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_trace_has_the_values_that_the_program_holds(traced, name):
    run = traced(name, PROGRAMS[name])
    seen = [step for step in run.trace.steps if "seen" in run.trace.source[step.line - 1]]
    held = []
    for step in seen:
        k, board, waiting = (step.variables[each] for each in ("k", "board", "waiting"))
        held.append(f"{k} {board.items[int(k)].items[1]} {waiting.length} {waiting.items[0]}")
    assert held == run.actual.splitlines() == ["2 15 2 3", "1 8 2 3", "0 1 2 3"]
    assert [frame.function for frame in seen[-1].stack[1:]] == ["fill"] * 3
    assert (len(board.items), "later" in step.variables) == (3, False)
    assert waiting.kind == ("list" if name == "a.c" else "queue")
    if name == "a.cpp":
        assert steps.in_words(step.variables["places"]) == '{"a": [(x: 1, y: 2)]}'


def test_a_long_run_is_cut_and_says_so(write, double):
    endless = write("a.py", "n = int(input())\nwhile True:\n    n += 1")
    words = ["--input", write("in.txt", "5"), "--trace", "--time-limit", "0.2"]
    said = cli("run", double, endless, *words).stdout
    assert "   3  n += 1" in said
    assert "n = 6" in said
    assert "these are its first 100 steps" in said


def test_a_copy_that_behaves_otherwise_gives_no_trace(traced):
    run = traced("a.py", "import sys\nprint(sys._getframe().f_lineno)")
    assert run.trace is None
    assert "could not be traced" in run.warnings[-1]


WRONG = """
def solution(n):
    board = [[0] * 3 for _ in range(2)]
    label = "<b>'</script>"
    for i in range(n):
        board[i % 2][2] += i - 1
    return board[0][2] + board[1][2]
"""


@pytest.fixture(scope="module")
def hunt(tmp_path_factory):
    folder = tmp_path_factory.mktemp("traced")
    (folder / "right.py").write_text("def solution(n): return sum(range(n)) + n")
    (folder / "mine.py").write_text(WRONG)
    options = {"reference": folder / "right.py", "constraints": "n in 2..40"}
    return gridjudge.hunt(None, folder / "mine.py", fix=True, trace=True, **options)


@pytest.mark.xdist_group("traces")
@pytest.mark.parametrize("kind", [Chromium, Firefox])
def test_the_player_opens_where_the_runs_part(hunt, tmp_path, kind):
    def text(selector):
        return browser.js(f"document.querySelector('.stepper {selector}').textContent")

    with kind.launch() as browser:
        for language, width, words in ("en", 1280, "with the fix"), ("ko", 375, "수정하면"):
            page = tmp_path / f"{language}.html"
            page.write_text(pages.hunt_page(hunt, Translator(language)), encoding="utf-8")
            browser.open(page, width, 800)
            assert (text("output"), text(".board .changed")) == ("5 / 6", "-1")
            assert (text(".mended small"), text(".mended .changed")) == (words, "1")
            assert "<b>" in text(".step-variables")
            assert browser.js("document.documentElement.scrollWidth") <= width
            browser.click("[data-go=back]")
            assert (text("output"), text(".located .line-number")) == ("4 / 6", "6")
            browser.press("End")
            assert (text("output"), text(".step-calls")) == ("6 / 6", "solution:7")
