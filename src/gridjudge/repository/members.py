"""Whose each solution is, going by the paths of a whole repository.

A member's name may be any folder, or any word of a file's name. What marks it out is that it tells
apart the solutions of one problem, and that it seldom has two of them.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gridjudge.problem.library import squeezed
from gridjudge.repository import names

LEAST_TELLING_SHARE = 0.6
MOST_REPEATING_SHARE = 0.34
_REPEATS_BY_CHANCE = 2
_ANY_FOLDER, _TELLING_WORD, _RECURRING_FOLDER, _NAME, _TELLING_FOLDER = 1, 2, 3, 4, 5
"""How likely each is to be a member's name."""

_COMMON_WORDS = re.compile(
    r"""
      \d+ | week|wk|day|round|season|group|team|study|live|test|chap(?:ter)?|part|step|class
    | src|main|solutions?|solved?|sol|problems?|code|home(?:work)?|algo(?:rithm)?s?|ps|coding
    | node(?:js)?|typescript|ts|go|golang|swift|ruby|php|csharp|kt|jdk|clang|gcc
    | java|python|py|pypy|cpp|js|javascript|kotlin|rust|ver|fail(?:ed)?|retry|re|wrong|etc|copy
    | bronze|silver|gold|platinum|diamond|unrated|level|lv|easy|medium|hard|all|and|new|old
    | dp|dfs|bfs|greedy|graphs?|tree|math|string|sort(?:ing)?|stack|queue|deque|heap|hash|map|set
    | search|binary|brute(?:force)?|force|simulation|implement(?:ation)?|back(?:tracking)?|tracking
    | dynamic|programming|dijkstra|recursion|data|structures?|two|pointers?|prefix|sum|samsung
    | jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june|july|aug(?:ust)?|sep(?:t|tember)?
    | oct(?:ober)?|nov(?:ember)?|dec(?:ember)?
    | 주차?|회차|일차?|[년월번조팀]|문제|풀이|스터디|과제|알고리즘|브론즈
    | 실버|골드|플래티넘|미구현|실패|스택|큐|트리
    | 구현|정렬|수학|문자열|그리디|그래프|탐색|이분탐색|완전탐색|백트래킹|자료구조|시뮬레이션
    """,
    re.VERBOSE,
)
_C_FAMILY = re.compile(r"(?:C|[Cc](?:\+\+|#))[ \d]*")
_HEADING = re.compile(r"^[\[(]|^\d+[-._ ]\d|\s\S+\s")
_NUMBER = re.compile(r"[a-zA-Z]{0,3}0*(\d+)")
_BETWEEN_WORDS = re.compile(r"[_\s.,=()\[\]]|(?<=\d)-|-(?=\d)")
_KOREAN_NAME = re.compile(
    r"[김이박최정강조윤장임한오서신권황안송전홍유고문양손배백허남심노하곽성차주][가-힣]{2}"
)


class Solved(NamedTuple):
    parts: Sequence[str]
    """The names of its folders, then its own without the suffix."""
    problem: str
    title: str


class _Candidate(NamedTuple):
    name: str
    is_folder: bool


def members_of(solved: Sequence[Solved]) -> list[str | None]:
    """For each, in order. None where the path does not tell."""
    candidates = list(map(_candidates, solved))
    files_of = Counter(each.problem for each in solved)
    solving: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for each, found in zip(solved, candidates, strict=True):
        for name in {candidate.name for candidate in found}:
            solving[name][each.problem] += 1
    told_apart = {name: _told_apart(counts, files_of) for name, counts in solving.items()}
    told_apart |= _folders_told_apart(solved, candidates, solving)

    def likelihood(candidate: _Candidate) -> int:
        name, told = candidate.name, told_apart[candidate.name]
        if told is None:
            return 0
        recurs = len(solving[name]) > 1
        if candidate.is_folder:
            untold = _RECURRING_FOLDER if recurs else _ANY_FOLDER
            return _TELLING_FOLDER if told else untold
        if (recurs and told) or _KOREAN_NAME.fullmatch(name):
            return _NAME
        return _TELLING_WORD if told else 0

    members: list[str | None] = []
    for found in candidates:
        best = max(found, key=likelihood, default=None)  # of equals, the outermost
        members.append(best.name if best and likelihood(best) else None)
    return members


def _folders_told_apart(
    solved: Sequence[Solved],
    candidates: Sequence[list[_Candidate]],
    solving: Mapping[str, Counter[str]],
) -> dict[str, int | None]:
    """As `_told_apart`, but one person's several attempts at a problem count as one file.

    Files are taken for such attempts if their paths differ in nothing that could be a member.
    """

    def could_be_a_member(each: _Candidate) -> bool:
        recurs = len(solving[each.name]) > 1
        return each.is_folder or recurs or bool(_KOREAN_NAME.fullmatch(each.name))

    distinct = {
        (each.problem, frozenset(filter(could_be_a_member, found)))
        for each, found in zip(solved, candidates, strict=True)
    }
    files_of = Counter(problem for problem, _ in distinct)
    in_folder: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for problem, found in distinct:
        for name in {each.name for each in found if each.is_folder}:
            in_folder[name][problem] += 1
    return {name: _told_apart(counts, files_of) for name, counts in in_folder.items()}


def _told_apart(counts: Mapping[str, int], files_of: Mapping[str, int]) -> int | None:
    """On how many problems the name is in some paths and not in others. None if it is no one's."""
    shared = [problem for problem in counts if files_of[problem] > 1]
    told = sum(counts[problem] < files_of[problem] for problem in shared)
    repeats = sum(counts[problem] > 1 for problem in shared)
    if told < LEAST_TELLING_SHARE * len(shared):
        return None
    if repeats > _REPEATS_BY_CHANCE and repeats > MOST_REPEATING_SHARE * len(counts):
        return None
    return told


def _candidates(solved: Solved) -> list[_Candidate]:
    *folders, stem = (unicodedata.normalize("NFC", part) for part in solved.parts)
    number, title = solved.problem.rpartition("/")[2], squeezed(solved.title)
    hangul = "" if title.isascii() else names.bare_title(solved.title)

    def without_the_number(match: re.Match[str]) -> str:
        return "_" if match[1] == number else match[0]

    found = []
    for folder in folders:
        has_title = title == squeezed(folder) or (len(hangul) > 1 and hangul in squeezed(folder))
        is_the_problem = number in folder or (title and has_title)
        if not is_the_problem and not _HEADING.search(folder) and could_be_a_name(folder):
            found.append(_Candidate(folder, is_folder=True))
    for word in _BETWEEN_WORDS.split(_NUMBER.sub(without_the_number, stem)):
        word = word.strip("-")
        if len(word) > 1 and squeezed(word) not in title and could_be_a_name(word):
            found.append(_Candidate(word, is_folder=False))
    return found


def could_be_a_name(text: str) -> bool:
    if _C_FAMILY.fullmatch(text):
        return False
    name = names.read(text)
    if name.site in (names.Site.BAEKJOON, names.Site.ELSEWHERE) and len(name.words) == 1:
        return False
    own_words = [word for word in name.words if not names.names_baekjoon(word)]
    own_words = [word for word in own_words if not names.names_programmers(word)]
    if any(map(str.isdigit, own_words)):  # as in w03
        own_words = [word for word in own_words if len(word) > 1]
    return not all(map(_COMMON_WORDS.fullmatch, own_words))
