"""Repositories of accepted solutions as a library. All of them are our own."""

import json
import unicodedata

import pytest
import study
from support import cli
from test_statement_use import BOUNDS, FUNCTION, IGNORES_K, RIGHT, WRONG
from test_statements import leetcode, programmers

import gridjudge
from gridjudge.sandbox import machine
from gridjudge.storage.git import git

pytestmark = pytest.mark.slow
DOOCS = "solution/0000-0099/0007.Add Them II"
ALSO_RIGHT = FUNCTION.format("k * sum(nums)")
PROGRAMMERS = programmers(["1 ≤ n ≤ 9"], [["n", "result"], [1, 2], [2, 4]])


@pytest.fixture
def add(problem):
    def add_repository(files, *flags, name="friend"):
        folder = problem(files, name)
        assert cli("library", "add", folder, *flags).returncode == 0
        return folder

    return add_repository


def doocs(*solutions):
    files = {f"{DOOCS}/Solution{number}.py": code for number, code in enumerate(solutions)}
    return {f"{DOOCS}/README_EN.md": leetcode(BOUNDS), **files}


def judged(problem, path, **options):
    return gridjudge.judge(problem, path, rank="none", **options).solutions[0]


@pytest.mark.parametrize(
    "name", ["leetcode/7", "LeetCode/add-them-ii", "https://leetcode.com/problems/add-them-ii/x"]
)
def test_a_problem_goes_by_its_number_its_slug_or_its_link(add, write, name):
    add(doocs(RIGHT))
    judgement = gridjudge.judge(name, write("mine.py", IGNORES_K), rank="none")
    assert (judgement.problem, judgement.accepted) == ("leetcode/add-them-ii", True)
    assert judgement.solutions[0].rests_on == "stated-bounds"
    assert (judgement.findings[0].actual, judgement.findings[0].others) == ("1", "2")


def test_the_number_of_doocs_wins_over_that_of_leethub(add, write):
    other = leetcode(BOUNDS, output="0")
    add({"0007-nothing/README.md": other, "0007-nothing/a.py": WRONG}, name="leethub")
    assert judged("leetcode/7", write("mine.py", RIGHT)).verdict == "WA"
    add(doocs(ALSO_RIGHT))
    assert judged("leetcode/7", write("mine.py", RIGHT)).verdict == "AC"


def test_a_reference_must_pass_the_examples(add, write):
    add(doocs(WRONG, RIGHT))
    judgement = gridjudge.judge("leetcode/7", write("mine.py", ALSO_RIGHT), rank="none")
    assert (judgement.accepted, judgement.findings) == (True, ())


def test_examples_that_no_accepted_solution_passes_judge_nobody(add, write):
    add(doocs(WRONG))
    with pytest.raises(gridjudge.ProblemError, match="no accepted solution passes"):
        judged("leetcode/7", write("mine.py", RIGHT))


def test_a_copy_of_the_file_under_test_is_no_reference(add, write):
    add(doocs(IGNORES_K))
    assert judged("leetcode/7", write("mine.py", IGNORES_K + "\n\n")).rests_on == "examples"


def test_an_input_on_which_accepted_solutions_differ_is_dropped(add, write):
    add(doocs(RIGHT, FUNCTION.format("sum(nums) + 0")))
    assert not gridjudge.judge("leetcode/7", write("mine.py", IGNORES_K), rank="none").findings


def test_baekjoonhub_gives_programmers_as_macos_writes_its_names(add, write):
    folder = unicodedata.normalize("NFD", "프로그래머스/1/999999.\u2005두\u2005배")
    add({f"{folder}/README.md": PROGRAMMERS, f"{folder}/a.py": "def solution(n): return 2 * n"})
    mine = write("group/kim/999999_두배.py", "def solution(n): return n + 1")
    (result,) = gridjudge.check(mine.parent).solutions
    assert (result.problem, result.verdict) == ("programmers/999999", "WA")


def test_it_gives_the_library_a_reference_and_second_opinions(add, write, library):
    mine = write("boj_2629.py", study.ADD_WRONG_WHEN_LARGE)
    assert gridjudge.check(mine).solutions[0].verdict == "AC"
    accepted = study.ADD_WRONG_WHEN_LARGE.replace("50", "49 + 1")
    add({"백준/Gold/2629. 저울/a.py": study.ADD, "백준/Gold/2003. 합/a.py": accepted})
    assert gridjudge.check(mine).solutions[0].verdict == "WA"
    assert "disagree" in judged("2003", mine).notes[0]


def test_check_knows_a_function_by_its_names(add, problem):
    add(doocs(RIGHT))
    names = ["1234-add-them-ii/1234-add-them-ii.py", "7_AddThemII.py", "AddThem.py"]
    group = problem(dict.fromkeys(names, ALSO_RIGHT) | {"Add_Them_II.py": WRONG}, "group")
    check = gridjudge.check(group)
    assert [each.verdict for each in check.solutions] == ["AC"] * 3
    assert "does not pass the samples" in check.skipped[0].why
    assert "AC (bounds assumed)" in cli("judge", "leetcode/7", group / names[1]).stdout


def test_without_it_a_leetcode_file_says_what_to_get(write):
    assert "library get leetcode" in gridjudge.check(write("two_sum.py", RIGHT)).skipped[0].why


@pytest.mark.parametrize(("flags", "basis"), [((), "examples"), (("--trust",), "stated-bounds")])
def test_with_no_sandbox_only_a_trusted_one_runs(add, write, monkeypatch, flags, basis):
    add(doocs(RIGHT), *flags)
    monkeypatch.setattr(machine.Machine, "_find_sandbox", lambda *_: None)
    assert judged("leetcode/7", write("mine.py", ALSO_RIGHT)).rests_on == basis


def test_a_link_is_no_solution(add, write):
    folder = add(doocs())
    (folder / DOOCS / "Solution.py").symlink_to(write("private.py", RIGHT))
    assert judged("leetcode/7", write("mine.py", ALSO_RIGHT)).rests_on == "examples"


def test_get_leetcode_takes_only_what_is_needed_and_shows_the_licence(problem, own_data):
    files = {f"{DOOCS}/{name}": RIGHT for name in ("Solution.py", "Solution.rs", "README.md")}
    source = study.commit(problem(doocs() | files | {"LICENSE": "Share alike\n"}, "doocs"))
    done = cli("library", "get", "leetcode", source.as_uri())
    assert (done.returncode, "its licence is Share alike" in done.stderr) == (0, True)
    (clone,) = (own_data / "repositories").iterdir()
    assert sorted(path.name for path in (clone / DOOCS).iterdir()) == [
        "README_EN.md",
        "Solution.py",
    ]
    assert "leetcode/add-them-ii" in cli("library", "search", "leetcode/7").stdout

    (clone / "notes.txt").write_text("mine")
    assert "would lose" in cli("library", "get", "leetcode", source.as_uri()).stderr
    (clone / "notes.txt").unlink()
    assert cli("library", "remove", source.as_uri()).returncode == 0
    assert not clone.exists()


def test_a_failed_download_gives_its_cause_and_not_a_warning(problem, own_data):
    source = study.commit(problem(doocs(), "doocs"))
    blob = git(source, "rev-parse", f"HEAD:{DOOCS}/README_EN.md").strip()
    (source / ".git/objects" / blob[:2] / blob[2:]).unlink()
    done = cli("library", "get", "leetcode", source.as_uri())
    assert (done.returncode, "could not be fetched" in done.stderr) == (2, True)
    assert "warning" not in done.stderr


def test_remove_forgets_a_folder_and_leaves_it(add, write):
    folder = add(doocs(RIGHT))
    assert json.loads(cli("library", "--json").stdout)["added"][0]["problems"] == 1
    assert cli("library", "remove", folder).returncode == 0
    assert (folder / DOOCS / "Solution0.py").exists()
    assert "no added repository" in cli("judge", "leetcode/7", write("a.py", RIGHT)).stderr


def test_bad_requests_say_why(problem, own_data):
    assert "holds no problem" in cli("library", "add", problem({"a.py": RIGHT})).stderr
    assert "neither a folder nor" in cli("library", "add", "nowhere").stderr
    assert "has not been added" in cli("library", "remove", "leetcode").stderr
    own_data.mkdir(parents=True)
    (own_data / "repositories.json").write_text('{"version": 2}')
    assert "a later gridjudge" in cli("library").stderr


def test_version_1_of_the_list_opens(problem, own_data, write):
    folder = str(problem(doocs(RIGHT)))
    listed = {
        "version": 1,
        "repositories": [{"source": folder, "folder": folder, "trusted": False}],
    }
    write(own_data / "repositories.json", json.dumps(listed))
    assert judged("leetcode/7", write("mine.py", ALSO_RIGHT)).rests_on == "stated-bounds"


def test_a_reference_may_give_another_of_several_answers(add, write):
    statement = leetcode(BOUNDS, prose="If there are multiple answers, return any of them.")
    add({**doocs(WRONG), f"{DOOCS}/README_EN.md": statement})
    assert judged("leetcode/7", write("mine.py", RIGHT)).verdict == "AC"
