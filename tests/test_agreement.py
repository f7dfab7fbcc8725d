"""A group's solutions as the oracle, for a problem of which only a sample is known."""

from pathlib import Path
from random import Random

import pytest
from support import cli

import gridjudge
from gridjudge.repository import groups, names
from gridjudge.repository.comments import remarks_in
from gridjudge.repository.copies import fingerprint

pytestmark = pytest.mark.slow
PROGRAM = """
for case in range(1, {count} + 1):
    {number}
    n = int(input())
    a = list(map(int, input().split()))
    print(f"#{{case}}", {answer})
"""
RIGHT = ["max(a)", "sorted(a)[-1]", "-min(-x for x in a)"]
MISSES_THE_FIRST = "max(a[1:])"


def program(answer, is_counted=True):
    count, number = ("int(input())", "pass") if is_counted else (10, "case = int(input())")
    return PROGRAM.format(count=count, number=number, answer=answer)


def sample(is_counted=True):
    """Its greatest values never come first."""
    rng, lines = Random(1), ["10"] if is_counted else []
    for case in range(1, 11):
        values = [rng.randint(1, 40) for _ in range(2 + case % 4)]
        values[-1] = max(values) + 1 if values[0] == max(values) else values[-1]
        lines += [] if is_counted else [str(case)]
        lines += [str(len(values)), " ".join(map(str, values))]
    return "\n".join(lines) + "\n"


@pytest.fixture
def checked(problem):
    def check(answers, is_counted=True, **more):
        files = {f"m{n}.py": program(each, is_counted) for n, each in enumerate(answers)}
        files |= {"input.txt": sample(is_counted)} | {f"{k}.txt": v for k, v in more.items()}
        named = {f"[SWEA] 가장 큰 수/{name}": text for name, text in files.items()}
        return gridjudge.check(problem(named, "group"))

    return check


def test_all_agree_and_it_says_on_how_many_inputs(checked, tmp_path):
    check = checked(RIGHT)
    first = check.solutions[0]
    assert (first.problem, first.verdict, first.rests_on) == ("swea/가장큰수", None, "agreement")
    assert (first.agreement.programs, first.agreement.inputs > 50) == (3, True)
    done = cli("check", tmp_path / "group")
    assert done.returncode == 0
    assert f"3 different programs agreed on {first.agreement.inputs} inputs" in done.stdout


def test_the_one_that_stands_apart_gets_a_shrunk_input(checked):
    check = checked([*RIGHT, MISSES_THE_FIRST])
    (found,) = check.findings
    assert (Path(found.path).name, found.agreeing, check.accepted) == ("m3.py", 3, True)
    assert found.input.split("\n")[:2] == ["1", "2"]
    assert found.others == "#1 " + found.input.split()[2]


def test_ten_numbered_cases_stay_ten(checked):
    (found,) = checked([*RIGHT, MISSES_THE_FIRST], is_counted=False).findings
    lines = found.input.splitlines()
    assert (lines[::3], set(lines[1::3])) == ([str(n) for n in range(1, 11)], {"2"})


def test_copies_count_as_one(checked):
    check = checked(["min(a)", "min( a )", "min(a)  ", *RIGHT[:2]])
    assert sorted(Path(found.path).name for found in check.findings) == ["m0.py", "m1.py", "m2.py"]


def test_two_that_differ_decide_nothing_without_a_saved_output(checked):
    check = checked(["max(a)", "min(a)"])
    assert not check.findings
    assert "no majority" in check.solutions[0].message
    rows = [map(int, line.split()) for line in sample().splitlines()[2::2]]
    output = "".join(f"#{case} {max(row)}\n" for case, row in enumerate(rows, 1))
    (found,) = checked(["max(a)", "min(a)"], output=output).findings
    assert Path(found.path).name == "m1.py"


def test_programs_that_all_crash_do_not_agree(checked):
    assert not any(each.agreement for each in checked(["1 / 0", "2 / 0", "3 / 0"]).solutions)


def test_with_no_sample_it_says_what_to_save(write):
    done = cli("check", write("swea/swea_1954.py", program("0")).parent)
    assert "swea/1954, and no sample input" in done.stdout
    assert "input.txt" in done.stdout


@pytest.mark.parametrize(
    "expected",
    [
        {"swea/1954": ["김하나/SWEA_1954_달팽이", "이두리/swea1954", "박세나/swea/달팽이"]},
        {
            "codetree/전투로봇": ["CodeTree/2017-2018년/DH_전투로봇", "CodeTree/HW_전투_로봇"],
            "codetree/청소로봇": ["CodeTree/DH_청소_로봇", "CodeTree/HW_청소로봇_2"],
        },
        {
            "swea/보급로": ["[Hard] [SWEA] 보급로/김하나", "[Hard] [SWEA] 보급로/이두리"],
            "swea/힙정렬": ["[SWEA] 힙 정렬/김하나", "[SWEA] 힙 정렬/이두리"],
        },
        {
            "swea/보급로": ["[SWEA] 보급로/cloud1234", "[SWEA] 보급로/river"],
            "swea/힙정렬": ["[SWEA] 힙 정렬/cloud1234", "[SWEA] 힙 정렬/river"],
            "swea/1954": ["swea/Solution1954"],
        },
    ],
)
def test_files_go_together_by_site_and_number_or_title(tmp_path, expected):
    def clues(name):
        parts = [names.read(part) for part in reversed(name.split("/"))]
        return groups.clues_to(parts, remarks_in("input()"))

    files = {tmp_path / name: clues(name) for same in expected.values() for name in same}
    found = {each.problem: each.files for each in groups.groups_of(files, tmp_path)}
    assert found == {key: [tmp_path / name for name in same] for key, same in expected.items()}


def test_a_copy_may_differ_in_comments_and_names_but_not_in_meaning(write):
    def of(name, code):
        return fingerprint(write(name, code))

    assert of("A.java", "package a; class A { /* x */ }") == of("B.java", "class B {\n}")
    assert of("a.py", "if a:\n b\n c\n") != of("b.py", "if a:\n b\nc\n")
    assert of("a.py", "print('# 1')") != of("b.py", "print('#1')")
