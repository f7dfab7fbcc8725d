"""Where the problems are in a repository of accepted solutions. This goes by names alone."""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

DEEPEST = 4
_SITES = {"백준": "boj", "프로그래머스": "programmers"}
_BAEKJOON_HUB = re.compile(r"(\d{1,6})\.\s(.+)")
_DOOCS = re.compile(r"(\d{4})\.(.+)")
_RANGE_OF_DOOCS = re.compile(r"\d\d00-\d\d99")
_LEET_HUB = re.compile(r"(\d{1,4})[-.]([a-z0-9]+(?:-[a-z0-9]+)*)")


class ProblemFolder(NamedTuple):
    problem: str
    """A problem of LeetCode goes by its slug."""
    number: int
    title: str
    path: Path
    has_its_true_number: bool = True
    """LeetHub often writes one from inside the site, which is another problem's."""


def problem_folders(top: Path, site: str = "", depth: int = 0) -> Iterator[ProblemFolder]:
    """Links are not followed, so nothing outside the repository is met."""
    try:
        with os.scandir(top) as entries:
            names = sorted(each.name for each in entries if each.is_dir(follow_symlinks=False))
    except OSError:
        return
    for name in names:
        plain = unicodedata.normalize("NFC", name)
        if found := _recognised(top / name, plain, site):
            yield found
        elif depth < DEEPEST and not name.startswith("."):
            yield from problem_folders(top / name, _SITES.get(plain, site), depth + 1)


def _recognised(path: Path, name: str, site: str) -> ProblemFolder | None:
    if site:
        found = _BAEKJOON_HUB.fullmatch(name)
        if not found:
            return None
        title = unicodedata.normalize("NFKC", found[2])  # it writes spaces and signs wide
        return ProblemFolder(f"{site}/{int(found[1])}", int(found[1]), title, path)
    if _RANGE_OF_DOOCS.fullmatch(path.parent.name) and (found := _DOOCS.fullmatch(name)):
        return ProblemFolder(f"leetcode/{slug_of(found[2])}", int(found[1]), found[2], path)
    if (found := _LEET_HUB.fullmatch(name)) and re.search("[a-z]", found[2]):
        title = found[2].replace("-", " ").capitalize()
        return ProblemFolder(f"leetcode/{found[2]}", int(found[1]), title, path, False)
    return None


def slug_of(title: str) -> str:
    return "-".join(re.sub(r"[^a-z0-9 -]", "", title.lower()).replace("-", " ").split())
