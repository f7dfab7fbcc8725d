"""Whose a file is and what it solves, by its path and its comments."""

import unicodedata
from pathlib import Path

import pytest
from study import ADD, commit

from gridjudge import UsageError
from gridjudge.repository.recognition import Recognition
from gridjudge.repository.repository import Repository

LINK = "# https://www.acmicpc.net/problem/2629\n"


@pytest.fixture
def repository(problem, library):
    def open_repository(files):
        root = problem({".git/HEAD": "", **files}, "study")
        return Repository(root, None, lambda _: None)

    return open_repository


def outcome(file):
    found = file.found
    if isinstance(found, Recognition):
        return ("" if found.is_sure else "? ") + " ".join(found.problems).replace("boj/", "")
    return found.topic.name


@pytest.mark.parametrize(
    ("path", "head", "expected"),
    [
        ("kim/boj_2629.cpp", "", "2629"),
        ("kim/BaekJoon2629.java", "", "2629"),
        ("백준/2629.py", "", "2629"),
        ("[BOJ11726] 다른 이름/abc11726.java", "", "11726"),
        ("005639_나무_타기.py", "", "5639"),
        ("17281_공놀이/s3.py", "", "17281"),
        ("백준/Gold/11726.\u2005섬\u2005잇기/섬\u2005잇기.py", "", "11726"),
        ("kim1012/BOJ_2629_kim2003.py", "", "2629"),
        ("2023/boj_2023.py", "", "2023"),
        ("BOJ/2023.py", "", "2023"),
        ("BOJ/1001-5000번/DH_2629.java", "", "2629"),
        ("swea_lover/BOJ/2629.py", "", "2629"),
        ("a.py", LINK, "2629"),
        ("a.py", '"""https://boj.kr/2629"""\n', "2629"),
        ("swea/a.py", "# gridjudge: 2629\n", "2629"),
        ("boj_2003.cpp", "/* gridjudge: problem boj/2629, member Kim */\n", "2629"),
        ("a.py", "# gridjudge: shark\n", "shark"),
        ("greedy/B11501_김하늘.py", "", "? 11501"),
        ("Q11404.java", "", "? 11404"),
        ("n2003/Main.java", "", "? 2003"),
        ("005639_x.py", "", "? 5639"),
        (unicodedata.normalize("NFD", "kim/나무 타기.py"), "", "? 5639"),
        ("2023/3주차/kim/나무타기_다시.py", "", "? 5639"),
        ("a.cpp", "// 221107_BOJ_11501\n", "? 11501"),
        ("BOJ/2023/a.py", "", "? 2023"),
        ("BOJ/1012/a.py", "", "? 1012"),
        ("BOJ/2023 kakao.py", "", "? 2023"),
        ("BOJ/[2629] 저울/kim/2003.py", "", "? 2003 2629"),
        ("boj_2003.py", LINK, "? 2003 2629"),
        ("boj_2003_나무 타기.py", "", "? 2003 5639"),
        ("BOJ/2629.py", 'print(f"#{1} {2}")\n', "? 2629"),
        ("BOJ/2023-10-12/a.py", "", "NO_CLUE"),
        ("BOJ/20231012/a.py", "", "NO_CLUE"),
        ("BOJ/week1012/a.py", "", "NO_CLUE"),
        ("BOJ/2023년/a.py", "", "NO_CLUE"),
        ("scripts/readme.py", 'url = "https://www.acmicpc.net/problem/2629"\n', "NO_CLUE"),
        ("notes.py", LINK + LINK.replace("2629", "2003") + LINK.replace("2629", "1012"), "NO_CLUE"),
        ("boj_9999.py", "", "NOT_IN_LIBRARY"),
        ("BOJ/SWEA_2629.py", "", "NO_SAMPLE_BESIDE"),
        ("프로그래머스/2629. 저울/저울.py", "", "NOT_A_FUNCTION"),
        ("JUNGOL/2629.py", "", "NO_SAMPLE_BESIDE"),
        ("LeetCode/2629.py", "", "OTHER_SITE"),
        ("PGS_2629.py", "", "OTHER_SITE"),
        ("2629.py", "# https://leetcode.com/problems/x\n", "OTHER_SITE"),
        ("boj_2629.py", "# gridjudge: skip\n", "EXCLUDED_BY_COMMENT"),
    ],
)
def test_what_a_file_is_taken_for(repository, path, head, expected):
    [file] = repository({path: head + ADD}).files([])
    assert outcome(file) == expected


def test_what_is_no_solution(repository, write):
    found = repository({"boj_2629.py": "# later\n", "boj_2003.py": "def solution(a):\n  return a"})
    (found.root / "boj_1012.c").symlink_to(write("secret.c", "the password"))
    expected = ["LINK_LEADS_OUT", "ONLY_A_FUNCTION", "EMPTY"]
    assert list(map(outcome, found.files([]))) == expected


@pytest.mark.parametrize(
    "layout",
    [
        "{member}/week3/boj_{number}.py",
        "dp/B{number}_{member}.py",
        "BOJ/[{number}] x/{member}/Main.java",
        "2023.04/2023.04.13/{member}/{number}.py",
        "week1/Group2/boj{number}_{member}.cpp",
        "BOJ/{member}/08.DP/{number}.py",
    ],
)
def test_members_are_what_tells_solutions_apart(repository, layout):
    owners = {
        layout.format(member=member, number=number): member
        for member in ("sky07", "김하늘")
        for number in (2629, 5639)
    }
    found = repository(dict.fromkeys(owners, ADD))
    files = found.files([])
    members = found.members(files, [file.path for file in files])
    assert members == {found.root / path: member for path, member in owners.items()}


def test_git_knows_the_member_if_the_path_does_not(problem, library):
    root = commit(problem({"백준/Gold/2629. 저울/저울.py": ADD}, "hub"))
    found = Repository(root, None, print)
    [file] = found.files([])
    assert found.members([file], [file.path]) == {file.path: "Tester"}


def test_the_settings_of_version_1(repository):
    """This text must be read in this way by every later release."""
    settings = """
        version = 1
        exclude = ["old", "*_draft.py"]
        [problems]
        2629 = "[week 1]/scale*"
        "problems/maze" = ["*/maze.py"]
        [members]
        "김하늘" = ["a", "[week 1]"]
        """
    names = ["[week 1]/scale.py", "a/maze.py", "boj_2003_draft.py", "old/boj_2003.py"]
    files = {"gridjudge.toml": settings, "problems/maze/correct.py": ADD}
    found = repository(files | dict.fromkeys(names, ADD)).files([])
    assert list(map(outcome, found)) == ["2629", "./problems/maze", "EXCLUDED", "EXCLUDED"]
    assert [file.named_member for file in found[:2]] == ["김하늘", "김하늘"]


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ("exclude = [", "end of document"),
        ("exlude = []", "exlude is no setting"),
        ("exclude = 3", "exclude must be a path"),
        ("members = 3", "members must be a table"),
        ("version = 2", "only version = 1"),
        ('[problems]\n"../library" = "*"', "nor a folder in this repository"),
        ('[problems]\n"problems/typo" = "*"', "nor a folder in this repository"),
    ],
)
def test_bad_settings(repository, settings, complaint):
    with pytest.raises(UsageError, match=f"gridjudge.toml: .*{complaint}"):
        repository({"gridjudge.toml": settings})


def test_outside_a_repository_the_folder_itself_is_evidence(library, write, monkeypatch):
    path = write("백준/2629/Main.py", ADD)
    monkeypatch.chdir(path.parents[2])
    assert outcome(Repository(Path(path.parent), None, print).file(path)) == "2629"
