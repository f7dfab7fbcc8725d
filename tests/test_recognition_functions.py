"""Which of the catalogue's problems a file is taken for. The catalogue here is a small stand-in."""

import unicodedata

import pytest
from study import ADD
from test_recognition import outcome

from gridjudge.problem.library import catalogue
from gridjudge.repository import programmers
from gridjudge.repository.repository import Repository

PROBLEMS = {
    "programmers/1844": ("게임 맵 최단거리", "maps"),
    "programmers/12919": ("서울에서 김서방 찾기", "seoul"),
    "programmers/12921": ("소수 찾기", "n"),
    "programmers/12931": ("자릿수 더하기", "n"),
    "programmers/17684": ("[3차] 압축", "msg"),
    "programmers/42839": ("소수 찾기", "numbers"),
    "programmers/42883": ("큰 수 만들기", "number, k"),
    "programmers/42897": ("도둑질", "money"),
    "programmers/43164": ("여행경로", "tickets"),
    "programmers/43165": ("타겟 넘버", "numbers, target"),
    "programmers/159993": ("미로 탈출", "maps"),
    "boj/12865": ("평범한 배낭", ""),
    "boj/12919": ("A와 B 2", ""),
    "boj/2629": ("양팔 저울", ""),
}
LINK = "# https://school.programmers.co.kr/learn/courses/30/lessons/"
CACHES = catalogue.titles, catalogue.signatures, programmers._signatures, programmers._titles


@pytest.fixture(autouse=True)
def small_catalogue(write, monkeypatch):
    for name, (title, parameters) in PROBLEMS.items():
        typed = "".join(f"\n    {each}: list[int]," for each in parameters.split(", ") if each)
        code = f'"""{title}\n"""\nraise SystemExit\ndef solution({typed}) -> int: ...\n'
        path = write(f"catalogue/{name.replace('/', '/p')}.py", code)
    monkeypatch.setattr(catalogue, "FOLDER", path.parents[1])
    for each in CACHES:
        each.cache_clear()
    yield
    for each in CACHES:
        each.cache_clear()


@pytest.fixture(params=["with a library", "with none"])
def taken_for(request, problem):
    if request.param == "with a library":
        request.getfixturevalue("library")

    def recognise(path, code):
        root = problem({".git/HEAD": "", path: code}, "study")
        found = Repository(root, None, print).file(root / path)
        return outcome(found).replace("programmers/", "P")

    return recognise


def function(path, parameters):
    if path.endswith(".py"):
        return f"def solution({parameters}):\n    return 0\n"
    typed = ", ".join(f"int {each}" for each in parameters.split(", "))
    return f"package week1.x;\npublic class 풀이 {{ int solution({typed}) {{ return 0; }} }}\n"


@pytest.mark.parametrize(
    ("path", "parameters", "expected"),
    [
        ("PGS_42883.py", "number, k", "P42883"),
        ("PGS_42883.py", "a, b", "P42883"),
        ("43165_타겟넘버.java", "a, b", "P43165"),
        ("[Hard] [PGS] 도둑질/name.java", "money", "P42897"),
        ("week4/여행 경로.java", "tickets", "P43164"),
        ("프로그래머스/2/42883.\u2005큰\u2005수\u2005만들기/풀이.py", "number, k", "P42883"),
        (unicodedata.normalize("NFD", "큰 수 만들기.py"), "number, k", "P42883"),
        ("P159993_김하늘.py", "maps", "P159993"),
        ("1844.py", "maps", "P1844"),
        ("12919.py", "seoul", "P12919"),
        ("240315/압축.py", "msg", "P17684"),
        ("소수 찾기.py", "n", "P12921"),
        ("소수 찾기.py", "numbers", "P42839"),
        ("Lv2 프로그래머스 '미로 탈출'.py", "maps", "P159993"),
        ("소수 찾기.py", "x", "? P12921 P42839"),
        ("42883.py", "a, b", "? P42883"),
        ("큰 수 만들기.py", "a, b", "? P42883"),
        ("미로_탈출_놀이.py", "maps", "? P159993"),
        ("최단거리.py", "maps", "? P1844"),
        ("Travel.java", "tickets", "? P43164"),
        ("Target.java", "numbers, target", "? P43165"),
        ("PGS_42897.py", "tickets", "? P43164 P42897"),
        ("PGS_1844_미로 탈출.py", "maps", "? P1844 P159993"),
        ("a.py", "maps", "ONLY_A_FUNCTION"),
        ("kim1844.py", "n", "ONLY_A_FUNCTION"),
        ("PGS_42883.py", "a, b, c", "OTHER_PARAMETERS"),
        ("120906. 자릿수 더하기/a.py", "n", "NOT_IN_CATALOGUE"),
        ("PGS_12865.py", "n", "NOT_IN_CATALOGUE"),
        ("PGS_없는 문제.py", "n", "NO_SUCH_TITLE"),
        ("boj_1844.py", "maps", "ONLY_A_FUNCTION"),
        ("BOJ/12865.py", "n", "ONLY_A_FUNCTION"),
        ("LeetCode/1844.py", "maps", "OTHER_SITE"),
        ("SWEA_Pro_1844.py", "maps", "OTHER_SITE"),
        ("codetree/미로 탈출.py", "maps", "OTHER_SITE"),
    ],
)
def test_a_function(taken_for, path, parameters, expected):
    assert taken_for(path, function(path, parameters)) == expected


@pytest.mark.parametrize(
    ("path", "code", "expected"),
    [
        ("a.py", f"{LINK}1844?language=java\n" + function(".py", "x"), "P1844"),
        ("미로 탈출.py", f"{LINK}1844\n" + function(".py", "maps"), "? P1844 P159993"),
        ("a.py", "# 프로그래머스 1844\n" + function(".py", "maps"), "P1844"),
        ("a.py", "# gridjudge: 12919\n" + function(".py", "x"), "P12919"),
        ("a.py", "# gridjudge: 12919\n" + ADD, "12919"),
        ("a.py", "# gridjudge: programmers/9\n" + function(".py", "x"), "NOT_IN_CATALOGUE"),
        ("PGS_42883.py", "def solution(number, k:\n", "P42883"),
        ("PGS_43164.py", "def route(tickets):\n    return 0\n", "P43164"),
        ("PGS_42883.rb", "def solution(number, k)\nend", "NO_DRIVER"),
        ("PGS_42883.py", function(".py", "a, b") + "print(solution(input(), 1))", "P42883"),
        ("도둑질.py", function(".py", "money") + "print(solution(input()))", None),
        ("1844.py", "class Solution:\n    def replace(self, maps): return 0", "FOR_LEETCODE"),
        ("12865.py", "class Solution:\n    def spread(self, input): return 0", "FOR_LEETCODE"),
        ("programmers/12865.py", ADD, "NOT_A_FUNCTION"),
        ("PGS_12865.py", ADD, "OTHER_SITE"),
        ("SWEA_12865.py", ADD, "OTHER_SITE"),
        ("jungol/12865.py", ADD, "OTHER_SITE"),
        ("boj_12865.py", ADD, "12865"),
        ("12919.py", ADD, "? 12919"),
        ("평범한 배낭.py", ADD, "? 12865"),
        ("2629_양팔저울.py", ADD, "2629"),
        ("1844.py", ADD, None),
        ("타겟 넘버.py", ADD, None),
    ],
)
def test_other_files(taken_for, path, code, expected):
    found = taken_for(path, code)
    assert found == expected if expected else found in ("NO_CLUE", "NOT_IN_LIBRARY", "NO_LIBRARY")


def test_a_problems_folder_and_its_site_are_no_members(problem):
    owners = {"PGS_LV3_도둑질/Lee.py": "Lee", "PGS_LV3_도둑질/Kim.py": "Kim"}
    owners |= {"PGS_LV2_압축/Lee.py": "Lee"}
    files = {path: function(path, "x") for path in owners}
    repository = Repository(problem({".git/HEAD": "", **files}), None, print)
    files = repository.files([])
    members = repository.members(files, [file.path for file in files])
    assert members == {repository.root / path: member for path, member in owners.items()}
