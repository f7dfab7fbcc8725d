"""Finding, shrinking and naming. `make bench` runs every learner; these are a cross-section."""

import json
import os
import signal
from itertools import count
from unittest.mock import patch

import learners
import pytest
from support import ROOT, cli

from gridjudge import UsageError, hunt, puzzles, solve
from gridjudge.debug.runs import RunLog

FIRST_FOUND = ROOT / "examples/solutions/first_found.py"


def size(puzzle, found):
    return int(found.input.split()[0]) if puzzle == "shark" else found.input.count("\n")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("puzzle", "mistake", "smallest"),
    [
        ("shark", "first-found", 3),
        ("shark", "distance-cap", 3),
        ("shark", "start-not-cleared", 2),
        ("shark", "waits-for-unreachable", 2),
        ("shark", "too-slow", 20),
        ("lines", "one-per-row", 13),
        ("lines", "wraps-around", 7),
        ("lines", "moves-onto-ball", 8),
    ],
)
def test_a_mistake_is_named_on_a_fair_and_tiny_input(tmp_path, puzzle, mistake, smallest):
    limit = 0.6 if mistake == "too-slow" else 0.3
    [found] = hunt(
        puzzle, learners.write(tmp_path, puzzle, [mistake]), time_limit=limit
    ).counterexamples
    study = puzzles.hunt_kit(puzzle)
    assert (found.mistakes, size(puzzle, found)) == ((mistake,), smallest)
    assert study.is_fair(study.editor.parse(found.input.encode()))
    assert int(found.expected) == solve(puzzle, found.input)
    assert found.actual != found.expected


@pytest.mark.slow
def test_any_number_of_jobs_takes_the_same_course(tmp_path, monkeypatch):
    monkeypatch.setattr("gridjudge.debug.runs.SECONDS_BEFORE_RUNNING_AHEAD", 0)

    def hunted(jobs):
        folder = tmp_path / str(jobs)  # or the second would start from the first's counterexample
        folder.mkdir()
        return hunt("lines", learners.write(folder, "lines", ["array-of-20"]), jobs=jobs, seed=3)

    alone, together = hunted(1), hunted(4)
    assert (together.counterexamples, together.runs) == (alone.counterexamples, alone.runs)


@pytest.mark.parametrize("puzzle", puzzles.NAMES)
@pytest.mark.slow
def test_three_mistakes_at_once(tmp_path, puzzle):
    mistakes = learners.COMBINED[puzzle][-1]
    result = hunt(puzzle, learners.write(tmp_path, puzzle, mistakes), all=True, time=0.5)
    assert sorted(found.mistakes for found in result.counterexamples) == [
        (m,) for m in sorted(mistakes)
    ]


@pytest.mark.slow
def test_a_mistake_is_named_beside_an_unknown_fault(tmp_path):
    solution = learners.write(tmp_path, "lines", ["first-ball-wins", "array-of-20"])
    named, unknown = hunt("lines", solution, all=True, time=2).counterexamples
    assert named.mistakes == ("first-ball-wins",)
    assert (unknown.mistakes, unknown.verdict) == ((), "RE")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("puzzle", "bug", "need"),
    [
        ("shark", "sentinel-99", "a distance of exactly 99"),
        ("shark", "tie-rightmost", "a tie within one row"),
        ("shark", "array-of-19", "N = 20"),
        ("lines", "green-is-blue", "more than one colour"),
    ],
)
def test_an_unknown_bug_gets_its_needs_and_no_name(tmp_path, puzzle, bug, need):
    [found] = hunt(puzzle, learners.write(tmp_path, puzzle, [bug])).counterexamples
    assert found.mistakes == ()
    assert need in found.needs
    assert found.verdict == "WA" or "IndexError: list" in found.message


@pytest.mark.slow
def test_a_hang_is_not_called_slow():
    def stuck(text):
        while text.startswith("9\n"):
            pass
        return solve("shark", text)

    [found] = hunt("shark", stuck, time_limit=0.1).counterexamples
    assert (found.verdict, found.mistakes, size("shark", found)) == ("TLE", (), 9)


def test_a_right_solution_is_not_accused(tmp_path):
    done = cli(
        "hunt", "lines", learners.write(tmp_path, "lines", base="lines_by_move"), "--time", 2
    )
    assert done.returncode == 0
    assert "suite cases" in done.stdout
    assert "no proof" in " ".join(done.stdout.split())


@pytest.mark.slow
def test_a_function_and_the_same_seed():
    def off_by_one(text):
        return min(solve("shark", text), 12)

    first, again = (hunt("shark", off_by_one, seed=5) for _ in range(2))
    assert first.counterexamples == again.counterexamples
    assert (first.counterexamples[0].expected, first.counterexamples[0].actual) == ("13", "12")


def test_a_flaky_solution_is_called_so():
    [found] = hunt("lines", lambda text: os.getpid()).counterexamples
    assert (found.flaky, found.mistakes) == (True, ())


@pytest.mark.parametrize("runs", [1, 25, 60])
def test_ctrl_c_reports_the_best_so_far(runs):
    run, calls = RunLog.run, count(1)

    def interrupted(*arguments, **options):
        if next(calls) == runs:
            signal.raise_signal(signal.SIGINT)
        return run(*arguments, **options)

    with patch.object(RunLog, "run", interrupted):
        result = hunt("shark", FIRST_FOUND)
    assert result.interrupted
    assert [found.verdict for found in result.counterexamples] == ["WA"] * (runs > 1)
    assert not any(found.mistakes for found in result.counterexamples)


def test_the_command(tmp_path, write):
    kept = write("saved/first-found-1.in", "mine")
    done = cli("hunt", "shark", FIRST_FOUND, "--json", "--save", kept.parent, "--seed", 3)
    result = json.loads(done.stdout)
    [found] = result["counterexamples"]
    assert (done.returncode, result["seed"], found["mistakes"]) == (1, 3, ["first-found"])
    assert result["runs"] > 100
    assert found["parting"]["right"] != found["parting"]["mistaken"]
    assert kept.read_text() == "mine"
    assert (kept.parent / "first-found-2.in").read_text() == found["input"]


def test_the_readme_shows_a_real_hunt():
    shown = (ROOT / "README.md").read_text().split("first_found.py\n")[1].split("```")[0]
    printed = cli("hunt", "shark", FIRST_FOUND).stdout
    assert [part for part in shown.split("...\n") if part.strip() not in printed] == []


def test_bad_usage(write):
    for solution, options, cause in [
        (write("s.py", "print("), {}, "does not build"),
        (None, {}, "name one solution"),
        (FIRST_FOUND, {"time": 0}, "above 0"),
        (FIRST_FOUND, {"reference": FIRST_FOUND}, "has its own"),
    ]:
        with pytest.raises(UsageError, match=cause):
            hunt("shark", solution, **options)


def test_a_solution_that_never_answers_is_given_no_name(write):
    code = "def f(): f()\nif '1' in open(0).read()[2:]: f()\nprint(0)"
    result = hunt("shark", write("s.py", code), all=True, time=0.3)
    assert [found.mistakes for found in result.counterexamples] == [()]


@pytest.mark.slow
def test_needing_memory_is_not_being_slow(tmp_path):
    solution = learners.write(tmp_path, "shark")
    solution.write_text(solution.read_text() + "ballast = b'x' * (n > 9) * 70_000_000")
    [found] = hunt("shark", solution, memory_limit=64, time_limit=0.5).counterexamples
    assert (found.verdict, found.mistakes) == ("MLE", ())
