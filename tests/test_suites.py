"""The built-in suites against a cross-section of the wrong variants that `make bench` runs."""

import importlib
from random import Random

import pytest
from learners.slips import SLIPS
from support import ROOT

from gridjudge import hunt, puzzles, solve
from gridjudge.puzzles.shark import text
from gridjudge.puzzles.shark.generate import filled
from gridjudge.puzzles.shark.rules import SHARK, WATER

pytestmark = pytest.mark.slow

ORDER = "(d, r, c) < (bd, br, bc)"
TIMES_TEN = (ORDER, "(d, r * 10 + c) < (bd, br * 10 + bc)")
THREE_CANDIDATES = ("fish[1:]", "fish[1:3]")
CROW = "abs({r} - sr) + abs({c} - sc)"
AS_THE_CROW_FLIES = (
    ORDER,
    f"(d, {CROW.format(r='r', c='c')}, r, c) < (bd, {CROW.format(r='br', c='bc')}, br, bc)",
)


@pytest.fixture
def tool(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    return importlib.import_module("bench.variants")


def shark_with(tool, *edits):
    code = tool.source("shark_queue")
    for old, new in edits:
        assert code.count(old) == 1
        code = code.replace(old, new)
    return code


def survivors(tool, base, programs, texts):
    cases = tool.checks(base.split("_")[0], tool.right(base), texts)
    return [
        edit
        for edit, code in programs
        if not tool.first_failure(compile(code, base, "exec"), cases)
    ]


@pytest.mark.parametrize("puzzle", puzzles.NAMES)
def test_the_programs_are_right_and_their_slips_apply(tool, puzzle):
    for base in SLIPS[puzzle]:
        tool.checks(puzzle, tool.right(base), tool.suite(puzzle))
        assert list(tool.slipped(puzzle, base))


def test_a_tie_between_far_columns(tool):
    board = text.dump(filled(12, WATER, [((1, 6), SHARK), ((0, 11), 1), ((1, 0), 1), ((11, 0), 1)]))
    assert solve("shark", board) == 28
    assert board in tool.suite("shark")
    assert not survivors(tool, "shark_queue", [("row * 10", shark_with(tool, TIMES_TEN))], [board])


def test_every_multiplier_that_is_too_small_is_rejected(tool):
    programs = []
    for factor in range(20):
        for sign in "<", "<=":
            test = f"(d, r * {factor} + c) {sign} (bd, br * {factor} + bc)"
            programs.append((test, shark_with(tool, (ORDER, test))))
    assert survivors(tool, "shark_queue", programs, tool.suite("shark")) == []


def test_slips_on_rare_ties_are_rejected(tool):
    """Among them: a few candidates only, in each order of directions, and Manhattan distance."""
    kinds = ("fish[", "len(fish)", "abs(")
    slips = tool.slipped("shark", "shark_queue")
    programs = [(edit, code) for edit, code in slips if any(kind in edit for kind in kinds)]
    assert len(programs) > 100
    assert survivors(tool, "shark_queue", programs, tool.suite("shark")) == []


@pytest.mark.parametrize("base", ["lines", "lines_flat"])
def test_slips_in_lines_are_rejected(tool, base):
    assert survivors(tool, base, tool.slipped("lines", base), tool.suite("lines")) == []


def test_small_edits_are_made_and_a_harmless_one_survives(tool):
    edits = dict(tool.edited(tool.source("shark_queue")))
    harmless = "line 52: ate == size -> ate >= size"
    harmful = ["line 52: ate == size -> ate <= size", "line 48: sea[sr][sc] = 0 -> pass"]
    programs = [(edit, edits[edit]) for edit in [harmless, *harmful]]
    assert survivors(tool, "shark_queue", programs, tool.suite("shark")) == [harmless]


def test_drawn_boards_expose_rare_ties_without_the_suite(tool):
    kit = puzzles.hunt_kit("shark")
    rng = Random(0)
    drawn = [text.dump(kit.draw(rng, None)) for _ in range(500)]
    edits = TIMES_TEN, THREE_CANDIDATES, AS_THE_CROW_FLIES
    programs = [(edit, shark_with(tool, edit)) for edit in edits]
    assert survivors(tool, "shark_queue", programs, drawn) == []


def test_a_hunt_finds_the_key_that_is_too_narrow(tool, write):
    [found] = hunt("shark", write("s.py", shark_with(tool, TIMES_TEN))).counterexamples
    assert (found.verdict, found.mistakes) == ("WA", ())
    assert int(found.input.split()[0]) == 12
