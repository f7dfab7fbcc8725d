"""The files that solve one problem that nobody here knows, and the sample inputs beside them.

Files go together by their site, and by a number or a title. A wrong grouping can give no verdict:
programs for different problems do not agree on a sample, and then nothing is said of them.
"""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from gridjudge.problem.library import squeezed
from gridjudge.repository.comments import Remarks
from gridjudge.repository.members import could_be_a_name
from gridjudge.repository.names import Name, Site, nearest_site, phrases_in
from gridjudge.storage import reading
from gridjudge.storage.folders import paths_in

NAMES_LOOKED_AT = 3
MOST_SAMPLES = 3
LARGEST_SAMPLE = 2_000_000
_SPELLINGS = {
    "swea": r"swea|sw.?expert|sw$",
    "codetree": r"code.?tree|코드트리",
    "jungol": r"jungol|정올",
    "softeer": r"softeer|소프티어",
    "codeup": r"code.?up|코드업",
}
_SAMPLE = re.compile(r"(?i).*(?:input|입력).*\.txt|in\d*\.txt|.+\.in")
_BEFORE_A_NUMBER = re.compile(r"(?i)(?:swea|expert|solution|problem|jungol|codeup)\d")
"""After any other word, a number may be part of a member's name."""
_HANGUL = re.compile("[가-힣]")
_TAG = re.compile(r"\[[^]]*\]")


class Clues(NamedTuple):
    site: str
    number: int | None
    titles: list[list[str]]
    """The phrases of its own name, then of each folder's, the longest first."""


class Group(NamedTuple):
    problem: str
    """As in `swea/1954`, or `codetree/` and a title."""
    files: list[Path]
    samples: list[Path]


def clues_to(path: list[Name], remarks: Remarks) -> Clues | None:
    """None unless it is a program for some site. `path` begins with its own name."""
    site = _site_of(path, remarks)
    if not site or not remarks.reads_input:
        return None
    near = path[:NAMES_LOOKED_AT]
    numbers = [
        each.value
        for name in near
        for each in name.numbers
        if name is path[0] or not (each.is_date or each.is_year)
        if not each.ends_a_word or _BEFORE_A_NUMBER.search(name.text)
    ]
    number = numbers[0] if numbers and site != "codetree" else None  # which has none
    return Clues(site, number, [_titles_in(name.text) for name in near])


def _site_of(path: list[Name], remarks: Remarks) -> str:
    nearest = nearest_site(path)
    said = (nearest.site_name or nearest.words[0] if nearest else "") or remarks.other_site
    for site, spelling in _SPELLINGS.items():
        if re.match(spelling, said):
            return site
    if nearest and nearest.site is Site.BAEKJOON:
        return "boj"
    if nearest and nearest.site is Site.ELSEWHERE and not nearest.is_for_programmers:
        return squeezed(said)
    return "swea" if remarks.numbers_its_cases else ""


def _titles_in(name: str) -> list[str]:
    phrases = phrases_in(_TAG.sub("_", name))
    return [squeezed(each) for each in phrases if _HANGUL.search(each) and could_be_a_name(each)]


def groups_of(files: dict[Path, Clues], root: Path) -> list[Group]:
    """A file with neither a number nor a title is in none."""
    titles = _titles_of(files)
    numbers = {
        (clues.site, titles[path]): clues.number
        for path, clues in files.items()
        if clues.number and titles[path]
    }
    grouped = defaultdict(list)
    for path, clues in files.items():
        if key := clues.number or numbers.get((clues.site, titles[path])) or titles[path]:
            grouped[f"{clues.site}/{key}"].append(path)
    problem_of = {path: problem for problem, paths in grouped.items() for path in paths}
    problems_in: defaultdict[Path, set[str]] = defaultdict(set)
    for path, problem in problem_of.items():
        for folder in path.parents:
            problems_in[folder].add(problem)
    return [
        Group(problem, paths, _samples(problem, paths, problems_in, root))
        for problem, paths in grouped.items()
    ]


def _titles_of(files: dict[Path, Clues]) -> dict[Path, str]:
    """In the nearest name that has one, the longest phrase of those that most files share.

    A member's name is shared too, but it goes with many titles, and within one folder.
    """
    shared = Counter(
        (clues.site, phrase) for clues in files.values() for phrase in set(chain(*clues.titles))
    )
    members = _members_among(files)
    found = {}
    for path, clues in files.items():
        by_name = ([each for each in phrases if each not in members] for phrases in clues.titles)
        phrases = next(filter(None, by_name), [""])
        # Short words, such as 게임, are shared by different problems.
        long = [each for each in phrases if 2 * _letters(each) > _letters(phrases[0])] or phrases
        found[path] = max(long, key=lambda each: (shared[clues.site, each], len(each)))
    return found


def _letters(phrase: str) -> int:
    return len(_HANGUL.findall(phrase))


def _members_among(files: dict[Path, Clues]) -> set[str]:
    """Phrases that are the whole name of files in folders with different titles."""
    folders = defaultdict(set)
    for clues in files.values():
        own, *above = clues.titles
        if own and above and above[0]:
            folders[own[0]].add(above[0][0])
    members = {name for name, titles in folders.items() if len(titles) > 1}
    # In the opposite layout, each member's folder has many titles.
    owners = Counter(title for name in members for title in folders[name])
    return members if len(members) <= len(owners) else set()


def _samples(
    problem: str, files: Sequence[Path], problems_in: dict[Path, set[str]], root: Path
) -> list[Path]:
    """Those that are named for it, or lie in a folder that is its own."""
    key = problem.partition("/")[2]
    folders = {folder for path in files for folder in path.parents[:2]}
    found = []
    for folder in sorted(each for each in folders if each.is_relative_to(root)):
        for path in paths_in(folder):
            is_ours = problems_in[folder] == {problem} or key in squeezed(path.name)
            if is_ours and _SAMPLE.fullmatch(path.name) and _is_usable(path, root):
                found.append(path)
    return found[:MOST_SAMPLES]


def _is_usable(path: Path, root: Path) -> bool:
    is_there = os.path.isfile(path) and reading.is_inside(path, [root])
    return is_there and 0 < os.path.getsize(path) <= LARGEST_SAMPLE
